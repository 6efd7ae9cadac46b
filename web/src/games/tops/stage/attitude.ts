import { MathUtils, Quaternion, Vector3 } from "three";
import { easing } from "../../../kit/clock";
import type { Top } from "../frame.gen";
import { fighting, powerOf } from "../strikes";
import { heading } from "./surface";

export const up = new Vector3(0, 1, 0);
const across = new Vector3(1, 0, 0);
const restingTilt = 0.78; // radians, at which the blade's edge meets the floor
const spinDownSeconds = 1.1;
const flightSeconds = 0.5;

/** How much of its life a top has lost since its finisher began, from 0 to 1. */
export function runDown(top: Top): number {
  return Math.min(top.downFor / spinDownSeconds, 1);
}

/** Which way up a whole top is: its spin, its lean into a turn, and its wobble. */
export class Attitude {
  /** Radians a second. Far below its rpm, which a screen would show as standing still or running backwards. */
  spinRate = 0;
  private spin = 0;
  private precession: number;
  /** In radians along the scene's X and Z. */
  private readonly lean = new Vector3();
  private readonly velocity = new Vector3();
  private jolt = 0;

  constructor(seat: number) {
    this.precession = 2 * seat; // so that no two wobble in step
  }

  /** Sets the top rocking, as a hit does. */
  strike(radians: number): void {
    this.jolt = Math.max(this.jolt, radians);
  }

  reset(): void {
    this.jolt = 0;
    this.lean.setScalar(0);
    this.velocity.setScalar(0);
  }

  advance(top: Top, floorNormal: Vector3, seconds: number): Quaternion {
    const [power, down] = [powerOf(top), runDown(top)];
    this.spinRate = (11 + 11 * power) * (1 - down);
    this.spin += seconds * this.spinRate;
    this.precession += seconds * (8 + 8 * (1 - power)) * (1 - down ** 2);
    this.jolt *= 1 - easing(5, seconds);

    // The lag of a smoothed velocity behind the true one points into the turn.
    const lag = (fighting(top) ? heading(top.velocity) : new Vector3()).sub(this.velocity);
    this.velocity.addScaledVector(lag, easing(10, seconds));
    this.lean.lerp(lag.multiplyScalar(0.5).clampLength(0, 0.35), easing(14, seconds));

    const tilt = MathUtils.lerp(0.025 + 0.24 * (1 - power) ** 2 + this.jolt, restingTilt, down);
    const toward = new Vector3(Math.cos(this.precession), 0, Math.sin(this.precession));
    const axis = toward.multiplyScalar(Math.tan(tilt)).add(floorNormal).add(this.lean).normalize();
    const tumble = top.phase === "Toppled" ? 0 : 2 * Math.PI * Math.min(top.downFor / flightSeconds, 1);
    return new Quaternion()
      .setFromAxisAngle(across, tumble)
      .multiply(new Quaternion().setFromUnitVectors(up, axis))
      .multiply(new Quaternion().setFromAxisAngle(up, this.spin));
  }
}
