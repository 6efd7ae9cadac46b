/** Returns the take's number that a text gives, if it is one: a whole number below 2^64. */
export function readTakeNumber(text: string): bigint | undefined {
  return /^\s*\d{1,20}\s*$/.test(text) && BigInt(text) < 2n ** 64n ? BigInt(text) : undefined;
}
