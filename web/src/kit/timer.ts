/** Calls a function after some real time. It returns a function that calls that off. */
export type Timer = (millis: number, fire: () => void) => () => void;

/** A timer that is later than this has slept, as in the back button's cache or a phone's background. */
const oversleptMillis = 500;

/** What it waits for has slept too, so one that oversleeps starts again, once. */
export const realTimer: Timer = (millis, fire) => {
  const due = performance.now() + millis;
  let id = setTimeout(() => {
    if (performance.now() - due < oversleptMillis) fire();
    else id = setTimeout(fire, millis);
  }, millis);
  return () => clearTimeout(id);
};

/** Settles as `work` does, or rejects when it has taken too long. `what` begins the error's sentence. */
export function withTimeout<Value>(timer: Timer, millis: number, what: string, work: Value): Promise<Awaited<Value>> {
  return new Promise((resolve, reject) => {
    const cancel = timer(millis, () => reject(new Error(`${what} took more than ${millis / 1000} s.`)));
    Promise.resolve(work).then(resolve, reject).finally(cancel);
  });
}
