import { Matrix4, Vector3 } from "three";
import type { Point } from "../frame.gen";

const depth = 0.14; // m, from the rim to the centre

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

  /** Returns the reflection in the floor under a point, taking the floor there as flat. */
  mirror(point: Point, into = new Matrix4()): Matrix4 {
    const normal = this.normal(point);
    const [x, y, z] = normal.toArray();
    const d = 2 * normal.dot(this.place({ ...point, z: 0 }));
    // biome-ignore format: a matrix
    return into.set(
      1 - 2 * x * x, -2 * x * y, -2 * x * z, d * x,
      -2 * x * y, 1 - 2 * y * y, -2 * y * z, d * y,
      -2 * x * z, -2 * y * z, 1 - 2 * z * z, d * z,
      0, 0, 0, 1,
    );
  }
}

/** Turns a direction of the simulation into one of the scene. */
export function heading({ x, y }: Point): Vector3 {
  return new Vector3(x, 0, -y);
}
