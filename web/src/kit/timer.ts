/** Calls a function after some real time. It returns a function that calls that off. */
export type Timer = (millis: number, fire: () => void) => () => void;

export const realTimer: Timer = (millis, fire) => {
  const id = setTimeout(fire, millis);
  return () => clearTimeout(id);
};

/** Settles as `work` does, or rejects when it has taken too long. `what` begins the error's sentence. */
export function withTimeout<Value>(timer: Timer, millis: number, what: string, work: Value): Promise<Awaited<Value>> {
  return new Promise((resolve, reject) => {
    const cancel = timer(millis, () => reject(new Error(`${what} took more than ${millis / 1000} s.`)));
    Promise.resolve(work).then(resolve, reject).finally(cancel);
  });
}
