import type { Bet } from "../hud/controls";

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
  roundsLeft: number;
  /** Why it ended early, if a limit did that. */
  reason = "";
  private net = 0;

  constructor(
    readonly bet: Bet,
    private readonly limits: Limits,
  ) {
    this.roundsLeft = limits.rounds;
  }

  stop(reason = ""): void {
    if (this.roundsLeft > 0) this.reason = reason;
    this.roundsLeft = 0;
  }

  /** Notes a round's win. It stops before a round that could pass the limit, not after one that has. */
  record(payout: number): void {
    this.net += payout - this.bet.cost;
    if (payout >= this.limits.win) this.stop("Autoplay stopped at a win of the size that you chose.");
    if (this.bet.cost - this.net > this.limits.loss) this.stop("Autoplay stopped at the limit that you chose.");
  }
}
