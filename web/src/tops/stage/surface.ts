import { Vector3 } from "three";
import type { Point } from "../frame.gen";

const depth = 0.15; // m, from the rim to the centre

/** The shape of the bowl. The simulation is flat; its curve exists only to be seen. */
export class Surface {
  constructor(readonly radius: number) {}

  /** The deck around the bowl is at height zero. */
  height(distance: number): number {
    return depth * (Math.min(distance / this.radius, 1) ** 2 - 1);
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
