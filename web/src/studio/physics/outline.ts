import { type Point, towards } from "./matrix";
import type { Shape } from "./trace";

/** With this many sides to a circle, none strays from it by more than about a thousandth of its radius. */
const arcStep = (2 * Math.PI) / 64;
const outlines = new WeakMap<Shape, Point[]>();

/** Returns the corners of a polygon that stands for a shape, or a chain's own points. */
export function outlineOf(shape: Shape): Point[] {
  const outline = outlines.get(shape) ?? roundOff(shape.Points, shape.Radius);
  outlines.set(shape, outline);
  return outline;
}

/** Returns the direction to the left of a line, with Y up. */
export function leftOf(from: Point, to: Point): Point {
  return { X: from.Y - to.Y, Y: to.X - from.X };
}

/** The corners run anticlockwise, so each becomes an arc from the right of one side to the right of the next. */
function roundOff(corners: Point[], radius: number): Point[] {
  if (radius === 0) return corners;
  return corners.flatMap((corner, i) => {
    const before = leftOf(corner, corners.at(i - 1) ?? corner);
    const after = leftOf(corners[(i + 1) % corners.length] ?? corner, corner);
    const start = Math.atan2(before.Y, before.X);
    const turn = (Math.atan2(after.Y, after.X) - start + 2 * Math.PI) % (2 * Math.PI) || 2 * Math.PI;
    const steps = Math.ceil(turn / arcStep);
    return Array.from({ length: steps + 1 }, (_, step) => {
      const angle = start + (turn * step) / steps;
      return towards(corner, { X: Math.cos(angle), Y: Math.sin(angle) }, radius);
    });
  });
}
