import { MathUtils, Quaternion, Vector3 } from "three";
import { easing } from "../../../kit/clock";
import type { Top } from "../frame.gen";
import { fighting, powerOf, runDown } from "../strikes";
import type { Recoil } from "./recoil";
import { heading, up } from "./surface";

const across = new Vector3(1, 0, 0);
export const restingTilt = 0.78; // radians, at which the blade's edge meets the floor
const flightSeconds = 0.5;

/** The most that a top leans into a turn, in radians, and how far it leans for each m/s². */
const banking = { most: 0.24, perAcceleration: 0.035 };
/** The rate, a second, at which the smoothed velocity follows the true one. */
const smoothing = 10;

/** Returns the radians by which a top's axis circles off the upright, at a share of its power. */
function wobbleAt(power: number): number {
  return 0.03 + 0.3 * (1 - power) ** 2;
}

/** Which way up a whole top is: its spin, its lean into a turn, and its precession. */
export class Attitude {
  /** Radians a second. Far below its rpm, which a screen would show as standing still or running backwards. */
  spinRate = 0;
  private spin = 0;
  private precession: number;
  /** In radians along the scene's X and Z. */
  private readonly lean = new Vector3();
  private velocity: Vector3 | undefined;
  /** It eases after the book's, which falls in steps. */
  private power: number | undefined;

  constructor(seat: number) {
    this.precession = 2 * seat; // so that no two wobble in step
  }

  /** Has the next change of velocity, which is a blow's and no turn, leave the lean alone. */
  forgetCourse(): void {
    this.velocity = undefined;
  }

  reset(): void {
    this.velocity = this.power = undefined;
    this.lean.setScalar(0);
  }

  advance(top: Top, floorNormal: Vector3, recoil: Recoil, seconds: number): Quaternion {
    const down = runDown(top);
    this.power = MathUtils.lerp(this.power ?? powerOf(top), powerOf(top), easing(8, seconds));
    this.spinRate = (10 + 12 * this.power) * (1 - down);
    this.spin += seconds * this.spinRate;
    // As with a real top, the precession goes the way of the spin, and quickens as that slows.
    this.precession += seconds * (7 + 9 * (1 - this.power)) * (1 - down ** 3);
    this.leanIntoTurn(fighting(top) ? heading(top.velocity) : new Vector3(), seconds);

    const nutation = 1 + 0.2 * Math.sin(2.6 * this.precession);
    const tilt = MathUtils.lerp(nutation * wobbleAt(this.power), restingTilt, down);
    const sway = new Vector3(Math.tan(tilt), 0, 0).applyAxisAngle(up, this.precession).add(this.lean);
    // Two tops in contact lie level with each other, so that their rims meet.
    sway.multiplyScalar(1 - 0.8 * recoil.grip).add(recoil.tilt());
    const tumble = top.phase === "Toppled" ? 0 : 2 * Math.PI * Math.min(top.downFor / flightSeconds, 1);
    return new Quaternion()
      .setFromAxisAngle(across, tumble)
      .multiply(new Quaternion().setFromUnitVectors(up, floorNormal))
      .multiply(new Quaternion().setFromUnitVectors(up, sway.add(up).normalize()))
      .multiply(new Quaternion().setFromAxisAngle(up, this.spin));
  }

  /** The lag of a smoothed velocity behind the true one points into the turn. */
  private leanIntoTurn(velocity: Vector3, seconds: number): void {
    this.velocity ??= velocity.clone();
    const lag = velocity.sub(this.velocity);
    this.velocity.addScaledVector(lag, easing(smoothing, seconds));
    const wanted = lag.multiplyScalar(smoothing * banking.perAcceleration).clampLength(0, banking.most);
    this.lean.lerp(wanted, easing(14, seconds));
  }
}
