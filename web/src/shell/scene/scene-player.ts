import type { Clock } from "../../kit/clock";
import type { Scene, Take } from "../game";
import { type FailureListener, guard } from "./guard";

export const ticksPerSecond = 60;

/** Where scenes are drawn. */
export interface Screen {
  /** A canvas has lost its context, and shows nothing. */
  readonly lost: boolean;
  /** Takes away what a scene leaves behind, as before a jump or another scene. */
  reset(): void;
  setVisible(visible: boolean): void;
  /** Readies it for a frame. */
  prepare(): void;
}

/** Draws the present scene on every frame, and keeps its time. A scene that fails is taken off the screen. */
export class ScenePlayer {
  /** A multiple of real time. At 0 a take stands still. */
  speed = 1;
  /** True only while a take's own code is drawing a frame. */
  drawingTake = false;
  private scene: Scene | undefined;
  private take: Take | undefined;
  private reached = 0;
  private length = 0;
  private jumped = false;

  constructor(
    clock: Clock,
    private readonly screen: Screen,
    private readonly onFailure: FailureListener,
  ) {
    clock.onFrame((seconds) => this.draw(seconds));
  }

  get showing(): "nothing" | "preview" | "take" {
    if (this.take) return "take";
    return this.scene ? "preview" : "nothing";
  }

  get tick(): number {
    return this.reached;
  }

  /** The take's last tick has been drawn. */
  get ended(): boolean {
    return this.take !== undefined && this.reached >= this.length && !this.jumped;
  }

  /** Shows a scene that has no ticks, or with none hides the picture. */
  show(scene: Scene | undefined): void {
    this.scene = scene;
    this.take = undefined;
    this.reached = this.length = 0;
    this.jumped = false;
    this.screen.reset();
    this.screen.setVisible(scene !== undefined);
  }

  /** Plays a take from its start. */
  play(take: Take): void {
    this.show(take);
    this.take = take;
    this.length = take.ticks;
  }

  /** Jumps to a tick of the take, or to its end if that comes first. */
  seek(tick: number): void {
    const { take } = this;
    if (!take) return;
    this.reached = this.withinTake(tick);
    this.jumped = true;
    this.screen.reset();
    this.guard(take, () => take.seek?.(this.reached));
  }

  private draw(screenSeconds: number): void {
    const { scene, take, jumped, reached: before } = this;
    if (!scene) return;
    // What follows a take's end, such as a lap of honour, is never hurried.
    const takeSpeed = before < this.length ? this.speed : Math.min(this.speed, 1);
    const speed = take ? takeSpeed : 1;
    this.jumped = false;
    this.drawingTake = take !== undefined;
    this.guard(scene, () => {
      if (take?.advance) this.reached = this.withinTake(checkTick(take.advance(screenSeconds, speed)));
      else if (!jumped) this.reached = this.withinTake(before + screenSeconds * speed * ticksPerSecond);
      this.screen.prepare();
      return scene.draw({ tick: this.reached, since: jumped ? this.reached : before, seconds: screenSeconds * speed });
    });
    this.drawingTake = false;
  }

  private withinTake(tick: number): number {
    return Math.min(Math.max(tick, 0), this.length);
  }

  private guard(scene: Scene, call: () => void): void {
    guard(call, (error) => {
      if (scene !== this.scene) return; // an async draw can fail many times, and late
      this.show(undefined);
      this.onFailure(error);
    });
  }
}

function checkTick(tick: number): number {
  if (!Number.isFinite(tick)) throw new Error(`The take's advance returned ${tick}, which is not a tick.`);
  return tick;
}
