import { type Content, make, makeRow, makeTable, setText } from "../../kit/dom";
import { sentence } from "../hud/sentences";
import { explain } from "../play/messages";
import type { FairnessClient } from "../server/fairness";
import type { PastRound } from "../server/protocol";
import { button, paragraph } from "./panel";

/** A table of the player's rounds, newest first, which fetches more on request. */
export function roundList(
  fairness: FairnessClient,
  headings: string[],
  describe: (round: PastRound) => Content[],
): HTMLElement {
  const table = makeTable(headings, []);
  const remark = paragraph("Loading…");
  let before: number | null = null;
  const load = async () => {
    earlier.disabled = true;
    try {
      const { rounds, next } = await fairness.history(before);
      table.tBodies[0]?.append(...rounds.map((round) => makeRow(describe(round))));
      setText(remark, table.rows.length > 1 ? "" : "You have played no rounds yet.");
      before = next;
      earlier.hidden = next === null;
    } catch (error) {
      setText(remark, sentence(explain(error)));
    }
    earlier.disabled = false;
  };
  const earlier = button("Earlier rounds", load);
  void load();
  return make("div", {}, table, remark, earlier);
}
