import { Clock } from "../../kit/clock";
import { find } from "../../kit/dom";
import { Mixer } from "../../kit/mixer";
import { Controls } from "./controls";
import { Engine } from "./engine";
import type { Frame, Player } from "./frame.gen";
import { Hud } from "./hud";
import { Physics } from "./physics";
import { sightingsOf } from "./remains";
import { yawOf } from "./space";
import { Stage, type Viewpoint } from "./stage";

export type Way = "alone" | "shared" | "replay";

const wheelSpeed = 0.2;

/** The frame loop: input in, ticks, and the picture out. It is the same for every way of playing. */
export class Game {
  readonly clock = new Clock();
  readonly controls = new Controls();
  way: Way = "alone";
  /** The latest to be drawn. */
  frame: Frame;
  /** The mode of bodies that die from now on. A shared world refuses it. */
  limbsCount = true;
  private readonly hud = new Hud();
  private paused = false;
  private watched = 0;

  private constructor(
    readonly engine: Engine,
    readonly stage: Stage,
    private readonly mixer: Mixer,
  ) {
    engine.playAlone(0); // for something to look at behind the first menu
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
  begin(way: Way): void {
    this.way = way;
    this.stage.replaying = way === "replay";
    this.stage.sweep();
    Object.assign(this.controls, { yaw: 0, pitch: 0, weapon: 0 });
    document.body.dataset.way = way;
  }

  /** A shared world goes on, and only this player stands still. */
  pause(paused: boolean): void {
    this.paused = paused;
    this.mixer.pause(paused && this.way !== "shared");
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
    engine.steer(controls.read(stage.screens.aimedAt, seconds), this.limbsCount, sightingsOf(stage.remains.all()));
    const frame = engine.frame(this.clock.millis, this.paused ? 0 : controls.wheelOpen ? wheelSpeed : 1);
    this.drawNewWeapon(frame);
    this.frame = frame;
    const viewpoint = this.viewpoint(frame);
    stage.draw(frame, viewpoint, seconds);
    this.hud.show(frame, viewpoint.seat, controls, stage.screens.aimedAt >= 0);
  }

  private drawNewWeapon({ players, seat }: Frame): void {
    const had = this.frame.players[seat]?.ammunition;
    const found = players[seat]?.ammunition.findIndex((rounds, weapon) => rounds > 0 && had?.[weapon] === 0) ?? -1;
    if (found > 0) this.controls.weapon = found;
  }

  /** A player's own look is shown at once. Anyone else's comes from the simulation. */
  private viewpoint({ seat, players }: Frame): Viewpoint {
    if (seat >= 0) return { seat, yaw: this.controls.yaw, pitch: this.controls.pitch };
    for (let tries = 0; tries < players.length && !players[this.watched]?.present; tries++) this.watchNextPlayer();
    const { aim } = players[this.watched] as Player;
    return { seat: this.watched, yaw: yawOf(aim), pitch: Math.atan2(aim.y, Math.hypot(aim.x, aim.z)) };
  }
}
