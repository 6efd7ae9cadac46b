import { type Content, make } from "../../kit/dom";
import { inHundredths, multiplier, titleOf } from "../../kit/format";
import { words } from "../hud/words";
import { money } from "../money";
import type { FairnessClient } from "../server/fairness";
import type { PastRound } from "../server/protocol";
import { button, closePanel, openPanel, paragraph } from "./panel";
import { roundList } from "./rounds";

const when = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

export interface HistoryOptions {
  currency: string;
  roundName: string;
  modeTitle(name: string): string;
  watch(round: PastRound): void;
}

export function openHistory(fairness: FairnessClient, { currency, roundName, modeTitle, watch }: HistoryOptions): void {
  const lastHeading = roundName === "round" ? "Replay" : titleOf(roundName);
  const list = roundList(fairness, ["Round", words.Bet, "Win", lastHeading], (round) => [
    twoLines(modeTitle(round.mode), when.format(new Date(round.playedAt))),
    money(round.amount, currency),
    twoLines(
      make(
        "span",
        { className: round.payoutMultiplier > round.costMultiplier ? "gain" : "" },
        money(round.payout, currency),
      ),
      multiplier(inHundredths(round.payoutMultiplier)),
    ),
    button("Watch", () => {
      closePanel();
      watch(round);
    }),
  ]);
  const note = paragraph("A round that you watch again is a new take: it may move differently, to the same result.");
  void openPanel("History", "wide", note, list);
}

function twoLines(main: Content, detail: string): HTMLElement {
  return make("div", {}, main, make("small", {}, detail));
}
