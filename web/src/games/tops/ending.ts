import type { Top } from "./frame.gen";

/** How a round closes. "returned" is a fight that pays something, but no more than it cost. */
export type Ending = "loss" | "returned" | "win" | "bigWin";

/** `payout` is the book's, in hundredths of the bet. `winSize` is from 0 to 3 for a win, and otherwise there is none. */
export function endingOf(payout: number, winSize: number | undefined): Ending {
  if (winSize === undefined) return payout > 0 ? "returned" : "loss";
  return winSize > 0 ? "bigWin" : "win";
}

/** Returns the key of the words that go under the player's top. */
export function verdictOn({ dead, phase }: Top, ending: Ending) {
  if (ending !== "loss") return `ending.${ending}` as const;
  if (!dead) return "ending.returned"; // a top can win its fight and be paid nothing
  if (phase === "Shattered") return "ending.loss.Burst";
  return phase === "Toppled" ? "ending.loss.Spin" : "ending.loss.Over";
}
