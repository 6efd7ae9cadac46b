// All that a marble can hit. A solid's lit face is its collider exactly. Its dark side runs back to the backboard.

import { item, turn } from "../maths.js";
import { around, disc, line, origin, polygon, ring, shade, sprite, stamp } from "./pen.js";

/** @import { Piece, Point } from "../types.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Pen } from "./pen.js" */
/** @typedef {{ side: string, edge: string, body: string, light: string, glint: string }} Metal */

/** @type {Metal} */
const brass = { side: "#21180d", edge: "#6b4616", body: "#b98733", light: "#e6bd68", glint: "#fff4cf" };
/** Whatever moves is of steel, with dark bands. @type {Metal} */
const steel = { side: "#1b2731", edge: "#44586a", body: "#9db2c2", light: "#d9e6ee", glint: "#ffffff" };
const moving = ["seesaw", "spinner", "cup", "gate"];

/** @param {Piece} piece */
const metalOf = ({ Kind }) => (moving.includes(Kind) ? steel : brass);

/** @param {Point[]} points @param {number} right @param {number} down */
const shifted = (points, right, down) => points.map(({ X, Y }) => ({ X: X + right, Y: Y + down }));

/** @param {Pen} pen @param {number} radius @param {Metal} metal */
function dome(pen, radius, { edge, body, light, glint }) {
  const lit = pen.createRadialGradient(-0.35 * radius, -0.4 * radius, 0, 0, 0, radius);
  disc(pen, origin, radius, shade(lit, [0, glint], [0.25, light], [0.7, body], [1, edge]));
}

export class Solids {
  #peg = sprite(96, (pen) => dome(pen, 1, brass));
  #bumper = sprite(192, (pen) => {
    dome(pen, 1, steel);
    disc(pen, origin, 0.86, "#170b12");
    ring(pen, origin, 0.7, 0.2, "#b83a5e");
    for (let lamp = 0; lamp < 10; lamp++) disc(pen, around(origin, 0.7, (turn * lamp) / 10), 0.06, "#ffe3d0");
    dome(pen, 0.5, brass);
  });

  /**
   * Paints the shadows and sides of pieces, which marbles pass in front of.
   * @param {Pen} pen @param {Lens} lens @param {Piece[]} pieces
   */
  paintDepth(pen, lens, pieces) {
    const backs = pieces.map(({ Points }) => Points.map((point) => lens.behind(point)));
    for (const [index, { Radius }] of pieces.entries()) {
      line(pen, shifted(item(backs, index), 90, 150), 2 * Radius + 50, "#00080c55");
    }
    for (const [index, piece] of pieces.entries()) {
      const [back, { side }] = [item(backs, index), metalOf(piece)];
      for (let to = Math.min(1, back.length - 1); to < back.length; to++) {
        const from = Math.max(to - 1, 0);
        polygon(pen, [item(piece.Points, from), item(piece.Points, to), item(back, to), item(back, from)], side);
        Object.assign(pen, { lineWidth: 2 * piece.Radius, strokeStyle: side });
        pen.stroke();
      }
    }
  }

  /** @param {Pen} pen @param {Piece[]} pieces */
  paintFaces(pen, pieces) {
    const bars = pieces.filter(({ Points }) => Points.length > 1);
    // Each coat goes on every bar before the next, so that bars which meet look cast in one piece.
    for (const [coat, width, lift] of /** @type {const} */ ([
      ["edge", 2, 0],
      ["body", 1.55, 0.1],
      ["light", 0.8, 0.26],
      ["glint", 0.22, 0.38],
    ])) {
      for (const bar of bars) {
        line(
          pen,
          shifted(bar.Points, -0.6 * lift * bar.Radius, -lift * bar.Radius),
          width * bar.Radius,
          metalOf(bar)[coat],
        );
      }
    }
    for (const bar of bars) this.#trim(pen, bar);
    for (const { Kind, Points, Radius } of pieces.filter(({ Points }) => Points.length === 1)) {
      stamp(pen, Kind === "bumper" ? this.#bumper : this.#peg, item(Points, 0), Radius);
    }
  }

  /** Bands a bar that moves, and bolts down one that does not. @param {Pen} pen @param {Piece} bar */
  #trim(pen, { Kind, Points, Radius }) {
    if (moving.includes(Kind)) {
      pen.save();
      pen.lineCap = "butt";
      pen.setLineDash([0, 230, 170, 60]);
      line(pen, Points, 2 * Radius, "#0e1c28b8");
      pen.restore();
    } else {
      for (const point of Points) stamp(pen, this.#peg, point, 0.85 * Radius);
    }
  }
}
