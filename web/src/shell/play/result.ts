import { inHundredths } from "../../kit/format";
import type { Mode } from "../game";
import { times } from "../money";
import type { Telling } from "../scene/performer";
import type { PastRound, Round } from "../server/protocol";
import type { Result } from "./view";

/** The mode gives the cost if the server does not. */
export function resultOf(round: Round | PastRound, mode: Mode | undefined): Result {
  return {
    amount: round.amount,
    cost: times(round.amount, round.costMultiplier ? inHundredths(round.costMultiplier) : (mode?.cost ?? 100)),
    payout: round.payout ?? 0,
    hundredths: inHundredths(round.payoutMultiplier ?? 0),
  };
}

/** Adds what the game has to say of a result. */
export function explained(result: Result, { description, factors }: Telling): Result {
  const exact = multiplyTo(factors, result.hundredths);
  return { ...result, ...(description && { description }), ...(exact && { factors }) };
}

/** All are in hundredths. The factors of a win that was capped do not multiply to it. */
function multiplyTo(factors: number[], hundredths: number): boolean {
  const product = factors.reduce((total, factor) => total * BigInt(factor), 100n);
  return factors.length > 0 && product === BigInt(hundredths) * 100n ** BigInt(factors.length);
}
