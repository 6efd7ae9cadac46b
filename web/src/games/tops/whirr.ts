import type { Drone, Sample, Sound } from "downbeat-shell";
import type { Frame, Point } from "./frame.gen";
import { fighting, grindOf, powerOf } from "./strikes";
import { theme } from "./theme";

const fullScrapeSpeed = 1.5; // m/s

/** Returns where a point of the bowl is heard, from -1 at the left to 1. */
export function panOf({ x }: Point, { bowlRadius }: Frame): number {
  return Math.max(-1, Math.min((0.7 * x) / bowlRadius, 1));
}

/** The sounds of one seat's top that go on: its hum, and its scraping. */
export class Whirr {
  private readonly hum: Loop;
  private readonly scrape: Loop;
  /** How far round its wobble the top is, in radians. */
  private wobble = 0;

  constructor(
    speakers: Sound,
    private readonly seat: number,
  ) {
    this.hum = new Loop(speakers, "hum", { hertz: 288, gain: 0.04 });
    this.scrape = new Loop(speakers, "scrape", { hertz: 3600, gain: 0.7, source: "noise" });
  }

  /** `pace` is the fight's speed, so that slow motion deepens both. */
  follow(frame: Frame, pace: number): void {
    const top = frame.tops[this.seat];
    if (!top || frame.done || pace <= 0) {
      this.hum.stop();
      this.scrape.stop();
      return;
    }
    const power = powerOf(top);
    const pan = panOf(top.position, frame);
    const depth = 0.6 + 0.4 * Math.min(pace, 1);
    const nearness = this.seat === 0 ? 1 : 0.55; // the player's own is the loudest

    // A tired top wobbles, and its hum throbs. Each seat is a little sharper than the last, so that they can be told apart.
    this.wobble += frame.granted * (14 + 14 * (1 - power));
    const throb = 1 - 0.4 * (1 - power) * (1 + Math.sin(this.wobble));
    const loudness = fighting(top) ? nearness * (0.5 + 0.5 * power) * throb : 0;
    this.hum.set(((7 + 11 * power) / 18) * (1 + 0.06 * this.seat) * depth, loudness, pan);

    const speed = Math.min(Math.hypot(top.velocity.x, top.velocity.y) / fullScrapeSpeed, 1);
    const grit = 0.6 + 0.4 * Math.random();
    this.scrape.set((0.6 + 0.4 * speed) * depth, nearness * Math.sqrt(grindOf(top, frame.bowlRadius)) * grit, pan);
  }
}

/** A theme's recording, looped, or else the game's own sound. */
class Loop {
  private drone: Drone | undefined;
  private recording: Sample | undefined;
  private last: { pitch: number; pan: number } | undefined;

  /** `own` is the game's sound at its full speed and loudness. */
  constructor(
    private readonly speakers: Sound,
    private readonly slot: string,
    private readonly own: { hertz: number; gain: number; source?: "noise" },
  ) {}

  /** `speed` and `loudness` are shares of the full ones. */
  set(speed: number, loudness: number, pan: number): void {
    const recording = theme.sounds[this.slot];
    if (loudness === 0 || recording !== this.recording) this.stop();
    if (loudness === 0) return;
    if (!this.drone || recording !== this.recording) {
      // A recording may finish loading in the middle of a fight.
      this.drone = this.speakers.drone(recording ?? this.own.source);
      this.recording = recording;
    }
    const { hertz, gain } = recording ? { hertz: 1, gain: 1 } : this.own;
    this.last = { pitch: speed * hertz, pan };
    this.drone.set(speed * hertz, loudness * gain, pan);
  }

  stop(): void {
    if (this.last) this.drone?.set(this.last.pitch, 0, this.last.pan);
    this.last = undefined;
  }
}
