import { Clock } from "../../kit/clock";
import { find } from "../../kit/dom";
import { Mixer } from "../../kit/mixer";
import { Controls } from "./controls";
import { Engine } from "./engine";
import type { Frame, Player } from "./frame.gen";
import { Hud } from "./hud";
import { Physics } from "./physics";
import { Pointer } from "./pointer";
import { sightingsOf } from "./remains";
import { yawOf } from "./space";
import { Stage, type Viewpoint } from "./stage";
import { lineReport } from "./words";

/** Behind the first menu there is only a "backdrop". */
export type Way = "backdrop" | "alone" | "shared" | "replay";

/** Each has its own hold on the game, so that closing the menu leaves a paused replay paused. */
type Pauser = "menu" | "replay";

const wheelSpeed = 0.2;

/** The frame loop: input in, ticks, and the picture out. It is the same for every way of playing. */
export class Game {
  readonly clock = new Clock();
  readonly controls = new Controls();
  way: Way = "backdrop";
  /** Whether this is a replay or a spectator's view, and the seat whose eyes it is seen through. */
  watching = false;
  watched = 0;
  /** Hears when the browser takes the pointer back. */
  onEscape = () => {};
  /** The latest to be drawn. */
  frame: Frame;
  /** The mode of bodies that die from now on. A shared world refuses it. */
  limbsCount = true;
  private readonly hud = new Hud();
  private readonly pointer = new Pointer(find("canvas"), () => this.onEscape());
  private readonly pausers = new Set<Pauser>();

  private constructor(
    readonly engine: Engine,
    readonly stage: Stage,
    private readonly mixer: Mixer,
  ) {
    engine.playAlone();
    engine.frame(-100, 1);
    this.frame = engine.frame(0, 1);
    this.clock.onFrame((seconds) => this.draw(seconds));
    addEventListener("pagehide", () => engine.leave());
  }

  static async load(): Promise<Game> {
    const [engine] = await Promise.all([Engine.load(), document.fonts.load("italic 700 1em Display")]);
    const [scenery, mixer] = [engine.scenery(), new Mixer()];
    return new Game(
      engine,
      new Stage(find<HTMLCanvasElement>("canvas"), scenery, await Physics.load(scenery), mixer),
      mixer,
    );
  }

  /** Notes that the engine has been given a new match. */
  begin(way: Way, watching: boolean): void {
    Object.assign(this, { way, watching, watched: 0 });
    this.frame = this.engine.frame(this.clock.screenMillis, 0);
    this.pause("replay", false);
    this.stage.replaying = way === "replay";
    this.stage.sweep();
    Object.assign(this.controls, { yaw: 0, pitch: 0, weapon: 0 });
    Object.assign(document.body.dataset, { way, watching });
  }

  /** Whether there is a match to go back to. */
  get running(): boolean {
    return this.way !== "backdrop" && this.frame.line.phase !== "ended";
  }

  /** A shared world goes on, and only this player stands still. */
  pause(by: Pauser, paused: boolean): void {
    if (paused) this.pausers.add(by);
    else this.pausers.delete(by);
    this.mixer.pause(this.pausers.size > 0 && this.way !== "shared");
    this.controls.enabled = this.pausers.size === 0 && !this.watching;
    if (this.controls.enabled) this.pointer.take();
    else this.pointer.release();
  }

  isPausedBy(pauser: Pauser): boolean {
    return this.pausers.has(pauser);
  }

  seek(tick: number): void {
    this.engine.seek(tick);
    this.stage.sweep();
  }

  watchNextPlayer(): void {
    this.watched = (this.watched + 1) % this.frame.players.length;
  }

  private draw(seconds: number): void {
    const { engine, stage, controls } = this;
    if (controls.startPressed) engine.startRound();
    engine.steer(controls.read(stage.screens.aimedAt, seconds), this.limbsCount, sightingsOf(stage.remains.all()));
    const speed = this.pausers.size > 0 ? 0 : controls.wheelOpen ? wheelSpeed : 1;
    const frame = engine.frame(this.clock.screenMillis, speed);
    this.drawNewWeapon(frame);
    this.frame = frame;
    const viewpoint = this.viewpoint(frame);
    stage.draw(frame, viewpoint, seconds);
    this.hud.show(frame, viewpoint.seat, controls);
    this.hud.showAdvice(this.advice(frame), this.way === "shared" ? lineReport(frame.line) : "");
  }

  /** What the player could press. */
  private advice({ stage, line }: Frame): string {
    if (!this.controls.enabled || line.phase !== "playing") return "";
    const hints = [
      this.pointer.refused && "Click to aim with the mouse",
      stage === "WaitingRoom" && this.way === "shared" && "Enter starts the round",
      stage === "Interval" && "Another round is coming",
      this.stage.screens.aimedAt >= 0 && "E to press",
    ];
    return hints.filter(Boolean).join(" · ");
  }

  private drawNewWeapon({ players, seat }: Frame): void {
    const had = this.frame.players[seat]?.ammunition;
    const found = players[seat]?.ammunition.findIndex((rounds, weapon) => rounds > 0 && had?.[weapon] === 0) ?? -1;
    if (found > 0) this.controls.weapon = found;
  }

  /** A player's own look is shown at once. Anyone else's comes from the simulation. */
  private viewpoint({ seat, players }: Frame): Viewpoint {
    if (seat >= 0) {
      this.watched = seat;
      return { seat, yaw: this.controls.yaw, pitch: this.controls.pitch };
    }
    for (let tries = 0; tries < players.length && !players[this.watched]?.present; tries++) this.watchNextPlayer();
    const { aim } = players[this.watched] as Player;
    return { seat: this.watched, yaw: yawOf(aim), pitch: Math.atan2(aim.y, Math.hypot(aim.x, aim.z)) };
  }
}
