/** 480 is "4.8×", and 482 is "4.82×". */
export function multiplier(hundredths: number): string {
  return `${(hundredths / 100).toFixed(hundredths % 10 === 0 ? 1 : 2)}×`;
}

/** Go and the server give a multiplier as a plain number, such as 4.8. */
export function inHundredths(multiple: number): number {
  return Math.round(100 * multiple);
}

export function percent(share: number, digits = 2): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** 0.0001 is "1 in 10,000". */
export function odds(chance: number): string {
  return `1 in ${Math.round(1 / chance).toLocaleString("en")}`;
}

/** high_risk is "High risk". */
export function titleOf(name: string): string {
  return name.replace(/[_-]/g, " ").replace(/^./, (first) => first.toUpperCase());
}
