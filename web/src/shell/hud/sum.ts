import { multiplier, number } from "../../kit/format";
import { money, times } from "../money";
import type { Result } from "../play/view";

/** Writes a result as a sum that a player can check, such as "1.4× × 4 × $1.00 = $5.60", or "" if no sum gives it. */
export function sumOf({ amount, payout, hundredths, factors }: Result, currency: string): string {
  if (times(amount, hundredths) !== payout) return ""; // the server has capped or rounded the win
  const [first = hundredths, ...others] = factors ?? [];
  const terms = [multiplier(first), ...others.map((factor) => number(factor / 100)), money(amount, currency)];
  return `${terms.join(" × ")} = ${money(payout, currency)}`;
}
