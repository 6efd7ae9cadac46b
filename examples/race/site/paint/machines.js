// The works that drive the moving parts, and the girders under ramps.
// They lie on the backboard and are dim, so that they cannot pass for solids.

import { item, mix, turn } from "../maths.js";
import { gear } from "./gear.js";
import { around, disc, line, polygon, ring, stamp } from "./pen.js";

/** @import { Part, Piece, Point } from "../types.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Pen } from "./pen.js" */

const [light, dark] = ["#2f6270", "#1d4553"];
const girderDepth = 620;
const [wheelTeeth, pinionTeeth] = [36, 12];

/** Returns a part's pieces where they are on the course. @param {Part} part @param {number} angle @returns {Piece[]} */
export function placed({ Pivot, Pieces }, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const place = (/** @type {Point} */ { X, Y }) => ({ X: Pivot.X + X * cos - Y * sin, Y: Pivot.Y + X * sin + Y * cos });
  return Pieces.map((piece) => ({ ...piece, Points: piece.Points.map(place) }));
}

/** Returns how far a part reaches from its pivot. @param {Part} part */
export function reachOf({ Pieces }) {
  return Math.max(...Pieces.flatMap(({ Points }) => Points.map(({ X, Y }) => Math.hypot(X, Y))));
}

export class Machines {
  #wheel = gear({ pixels: 384, teeth: wheelTeeth, spokes: 6, light, dark });
  #pinion = gear({ pixels: 128, teeth: pinionTeeth, spokes: 4, light, dark });

  /** @param {Pen} pen @param {Lens} lens @param {Part} part @param {number} angle */
  paintWorks(pen, lens, part, angle) {
    const [axle, reach] = [lens.behind(part.Pivot), reachOf(part)];
    if (part.Kind === "seesaw") {
      this.#balance(pen, axle, 0.62 * reach, angle);
      return;
    }
    const radius = 0.8 * reach;
    const ratio = wheelTeeth / pinionTeeth;
    stamp(
      pen,
      this.#pinion,
      around(axle, radius * (0.9 + 1.06 / ratio), -turn / 6),
      (1.15 * radius) / ratio,
      0.26 - ratio * angle,
    );
    stamp(pen, this.#wheel, axle, radius, angle);
    if (part.Kind === "cup")
      polygon(
        pen,
        placed(part, angle).flatMap(({ Points }) => Points),
        "#9fe4ff22",
      );
  }

  /** Paints the lattice that a ramp rests on. @param {Pen} pen @param {Lens} lens @param {Piece} ramp */
  paintGirder(pen, lens, { Points }) {
    const top = Points.map((point) => lens.behind(point));
    for (const [index, to] of top.slice(1).entries()) {
      const from = item(top, index);
      const bays = 2 * Math.round(Math.abs(to.X - from.X) / 700);
      if (bays < 4) continue;
      const joints = Array.from({ length: bays + 1 }, (_, joint) => ({
        X: mix(from.X, to.X, joint / bays),
        Y: mix(from.Y, to.Y, joint / bays) + (joint % 2) * girderDepth,
      }));
      const outline = [from, item(joints, 1), item(joints, bays - 1), to];
      polygon(pen, outline, "#00080c40");
      line(pen, joints, 44, dark);
      line(pen, outline, 60, light);
    }
  }

  /** Paints the end of the axle, if that lies within the part. @param {Pen} pen @param {Part} part */
  paintHub(pen, { Kind, Pivot, Pieces }) {
    if (Kind === "cup") return;
    const { Radius } = item(Pieces, 0);
    disc(pen, Pivot, Radius, "#e6bd68");
    disc(pen, Pivot, 0.45 * Radius, "#4a3010");
  }

  /**
   * A see-saw's pointer swings over a scale.
   * @param {Pen} pen @param {Point} axle @param {number} radius @param {number} angle
   */
  #balance(pen, axle, radius, angle) {
    const down = turn / 4;
    pen.beginPath();
    pen.moveTo(axle.X, axle.Y);
    pen.arc(axle.X, axle.Y, radius, down - 0.8, down + 0.8);
    pen.fillStyle = dark;
    pen.fill();
    for (let mark = -4; mark <= 4; mark++) {
      const [from, bearing] = [mark % 2 === 0 ? 0.76 : 0.84, down + 0.16 * mark];
      line(pen, [around(axle, from * radius, bearing), around(axle, 0.93 * radius, bearing)], 24, "#5c93a0");
    }
    ring(pen, axle, 230, 90, light);
    line(pen, [axle, around(axle, 0.8 * radius, down + angle)], 46, "#a08748");
  }
}
