import { inHundredths } from "../../kit/format";
import type { Finisher } from "./frame.gen";
import type { Rules } from "./manifest";

/** What is read here of a round's events. */
interface Beat {
  finisher?: Finisher;
  multiplierAfter?: number;
}

/** Returns a win's two factors in hundredths: the multiplier that the player built, and the last finisher's. */
export function factorsOf(events: unknown[], rules: Rules | null): number[] {
  const [before, last] = events.slice(-2) as (Beat | undefined)[];
  if (!rules || !before?.multiplierAfter || !last?.multiplierAfter || !last.finisher) return [];
  return [before.multiplierAfter, rules.paytable[last.finisher]].map(inHundredths);
}
