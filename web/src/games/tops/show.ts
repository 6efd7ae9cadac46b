import { Clock } from "../../kit/clock";
import { make } from "../../kit/dom";
import { Mixer } from "../../kit/mixer";
import { Banner } from "../../shell/hud/banner";
import type { Archetype, Frame, Top } from "./frame.gen";
import { type Guide, loadGuide } from "./guide";
import { Callouts } from "./hud/callouts";
import { Meters } from "./hud/meters";
import { Sounds } from "./sounds";
import type { Scene } from "./stage/shots";
import { Stage } from "./stage/stage";
import { Theatre } from "./theatre";

const counts = 3;
const countSeconds = 0.45;
const hoverHeight = 0.17; // m
const dropSeconds = 0.14;

/** A viewing of a round. The take is new, and starts at the launch, unless they are given. */
export interface Viewing {
  take?: number;
  fromTick?: number;
  /** Is told the tick of each beat. */
  onBeat?(tick: number): void;
}

/** Puts the theatre's frames on the stage, the HUD and the speakers. */
export class Show {
  readonly clock = new Clock();
  readonly mixer = new Mixer();
  readonly sounds = new Sounds(this.mixer);
  readonly banner = new Banner();
  readonly canvas = make("canvas", { role: "img", ariaLabel: "Spinning tops in a stadium" });
  readonly stage: Stage;
  /** The latest to be drawn. */
  frame: Frame;
  /** A multiple of real time. */
  speed = 1;
  /** Set by skip, until the next round. */
  skipped = false;
  private readonly meters: Meters;
  private readonly callouts: Callouts;
  private scene: Scene = "showroom";
  private secondsToLaunch = 0;

  private constructor(
    private readonly arena: HTMLElement,
    readonly theatre: Theatre,
    readonly guide: Guide,
  ) {
    arena.prepend(this.canvas);
    this.frame = theatre.frame(0, 0);
    this.stage = new Stage(this.canvas, this.frame);
    this.meters = new Meters(guide.rules?.fullEnergy ?? 100);
    this.callouts = new Callouts((point) => this.stage.project(point));
    this.canvas.after(this.meters.element, this.callouts.element, this.banner.element);
    this.showOff(guide.modes[0]?.archetype ?? "Attack");
    this.clock.onFrame((seconds) => this.draw(seconds));
  }

  static async load(arena: HTMLElement): Promise<Show> {
    // The stadium's boards are lettered once, so their typeface must have come.
    const [theatre, guide] = await Promise.all([
      Theatre.load(),
      loadGuide(),
      document.fonts.load("italic 700 1em Display"),
    ]);
    return new Show(arena, theatre, guide);
  }

  /** Shows one top by itself, in the middle of the bowl. */
  showOff(archetype: Archetype): void {
    this.frame = { ...this.frame, tops: [exhibit(archetype)], pulses: [], palette: 0, done: true };
    this.cast("showroom");
  }

  /** Rehearses a round, and shows it from a tick. It throws if the round cannot be performed. */
  open(round: unknown[] | string, take: bigint, fromTick: number, scene: Scene): void {
    try {
      this.theatre.stage(round, take);
    } catch (error) {
      this.showOff(this.frame.tops[0]?.archetype ?? "Attack");
      throw error;
    }
    this.theatre.seek(fromTick);
    this.frame = this.theatre.frame(this.clock.millis, 0);
    this.cast(scene);
  }

  /** Counts down to a fight, and resolves when its last finisher has played out. */
  async perform(events: unknown[], { take = Date.now(), fromTick = 0, onBeat }: Viewing = {}): Promise<void> {
    this.skipped = false;
    this.open(events, BigInt(take), fromTick, fromTick > 0 ? "fight" : "launch");
    if (fromTick === 0) await this.countDown();
    await this.clock.until(() => {
      const { pulses, tick, done } = this.frame;
      if (done || pulses.some(({ kind }) => kind === "Clashed" || kind === "Died")) onBeat?.(Math.ceil(tick));
      return done;
    });
  }

  /** Goes straight to the end of the fight. */
  skip(): void {
    this.skipped = true;
    if (!this.frame.done) this.seek(Number.POSITIVE_INFINITY);
  }

  seek(tick: number): void {
    this.theatre.seek(tick);
    this.stage.sweep();
    this.callouts.clear();
    this.banner.clear();
  }

  setScene(scene: Scene): void {
    this.scene = scene;
    this.arena.dataset.scene = scene;
  }

  private cast(scene: Scene): void {
    this.setScene(scene);
    this.stage.cast(this.frame);
    this.meters.cast(this.frame);
    this.callouts.clear();
    this.banner.clear();
  }

  private async countDown(): Promise<void> {
    this.secondsToLaunch = counts * countSeconds;
    let shown = 0;
    await this.clock.until((seconds) => {
      this.secondsToLaunch -= seconds * this.speed;
      const count = Math.ceil(this.secondsToLaunch / countSeconds);
      if (count <= 0 || this.skipped) return true;
      if (count !== shown) {
        shown = count;
        this.banner.show("count", String(count));
        this.sounds.count();
      }
      return false;
    });
    this.setScene("fight");
    if (this.skipped) return;
    this.banner.show("go", "Go!");
    this.sounds.launch();
    this.stage.land(this.frame.tops);
  }

  private draw(seconds: number): void {
    const frame = this.nextFrame(seconds);
    this.frame = frame;
    this.stage.draw(frame, this.scene, seconds);
    this.sounds.follow(frame, frame.granted / Math.max(seconds, 1e-6));
    this.meters.show(frame);
    this.callouts.show(frame);
    const last = frame.pulses.find(({ kind, closes }) => kind === "Died" && closes);
    if (last) this.banner.show("finish", `${last.finisher} finish`);
  }

  private nextFrame(seconds: number): Frame {
    const slowEnoughToAdmire = 0.09;
    if (this.scene === "showroom") return { ...this.frame, granted: slowEnoughToAdmire * seconds };
    if (this.scene !== "launch") {
      // The winner's lap of honour is never hurried.
      return this.theatre.frame(this.clock.millis, this.frame.done ? Math.min(this.speed, 1) : this.speed);
    }
    const waiting = this.theatre.frame(this.clock.millis, 0);
    const fallen = Math.max(1 - this.secondsToLaunch / dropSeconds, 0);
    for (const top of waiting.tops) {
      top.position.z = hoverHeight * (1 - fallen ** 2);
      top.velocity = origin;
    }
    return { ...waiting, granted: seconds };
  }
}

const origin = { x: 0, y: 0, z: 0 };

function exhibit(archetype: Archetype): Top {
  const figures = { rpm: 1, startRPM: 1, energy: 0, combo: 0, downFor: 0, partner: 0, dead: false };
  return { ...figures, archetype, phase: "Spinning", intent: "Roam", position: origin, velocity: origin, parts: [] };
}
