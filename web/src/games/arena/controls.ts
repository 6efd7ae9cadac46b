import { MathUtils, Vector2 } from "three";
import type { PlayerInput } from "./engine";

const radiansAPixel = 0.0022;
const keyTurnSpeed = 2.4; // radians a second
const steepest = 1.5;
export const weaponCount = 3;

/** The keyboard and the mouse. */
export class Controls {
  yaw = 0;
  pitch = 0;
  weapon = 0;
  /** While it is false, as under the menu, the player does nothing. */
  enabled = false;
  private readonly held = new Set<string>();
  /** Pressed since the last frame, so that a tap between two frames is not lost. */
  private readonly tapped = new Set<string>();
  private readonly wheelHand = new Vector2();

  constructor() {
    const press = (code: string, event: Event) => {
      if (!this.enabled || code === "Escape" || /^F\d/.test(code)) return;
      event.preventDefault();
      this.held.add(code);
      this.tapped.add(code);
      if (/^Digit[1-3]$/.test(code)) this.weapon = Number(code.at(-1)) - 1;
    };
    addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || press(event.code, event));
    addEventListener("mousedown", (event) => press(`Mouse${event.button}`, event));
    addEventListener("keyup", ({ code }) => this.held.delete(code));
    addEventListener("mouseup", ({ button }) => this.held.delete(`Mouse${button}`));
    addEventListener("blur", () => this.held.clear());
    addEventListener("contextmenu", (event) => this.enabled && event.preventDefault());
    addEventListener("mousemove", ({ movementX, movementY }) => {
      if (this.wheelOpen) this.turnWheel(movementX, movementY);
      else if (this.enabled && document.pointerLockElement)
        this.turn(-movementX * radiansAPixel, -movementY * radiansAPixel);
    });
  }

  get wheelOpen(): boolean {
    return this.down("KeyQ", "Mouse2");
  }

  /** The Enter that closes the menu does not count, as it comes while the controls are off. */
  get startPressed(): boolean {
    return this.down("Enter", "NumpadEnter");
  }

  /** Returns what the player wants now. `screen` is the one that they are looking at, or -1. */
  read(screen: number, seconds: number): PlayerInput {
    const axis = (plus: string, minus: string) => Number(this.down(plus)) - Number(this.down(minus));
    this.turn(
      axis("ArrowLeft", "ArrowRight") * keyTurnSpeed * seconds,
      (axis("ArrowUp", "ArrowDown") * keyTurnSpeed * seconds) / 2,
    );
    if (!this.wheelOpen) this.wheelHand.set(0, 0);
    const { yaw, pitch, weapon } = this;
    const input = {
      ...{ yaw, pitch, weapon },
      forward: axis("KeyW", "KeyS"),
      right: axis("KeyD", "KeyA"),
      jump: this.down("Space"),
      fire: this.down("Mouse0", "KeyF") && !this.wheelOpen,
      button: this.down("KeyE") ? screen : -1,
    };
    this.tapped.clear();
    return input;
  }

  private down(...codes: string[]): boolean {
    return this.enabled && codes.some((code) => this.held.has(code) || this.tapped.has(code));
  }

  private turn(left: number, up: number): void {
    this.yaw += left;
    this.pitch = MathUtils.clamp(this.pitch + up, -steepest, steepest);
  }

  /** The first weapon is at the top, and the rest follow clockwise. */
  private turnWheel(x: number, y: number): void {
    const hand = this.wheelHand.add({ x, y }).clampLength(0, 60);
    const turns = Math.atan2(hand.x, -hand.y) / (2 * Math.PI);
    if (hand.length() > 20) this.weapon = MathUtils.euclideanModulo(Math.round(turns * weaponCount), weaponCount);
  }
}
