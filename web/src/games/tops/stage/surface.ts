import { Vector3 } from "three";
import type { Point } from "../frame.gen";

export const up = new Vector3(0, 1, 0);

const depth = 0.16; // m, from the deck to the centre

/** The rim that stands outside the bowl's radius, in metres. */
export const lip = { width: 0.08, height: 0.036 };

/** The shape of the bowl. The simulation is flat; its curve exists only to be seen. */
export class Surface {
  constructor(readonly radius: number) {}

  /** The deck around the bowl is at height zero. */
  height(distance: number): number {
    return depth * (Math.min(distance / this.radius, 1) ** 2 - 1);
  }

  /** Returns how far a point of the scene is above the floor. */
  clearance({ x, y, z }: Vector3): number {
    return y - this.height(Math.hypot(x, z));
  }

  /** Turns a point of the simulation into one of the scene, whose Y axis is up. */
  place({ x, y, z }: Point, into = new Vector3()): Vector3 {
    return into.set(x, this.height(Math.hypot(x, y)) + z, -y);
  }

  normal({ x, y }: Point, into = new Vector3()): Vector3 {
    const slope = Math.hypot(x, y) < this.radius ? (2 * depth) / this.radius ** 2 : 0;
    return into.set(-slope * x, 1, slope * y).normalize();
  }
}

/** Turns a direction of the simulation into one of the scene. */
export function heading({ x, y }: Point): Vector3 {
  return new Vector3(x, 0, -y);
}
