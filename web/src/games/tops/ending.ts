import { winSize } from "../../kit/win-size";

/** How a round closes. "returned" is a fight that the player's top wins, for no more than it cost. */
export type Ending = "loss" | "returned" | "win" | "bigWin";

/** Both figures are the book's, in hundredths of the bet. */
export function endingOf(payout: number, cost: number): Ending {
  const size = winSize(payout, cost);
  if (size === undefined) return payout > 0 ? "returned" : "loss";
  return size > 0 ? "bigWin" : "win";
}
