// Where words go among the tops. Everything is in pixels of CSS, from the picture's top left.

/** A top, as it is seen. */
export interface Disc {
  x: number;
  y: number;
  radius: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are its middle. */
export interface Label extends Size {
  x: number;
  y: number;
}

/** A label has faded away once it reaches this far into a top, as a share of that top's radius. */
const deepestOverlap = 0.3;

/** Returns the side of a top that is away from the one it struck: -1 is the left, and 1 the right. */
export function farSide(top: Disc, other: Disc): number {
  return top.x < other.x ? -1 : 1;
}

/** Puts a label against one side of a top, so that it is plain whose it is. */
export function beside(top: Disc, side: number, size: Size): Label {
  return { ...size, x: top.x + side * (top.radius + size.width / 2), y: top.y - top.radius / 2 };
}

/** Puts a label over a top, at its `crown` if that is seen higher than its rim. */
export function over(top: Disc, crown: { x: number; y: number }, size: Size): Label {
  return { ...size, x: crown.x, y: Math.min(crown.y, top.y - top.radius - size.height / 2) };
}

/** Returns a label's opacity, from 0 to 1. It gives way to other tops, and so to any contact with them. */
export function opacityAmong({ x, y, width, height }: Label, others: Disc[]): number {
  const opacities = others.map((top) => {
    const across = Math.max(Math.abs(top.x - x) - width / 2, 0);
    const down = Math.max(Math.abs(top.y - y) - height / 2, 0);
    return 1 - (1 - Math.hypot(across, down) / top.radius) / deepestOverlap;
  });
  return Math.max(Math.min(1, ...opacities), 0);
}
