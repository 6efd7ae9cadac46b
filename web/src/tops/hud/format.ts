export function money(micros: number, currency: string): string {
  return new Intl.NumberFormat("en", { style: "currency", currency, minimumFractionDigits: 2 }).format(micros / 1e6);
}

/** 480 is "4.8×", and 482 is "4.82×". */
export function multiplier(hundredths: number): string {
  return `${(hundredths / 100).toFixed(hundredths % 10 === 0 ? 1 : 2)}×`;
}
