export interface Point {
  X: number;
  Y: number;
}

/** An affine map, with the fields of a DOMMatrix, which Node lacks. */
export type Matrix = Record<"a" | "b" | "c" | "d" | "e" | "f", number>;

export function apply({ a, b, c, d, e, f }: Matrix, { X, Y }: Point): Point {
  return { X: a * X + c * Y + e, Y: b * X + d * Y + f };
}

/** Returns the map that applies `inner`, and then `outer`. */
export function compose(outer: Matrix, inner: Matrix): Matrix {
  const linear = { ...outer, e: 0, f: 0 };
  const { X: a, Y: b } = apply(linear, { X: inner.a, Y: inner.b });
  const { X: c, Y: d } = apply(linear, { X: inner.c, Y: inner.d });
  const { X: e, Y: f } = apply(outer, { X: inner.e, Y: inner.f });
  return { a, b, c, d, e, f };
}

/** Turns and scales about the origin, and then moves that to a point. */
export function placing({ X, Y }: Point, angle = 0, scale = 1): Matrix {
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  return { a: cos, b: sin, c: -sin, d: cos, e: X, f: Y };
}

export const origin: Point = { X: 0, Y: 0 };

/** Returns the point some way from another, in a direction of any length. */
export function towards(from: Point, direction: Point, distance: number): Point {
  const share = distance / (Math.hypot(direction.X, direction.Y) || 1);
  return { X: from.X + share * direction.X, Y: from.Y + share * direction.Y };
}
