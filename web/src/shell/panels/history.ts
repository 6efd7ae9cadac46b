import { titleOf } from "../../games/tops/guide";
import { type Content, make } from "../../kit/dom";
import { inHundredths, money, multiplier } from "../hud/format";
import { words } from "../hud/words";
import type { PastRound, Trust } from "../server/trust";
import { button, closePanel, openPanel, paragraph } from "./panel";
import { roundList } from "./rounds";

const when = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

export function openHistory(trust: Trust, currency: string, watch: (round: PastRound) => void): void {
  const list = roundList(trust, ["Round", words.Bet, "Win", "Fight"], (round) => [
    twoLines(titleOf(round.mode.toLowerCase()), when.format(new Date(round.playedAt))),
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
  const note = paragraph("A round that you watch again is a new take: the tops move differently, to the same result.");
  void openPanel("History", "wide", note, list);
}

function twoLines(main: Content, detail: string): HTMLElement {
  return make("div", {}, main, make("small", {}, detail));
}
