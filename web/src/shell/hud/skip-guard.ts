import type { Clock } from "../../kit/clock";

/** After a skipped round has ended. */
const restMillis = 1000;
/** After a press that was ignored, so that a run of presses is ignored to its end. */
const quietMillis = 600;

/** Tells a press that was meant to hurry the last round from one that is meant to start the next. */
export class SkipGuard {
  private skipped = false;
  private untilMillis = 0;

  constructor(private readonly clock: Pick<Clock, "millis">) {}

  noteSkip(): void {
    this.skipped = true;
  }

  noteRoundEnd(): void {
    if (this.skipped) this.untilMillis = this.clock.millis + restMillis;
    this.skipped = false;
  }

  /** Notes a press between rounds, and reports whether it may start one. */
  admit(): boolean {
    const { millis } = this.clock;
    if (millis >= this.untilMillis) return true;
    this.untilMillis = Math.max(this.untilMillis, millis + quietMillis);
    return false;
  }
}
