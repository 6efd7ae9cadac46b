import { type Content, make, makeRow, makeTable, setText } from "../../kit/dom";
import { multiplier } from "../../kit/format";
import { sentence, verdictSentence } from "../hud/sentences";
import { money } from "../money";
import { explain } from "../play/messages";
import { resultOf } from "../play/result";
import type { Claim, Verdict } from "../proof/checker";
import type { Entry } from "../proof/history";
import type { Proof } from "../proof/proof";
import type { PastRound } from "../server/protocol";
import { language, text } from "../text";
import { button, closePanel, code, definitions, openPanel, paragraph } from "./panel";
import { SeedsSection } from "./seeds";

export interface HistoryOptions {
  /** Which of our own routes the server has. */
  history: boolean;
  fair: boolean;
  currency: string;
  modeTitle(name: string): string;
  watch(round: PastRound): void;
}

const verdictStyles: Partial<Record<Verdict["kind"], string>> = { verified: "sound", failed: "fault" };

/** Lists the player's rounds, each to watch or to check, and then their seeds. */
export function openHistory(proof: Proof, options: HistoryOptions): void {
  const list = new RoundList(proof, options);
  void openPanel(text("button.history"), "wide", list.element, list.seeds?.element ?? "");
}

class RoundList {
  readonly element = make("div");
  readonly seeds: SeedsSection | undefined;

  constructor(
    private readonly proof: Proof,
    private readonly options: HistoryOptions,
  ) {
    if (options.fair) this.seeds = new SeedsSection(proof, () => this.load());
    this.load();
  }

  /** Starts again from the newest round. */
  private load(): void {
    if (!this.options.history) return;
    const history = this.proof.history();
    const table = makeTable(
      [text("history.round"), text("label.cost"), text("label.win"), text("history.actions")],
      [],
    );
    const remark = paragraph(text("page.loading"));
    const loadMore = async () => {
      earlier.disabled = true;
      try {
        const entries = await history.more();
        table.tBodies[0]?.append(...entries.map((entry) => this.rowOf(entry)));
        const usual = text(table.rows.length > 1 ? "history.newTake" : "history.empty");
        setText(remark, history.missing > 0 ? text("history.missing", { count: history.missing }) : usual);
        earlier.hidden = history.complete;
      } catch (error) {
        setText(remark, sentence(explain(error)));
      }
      earlier.disabled = false;
    };
    const earlier = button(text("history.earlier"), loadMore);
    table.className = "rounds";
    this.element.replaceChildren(table, remark, earlier);
    void loadMore();
  }

  private rowOf({ round, claim }: Entry): HTMLTableRowElement {
    const { currency, modeTitle, watch } = this.options;
    const { amount, cost, payout, hundredths } = resultOf(round, undefined);
    const played = new Date(round.playedAt).toLocaleString(language(), { dateStyle: "short", timeStyle: "short" });
    const price = cost === amount ? [] : [`${multiplier(claim.round.cost)} ${money(amount, currency)}`];
    const finding = make("td", { colSpan: 4, role: "status", className: "verdict" });
    const watchButton = button(text("history.watch"), () => {
      closePanel();
      watch(round);
    });
    const checkButton = button(text("history.check"), () => {
      if (!finding.isConnected) row.after(make("tr", {}, finding));
      return this.check(claim, finding);
    });
    const row = makeRow([
      lines(text("history.number", { number: String(round.roundID) }), modeTitle(round.mode), played),
      lines(money(cost, currency), ...price),
      lines(make("span", { className: payout > cost ? "gain" : "" }, money(payout, currency)), multiplier(hundredths)),
      make("div", { className: "row" }, watchButton, this.seeds ? checkButton : ""),
    ]);
    return row;
  }

  private async check(listed: Claim, finding: HTMLElement): Promise<void> {
    const { serverSeedHash, clientSeed, nonce, bookDigest, bookID } = listed.round;
    const serverSeed = listed.serverSeed ?? this.seeds?.revealed.get(serverSeedHash);
    setText(finding, text("verdict.checking"));
    try {
      const verdict = await this.proof.checker.check({ ...listed, serverSeed });
      const reveal = async () => {
        await this.seeds?.change();
        await this.check(listed, finding);
      };
      const inputs = definitions([
        [text("seeds.server"), code(serverSeed ?? "–")],
        [text("seeds.hash"), code(serverSeedHash)],
        [text("seeds.yours"), code(clientSeed)],
        [text("seeds.nonce"), String(nonce)],
        [text("seeds.book"), code(bookDigest)],
        [text("seeds.row"), String(bookID)],
      ]);
      finding.replaceChildren(
        make("b", { className: verdictStyles[verdict.kind] ?? "" }, verdictSentence(verdict)),
        verdict.kind === "sealed" ? button(text("history.reveal"), reveal) : inputs,
      );
    } catch (error) {
      setText(finding, text("verdict.unchecked", { cause: sentence(explain(error)) }));
    }
  }
}

function lines(main: Content, ...details: string[]): HTMLElement {
  return make("div", {}, main, ...details.map((detail) => make("small", {}, detail)));
}
