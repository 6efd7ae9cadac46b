/** Is told when a game's own code has failed. */
export type FailureListener = (error: unknown) => void;

/** Calls a game's own code, and returns undefined if that throws. A hook that was made async may fail later instead. */
export function guard<Value>(call: () => Value, onFailure: FailureListener): Value | undefined {
  try {
    const value = call();
    if (value instanceof Promise) value.catch(onFailure);
    return value;
  } catch (error) {
    onFailure(error);
    return undefined;
  }
}

/** Returns the words of whatever a game has thrown. Not every value can be made into text. */
export function reasonOf(error: unknown): string {
  try {
    return String(error instanceof Error ? error.message : error);
  } catch {
    return "It gave no reason.";
  }
}
