import { multiplier, numberFormat } from "../kit/format";
import { localSymbol } from "./currency-symbol";

/** Money is whole millionths. */
export const unit = 1_000_000;

export interface Sum {
  amount: number;
  currency: string;
}

/** The platform's coins have no sign. */
const coins = new Map([
  ["XGC", "GC"],
  ["XSC", "SC"],
  ["XEC", "SC"],
]);

/** Nothing is rounded away: a sum that is finer than its currency shows its further digits. */
function formatOf(code: string): Intl.NumberFormat {
  const style: Intl.NumberFormatOptions = hasSign(code)
    ? { style: "currency", currency: code, currencyDisplay: "narrowSymbol" }
    : { minimumFractionDigits: 2 };
  return numberFormat({ ...style, maximumFractionDigits: 6 });
}

function hasSign(code: string): boolean {
  return /^[A-Z]{3}$/.test(code) && !coins.has(code);
}

export function money(micros: number, currency: string): string {
  const code = currency.toUpperCase();
  // Intl reads a decimal string exactly, where dividing would round the last digits of a large sum.
  const exact = `${micros}e-6` as Intl.StringNumericLiteral;
  if (!hasSign(code)) return `${formatOf(code).format(exact)} ${coins.get(code) ?? currency.slice(0, 8)}`;
  const parts = formatOf(code).formatToParts(exact);
  return parts.map(({ type, value }) => (type === "currency" ? localSymbol(code) : value)).join("");
}

/** Rounds down to a currency's smallest coin, for a figure that is still counting up. */
export function inWholeCoins(micros: number, currency: string): number {
  const coin = unit / 10 ** (formatOf(currency.toUpperCase()).resolvedOptions().minimumFractionDigits ?? 2);
  return Math.floor(micros / coin) * coin;
}

/** Returns so many hundredths of an amount, in integers as the server does. */
export function times(micros: number, hundredths: number): number {
  return Number((BigInt(micros) * BigInt(hundredths)) / 100n);
}

/** Returns so many hundredths of a bet as money, or with no bet as a multiple. */
export function formatWin(hundredths: number, bet: Sum | undefined): string {
  const whole = Math.round(hundredths); // a game may be counting up
  return bet ? money(times(bet.amount, whole), bet.currency) : multiplier(whole);
}
