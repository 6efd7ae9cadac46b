import type { Result, RoundView } from "./view";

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
