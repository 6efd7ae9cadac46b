import type { Mark, Take } from "downbeat-shell";
import type { Frame, Sheet } from "./frame.gen";
import type { Show } from "./show";
import { number, text } from "./text";

const counts = 3;
const countSeconds = 0.45;
const hoverHeight = 0.17; // m
const dropSeconds = 0.14;

/** A take of a round. It keeps its own time, for the countdown and for the slow motion of the last finisher. */
export class Fight implements Take {
  readonly sheet: Sheet;
  readonly ticks: number;
  readonly marks: Mark[];
  private frame: Frame;
  /** The screen's time since the take began, and since its last frame. */
  private millis = 0;
  private seconds = 0;
  private secondsToLaunch = counts * countSeconds;
  private shownCount = 0;

  /** It throws if the round cannot be performed. */
  constructor(
    private readonly show: Show,
    private readonly round: unknown[] | string,
    private readonly number: bigint,
  ) {
    this.frame = this.stage();
    this.sheet = show.theatre.sheet();
    this.ticks = this.sheet.ticks;
    this.marks = this.sheet.marks.map(({ tick, pulse }) => ({ tick, label: pulse.kind }));
  }

  advance(seconds: number, speed: number): number {
    const { show } = this;
    this.claimTheatre();
    if (show.director !== this) show.cast(this, this.frame, this.secondsToLaunch > 0 ? "launch" : "fight");
    this.seconds = seconds;
    this.millis += 1000 * seconds;
    if (this.secondsToLaunch > 0) this.countDown(seconds, speed);
    else this.frame = show.theatre.frame(this.millis, speed);
    return this.frame.done ? this.ticks : this.frame.tick;
  }

  /** Any jump leaves out the countdown. */
  seek(tick: number): void {
    const { show } = this;
    this.claimTheatre();
    if (show.director === this && this.secondsToLaunch > 0) show.setScene("fight");
    this.secondsToLaunch = 0;
    show.theatre.seek(Math.round(tick));
    show.sweep();
  }

  draw(): void {
    this.show.draw(this.frame, this.seconds);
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

  private countDown(seconds: number, speed: number): void {
    const { show } = this;
    const fallen = Math.max(1 - this.secondsToLaunch / dropSeconds, 0);
    this.frame = { ...show.theatre.frame(this.millis, 0), granted: seconds };
    for (const top of this.frame.tops) {
      top.position.z = hoverHeight * (1 - fallen ** 2);
      top.velocity = { x: 0, y: 0, z: 0 };
    }

    this.secondsToLaunch -= seconds * speed;
    const count = Math.ceil(this.secondsToLaunch / countSeconds);
    if (count <= 0) this.launch();
    else if (count !== this.shownCount) {
      this.shownCount = count;
      show.shell.banner(number(count), "count");
      show.sounds.count();
    }
  }

  private launch(): void {
    const { show } = this;
    for (const top of this.frame.tops) top.position.z = 0;
    show.setScene("fight");
    show.shell.banner(text("fight.go"), "go");
    show.sounds.launch();
    show.stage.land(this.frame.tops);
  }
}
