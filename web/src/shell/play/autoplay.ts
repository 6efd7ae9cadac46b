import type { Bet } from "./bet-selection";
import type { Message } from "./messages";

/** Sums are in millionths, and Infinity is no limit. */
export interface Limits {
  rounds: number;
  /** The most by which the run may fall behind. */
  loss: number;
  /** A win of this much or more ends the run. */
  win: number;
}

/** A run of equal bets, within limits. */
export class Autoplay {
  /** It counts the round that is under way. */
  roundsLeft: number;
  /** Why it ended early, unless the player stopped it. */
  reason: Message | null = null;
  private net = 0;

  constructor(
    readonly bet: Bet,
    private readonly limits: Limits,
  ) {
    this.roundsLeft = limits.rounds;
  }

  stop(reason: Message | null = null): void {
    if (this.roundsLeft > 0) this.reason = reason;
    this.roundsLeft = 0;
  }

  /** Notes a round's win, or that it was not played. It stops before a round that could pass the limit, not after. */
  record(payout: number | undefined): void {
    if (payout === undefined) {
      this.stop({ kind: "autoplayStopped" });
      return;
    }
    this.roundsLeft--;
    this.net += payout - this.bet.cost;
    if (payout >= this.limits.win) this.stop({ kind: "autoplayWon" });
    if (this.bet.cost - this.net > this.limits.loss) this.stop({ kind: "autoplayLimit" });
  }
}
