import type { Mark, Take } from "downbeat-shell";
import { easing } from "../../kit/clock";
import { winSize } from "../../kit/win-size";
import { type Ending, endingOf } from "./ending";
import type { Frame, Sheet, Top } from "./frame.gen";
import { clearSeconds, countdownSeconds, countSeconds, type Launch, launchAt } from "./launch";
import type { Show } from "./show";
import { number, text } from "./text";

const tickSeconds = 1 / 60;
/** The share of real time at which the last top circles after the curtain, so that a close camera can follow it. */
const afterCurtainPace = 0.35;
/** For how long a win in the book waits for the shell's word, before it is shown as a mere return. */
const confirmationSeconds = 2;
/** The countdown's words enter at least this far apart, since more than three a second may count as flashing. */
const leastCallSeconds = 0.35;

/** A take of a round. It keeps its own time, for the countdown and for the slow motion of the last finisher. */
export class Fight implements Take {
  readonly sheet: Sheet;
  readonly ticks: number;
  readonly marks: Mark[];
  private frame: Frame;
  private readonly firstTops: Top[];
  /** The clock that the theatre is shown, and the screen's time since the last frame. */
  private millis = 0;
  private seconds = 0;
  private secondsToLaunch = countdownSeconds;
  private shownCount = 0;
  private secondsSinceCall = leastCallSeconds;
  private secondsSinceCurtain = 0;
  private confirmedSize: number | undefined;
  private pace = 1;

  /**
   * `cost` is the mode's, in hundredths of the bet. `judge` says whose word makes a win: only the shell knows what a
   * round cost and paid in money, but the studio has only the book. It throws if the round cannot be performed.
   */
  constructor(
    private readonly show: Show,
    private readonly round: unknown[] | string,
    private readonly number: bigint,
    private readonly cost: number,
    private readonly judge: "shell" | "book",
  ) {
    this.frame = this.stage();
    this.firstTops = this.frame.tops;
    this.sheet = show.theatre.sheet();
    this.ticks = this.sheet.ticks;
    this.marks = this.sheet.marks.map(({ tick, pulse }) => ({ tick, label: pulse.kind }));
  }

  advance(seconds: number, speed: number): number {
    const { show } = this;
    this.claimTheatre();
    if (show.director !== this) show.cast(this, this.frame, this.secondsToLaunch > 0 ? "launch" : "fight");
    this.seconds = seconds;
    if (this.secondsToLaunch > 0) this.countDown(seconds, speed);
    else this.play(seconds, speed);
    return this.frame.done ? this.ticks : this.frame.tick;
  }

  /** Any jump leaves out the countdown. */
  seek(tick: number): void {
    const { show } = this;
    this.claimTheatre();
    if (show.director === this && this.secondsToLaunch > 0) show.setScene("fight");
    this.secondsToLaunch = 0;
    this.pace = 1;
    show.theatre.seek(Math.round(tick));
    show.sweep();
  }

  draw(): void {
    this.show.draw(this.frame, this.seconds, { launches: this.launches(), ending: this.ending() });
  }

  /** Takes the shell's word that the round is a win, of a size from 0 to 3. */
  confirmWin(size: number): void {
    this.confirmedSize = size;
  }

  private ending(): Ending | undefined {
    const { done, multiplierHundredths: payout } = this.frame;
    if (!done) return undefined;
    const bookSize = winSize(payout, this.cost);
    const size = this.judge === "book" ? bookSize : this.confirmedSize;
    const awaited = size === undefined && bookSize !== undefined && this.secondsSinceCurtain < confirmationSeconds;
    return awaited ? undefined : endingOf(payout, size);
  }

  /** Returns the frame at the launch. */
  private stage(): Frame {
    this.show.theatre.stage(this, this.round, this.number);
    return this.show.theatre.frame(this.millis, 0);
  }

  /** Takes the theatre back, if another take has had it meanwhile. */
  private claimTheatre(): void {
    if (this.show.theatre.tenant === this) return;
    this.stage();
    this.show.theatre.seek(Math.round(this.frame.tick));
  }

  private play(seconds: number, speed: number): void {
    if (this.frame.done) this.pace += (afterCurtainPace - this.pace) * easing(3, seconds);
    this.secondsSinceCurtain = this.frame.done ? this.secondsSinceCurtain + seconds : 0;
    this.millis += 1000 * seconds;
    this.frame = this.show.theatre.frame(this.millis, speed * this.pace);
  }

  private launches(): Launch[] | undefined {
    const seconds = this.secondsToLaunch > 0 ? -this.secondsToLaunch : this.frame.tick * tickSeconds;
    return seconds < clearSeconds ? this.firstTops.map((top) => launchAt(top, seconds)) : undefined;
  }

  private countDown(seconds: number, speed: number): void {
    const { show } = this;
    this.secondsToLaunch -= seconds * speed;
    this.secondsSinceCall += seconds;
    if (this.secondsToLaunch <= 0) {
      this.launch(seconds, speed);
      return;
    }

    const tops = this.firstTops.map((top) => {
      const { position, velocity } = launchAt(top, -this.secondsToLaunch);
      return { ...top, position, velocity };
    });
    // The bowl's time runs up with the winding, and the tops' spin and hum with it.
    const wound = this.launches()?.[0]?.wound ?? 1;
    this.frame = { ...this.frame, tops, granted: seconds * speed * wound };

    const count = Math.ceil(this.secondsToLaunch / countSeconds);
    if (count === this.shownCount) return;
    this.shownCount = count;
    this.call(countSeconds / speed < leastCallSeconds ? "" : number(count), "count");
    show.sounds.count();
  }

  /** Puts up a word of the countdown. One that comes too soon only takes down the last. */
  private call(words: string, className: string): void {
    const shown = this.secondsSinceCall < leastCallSeconds ? "" : words;
    if (shown) this.secondsSinceCall = 0;
    this.show.shell.banner(shown, className);
  }

  private launch(seconds: number, speed: number): void {
    const { show } = this;
    // The theatre's picture runs a tick behind its clock. Without that tick, and the rest of this frame, the tops would stall.
    show.theatre.frame(this.millis, 0);
    this.play(tickSeconds - this.secondsToLaunch, 1);
    this.frame.granted = seconds * speed;
    show.setScene("fight");
    this.call(text("fight.go"), "go");
    show.sounds.launch();
    show.stage.land(this.firstTops);
  }
}
