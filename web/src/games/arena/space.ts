import { Vector3 } from "three";
import type { Box, Point } from "./frame.gen";

export const up = new Vector3(0, 1, 0);
export const across = new Vector3(1, 0, 0);

export function vector({ x, y, z }: Point): Vector3 {
  return new Vector3(x, y, z);
}

export function centreOf({ min, max }: Box): Vector3 {
  return vector(min).add(max).multiplyScalar(0.5);
}

export function sizeOf({ min, max }: Box): Vector3 {
  return vector(max).sub(min);
}

/** The turn about the upright that takes north to a direction. */
export function yawOf({ x, z }: Point): number {
  return Math.atan2(-x, -z);
}
