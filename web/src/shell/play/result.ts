import { inHundredths } from "../../kit/format";
import type { Mode } from "../game";
import { times } from "../money";
import type { PastRound, Round } from "../server/protocol";
import type { Result, RoundView } from "./view";

/** The mode gives the cost if the server does not. */
export function resultOf(round: Round | PastRound, mode: Mode | undefined): Result {
  return {
    cost: times(round.amount, round.costMultiplier ? inHundredths(round.costMultiplier) : (mode?.cost ?? 100)),
    payout: round.payout ?? 0,
    hundredths: inHundredths(round.payoutMultiplier ?? 0),
  };
}

/** Tells a round's result. If there was no performance, the game's words for it are put on the screen too. */
export function tellResult(
  view: RoundView,
  result: Result,
  description: string,
  shown: boolean,
  balance?: number,
): Promise<void> {
  if (!shown) view.say({ kind: "notShown", description });
  return view.showResult(description ? { ...result, description } : result, balance);
}
