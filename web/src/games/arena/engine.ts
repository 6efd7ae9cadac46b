import { type GoModule, loadGo, receive, send } from "../../kit/wasm";
import { type File, type Frame, readFile, readFrame, readRefusal, readScenery, type Scenery } from "./frame.gen";

/** The exports of web/wasm/arena. Each returns an address in its memory, if anything. */
interface Exports {
  reserve(bytes: number): number;
  showGore(most: number): void;
  playAlone(seed: number): void;
  join(badge: number, gore: number, spectate: boolean, lockstep: boolean): number;
  startRound(): void;
  open(): number;
  watch(): void;
  leave(): void;
  seek(tick: number): void;
  steer(...input: [number, number, number, number, number, number, boolean, boolean]): void;
  sightingsAt(): number;
  feedBack(limbsCount: boolean, count: number): void;
  frame(nowMillis: number, speed: number): number;
  scenery(): number;
  save(): number;
}

/** What the player wants. Angles are in radians, and `button` is the screen that is being pressed, or -1. */
export interface PlayerInput {
  yaw: number;
  pitch: number;
  forward: number;
  right: number;
  weapon: number;
  button: number;
  fire: boolean;
  jump: boolean;
}

/** The key gets a player their seat back, and the badge their score. */
export interface Identity {
  key: string;
  badge: number;
}

/** A `view.Ticket`. */
interface Ticket extends Identity {
  gore: number;
  spectate: boolean;
  lockstep: boolean;
}

/** How many ragdolls can be reported on one tick. */
export const mostSightings = 2;

/** The Go simulation and its host, running as wasm. */
export class Engine {
  private constructor(private readonly go: GoModule<Exports>) {}

  static async load(): Promise<Engine> {
    return new Engine(await loadGo<Exports>("arena.wasm"));
  }

  scenery(): Scenery {
    return receive(this.go, readScenery, this.go.scenery());
  }

  /** Limits what is shown of any match, and sets what the next match for one keeps. */
  showGore(most: number): void {
    this.go.showGore(most);
  }

  playAlone(): void {
    this.go.playAlone(Date.now() >>> 0);
  }

  join(url: string, { key, badge, gore, spectate, lockstep }: Ticket): void {
    send(this.go, new TextEncoder().encode(`${key} ${url}`));
    this.check(this.go.join(badge, gore, spectate, lockstep));
  }

  startRound(): void {
    this.go.startRound();
  }

  /** It throws if the file is not a sound replay of this game. */
  open(replay: Uint8Array): void {
    send(this.go, replay);
    this.check(this.go.open());
  }

  /** Plays the replay that was last opened. */
  watch(): void {
    this.go.watch();
  }

  leave(): void {
    this.go.leave();
  }

  seek(tick: number): void {
    this.go.seek(tick);
  }

  save(): File {
    return receive(this.go, readFile, this.go.save());
  }

  /** Each sighting is the numbers of a `view.Sighting`, in order. */
  steer(
    { yaw, pitch, forward, right, weapon, button, fire, jump }: PlayerInput,
    limbsCount: boolean,
    sightings: number[][],
  ): void {
    this.go.steer(yaw, pitch, forward, right, weapon, button, fire, jump);
    const address = this.go.sightingsAt();
    new Float64Array(this.go.mem.buffer, address).set(sightings.flat());
    this.go.feedBack(limbsCount, sightings.length);
  }

  frame(nowMillis: number, speed: number): Frame {
    return receive(this.go, readFrame, this.go.frame(nowMillis, speed));
  }

  private check(address: number): void {
    const { reason } = receive(this.go, readRefusal, address);
    if (reason) throw new Error(reason);
  }
}
