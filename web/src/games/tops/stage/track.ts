import type { Color, Vector3 } from "three";
import type { Marks } from "./marks";
import type { Surface } from "./surface";

/** The length of one mark, in metres: short enough for a curve to look smooth. A longer stride is a jump in time. */
const stride = { least: 0.016, most: 0.25 };
/** A tip this far above the floor, in metres, leaves nothing. */
const airborne = 0.012;

/** Draws the way that one top's tip has gone. */
export class Track {
  private last: Vector3 | undefined;

  constructor(
    private readonly marks: Marks,
    private readonly surface: Surface,
    private readonly colour: Color,
  ) {}

  reset(): void {
    this.last = undefined;
  }

  /** `scuff` runs from 0, for a top that runs true, to 1 for one that is dragged. */
  follow(tip: Vector3, scuff: number): void {
    const { surface, last } = this;
    if (surface.clearance(tip) > airborne || Math.hypot(tip.x, tip.z) > surface.radius) {
      this.reset();
      return;
    }
    const length = last?.distanceTo(tip) ?? Number.POSITIVE_INFINITY;
    if (length < stride.least) return;
    if (last && length < stride.most) this.marks.scratch(last, tip, this.colour, scuff);
    this.last = tip.clone();
  }
}
