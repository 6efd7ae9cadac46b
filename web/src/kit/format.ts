let locale = "en";
const formats = new Map<string, Intl.NumberFormat>();

/** Sets the language of every figure that this bundle writes. A game has its own copy, and uses `shell.format`. */
export function setLocale(tag: string): void {
  locale = tag;
  formats.clear();
}

/** A format is slow to make and figures are written on every frame, so each is kept. */
export function numberFormat(options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, options);
  formats.set(key, format);
  return format;
}

export function number(value: number): string {
  return numberFormat({ maximumFractionDigits: 6 }).format(value);
}

/** 480 is "4.8×", and 482 is "4.82×". */
export function multiplier(hundredths: number): string {
  return `${numberFormat({ minimumFractionDigits: 1, maximumFractionDigits: 2 }).format(hundredths / 100)}×`;
}

/** Go and the server give a multiplier as a plain number, such as 4.8. */
export function inHundredths(multiple: number): number {
  return Math.round(100 * multiple);
}

export function percent(share: number, digits = 2): string {
  return numberFormat({ style: "percent", minimumFractionDigits: digits, maximumFractionDigits: digits }).format(share);
}

/** high_risk is "High risk". */
export function titleOf(name: string): string {
  return name.replace(/[_-]/g, " ").replace(/^./, (first) => first.toUpperCase());
}
