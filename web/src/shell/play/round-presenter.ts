import { inHundredths } from "../../kit/format";
import type { Environment } from "../environment";
import type { Mode } from "../game";
import type { Proof } from "../proof/proof";
import type { Performer, Viewing } from "../scene/performer";
import type { PastRound, Recording, Round } from "../server/protocol";
import type { Wallet } from "../server/wallet";
import type { BalanceWatch } from "./balance-watch";
import { findMode } from "./modes";
import type { Notices } from "./notices";
import { explained, resultOf } from "./result";
import type { Bookmark, SessionRecord } from "./session-record";
import type { PlayView } from "./view";

export interface RoundPresenterParts {
  environment: Pick<Environment, "clock" | "now">;
  wallet: Wallet;
  proof: Proof;
  session: SessionRecord;
  balance: BalanceWatch;
  performer: Performer;
  view: PlayView;
  notices: Notices;
  /** The manifest's, since a round may be of a mode that this player is no longer offered. */
  modes: Mode[];
}

/** Shows rounds that have been played, and collects their wins. */
export class RoundPresenter {
  /** The least time for which a jurisdiction wants a result held back. */
  leastMillis = 0;

  constructor(private readonly parts: RoundPresenterParts) {}

  /**
   * Resolves to whether the round stands, as it does unless the server has lost it.
   * `standing` is the server's newest balance. It holds the round's win unless the round is `open`.
   */
  async finish(bookmark: Bookmark, open: boolean, standing: number): Promise<boolean> {
    const { environment, wallet, session, balance, performer, notices, modes } = this.parts;
    const { clock } = environment;
    const { round, take, tick, froze = false, found } = bookmark;
    const earliestEnd = clock.millis + this.leastMillis;
    const mode = findMode(modes, round.mode);
    const holdsWin = !open && (round.payout ?? 0) > 0;
    balance.show({ currency: balance.currency, amount: holdsWin ? (bookmark.balance ?? standing) : standing });
    session.note({ balance: balance.amount });
    if (found) notices.tell({ kind: "foundOpen" });

    return this.during("present", async () => {
      const shown = await performer.perform(round.state, mode, {
        ...this.viewingOf(round, take),
        froze,
        fromTick: tick,
        onCheckpoint: (reached) => session.note({ tick: reached }),
      });
      // With no description yet, since the result may have to be held back.
      if (!shown) notices.tell({ kind: "notShown", description: "" });

      await clock.until(() => clock.millis >= earliestEnd);
      const credited = open ? await wallet.endRound() : { amount: standing };
      if (credited === "delayed") notices.tell({ kind: "winDelayed" });
      // With no round open, the server or another tab has collected this one, unless it is gone.
      else balance.amount = (credited ?? (await wallet.balance())).amount;
      const lost = !credited && (await this.retractIfLost(round));
      if (lost) return false;
      session.finish();
      await this.tellResult(round, round.state, shown, balance.amount);
      return true;
    });
  }

  /** Takes back the marked round if the server has no record of it, and reports whether it has. */
  async retractIfLost(round: Round): Promise<boolean> {
    const { proof, session, balance, notices, modes } = this.parts;
    const lost = await proof.routes.hasLost(round);
    if (!lost) return false;
    session.retract(resultOf(round, findMode(modes, round.mode)).cost);
    balance.show({ amount: balance.amount, currency: balance.currency });
    notices.tell({ kind: "roundLost" });
    return true;
  }

  /** Shows a round of the history, as a new take. */
  async rerun(round: PastRound, { state }: Recording): Promise<void> {
    const { environment, performer, modes } = this.parts;
    await this.during("past", async () => {
      const viewing = this.viewingOf(round, environment.now());
      await this.tellResult(round, state, await performer.perform(state, findMode(modes, round.mode), viewing));
    });
  }

  /** If there was no performance, the game's words for the result are put on the screen too. */
  private tellResult(round: Round | PastRound, events: unknown[], shown: boolean, balance?: number): Promise<void> {
    const { performer, view, notices, modes } = this.parts;
    const mode = findMode(modes, round.mode);
    const telling = performer.describe(events, mode);
    if (!shown) notices.tell({ kind: "notShown", description: telling.description });
    return view.showResult(explained(resultOf(round, mode), telling), balance);
  }

  private async during<Value>(kind: "present" | "past", show: () => Promise<Value>): Promise<Value> {
    const { performer, view } = this.parts;
    view.beginRound(kind);
    const value = await show().finally(() => view.endRound());
    performer.rest();
    return value;
  }

  private viewingOf({ amount, fair, payoutMultiplier }: Round | PastRound, take: number): Viewing {
    const bet = { amount, currency: this.parts.balance.currency };
    return { take: BigInt(take), id: fair?.bookID, bet, payout: inHundredths(payoutMultiplier ?? 0) };
  }
}
