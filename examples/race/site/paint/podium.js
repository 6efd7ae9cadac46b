// The ending: the course goes dark, and the first three drop onto a podium.

import { clamp, ease, item, turn } from "../maths.js";
import { around, polygon, shade, stamp, write } from "./pen.js";

/** @import { Box, Point } from "../types.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Marble } from "./marbles.js" */
/** @import { Pen } from "./pen.js" */

/** By place: which column, how tall in steps' widths, and its metal. */
const steps = [
  { column: 0, height: 0.82, light: "#ffe9a8", dark: "#a8741f" },
  { column: -1, height: 0.6, light: "#f0f5fa", dark: "#74869a" },
  { column: 1, height: 0.44, light: "#f2b88c", dark: "#8a4820" },
];

/**
 * Paints it at the foot of a box, and returns where each marble is.
 * @param {Pen} pen @param {Lens} lens @param {Box} box @param {{ marble: Marble, label: string }[]} placed The first three.
 * @param {{ share: number, seconds: number, won: boolean }} moment `share` is how far it has come in, from 0 to 1.
 * @returns {{ centre: Point, radius: number }[]}
 */
export function paintPodium(pen, lens, box, placed, { share, seconds, won }) {
  const unit = Math.min(box.width / 3.4, box.height / 1.9);
  const [middle, radius] = [box.x + box.width / 2, 0.37 * unit];
  const floor = box.y + box.height + 0.6 * unit * (1 - ease(share, 0, 0.5));
  pen.globalAlpha = ease(share, 0, 0.4);
  pen.fillStyle = "#030d12e0";
  pen.fillRect(0, 0, lens.width, lens.height);
  if (won) paintRays(pen, { X: middle, Y: floor - 1.2 * unit }, 3.4 * unit, seconds);

  const spots = steps.map(({ column, height, light, dark }, place) => {
    const { marble, label } = item(placed, place);
    const [X, top] = [middle + 1.04 * column * unit, floor - height * unit];
    const left = X - unit / 2;
    pen.fillStyle = shade(pen.createLinearGradient(0, top, 0, floor), [0, "#21505f"], [1, "#0a1d25"]);
    pen.fillRect(left, top, unit, floor - top);
    pen.fillStyle = shade(pen.createLinearGradient(0, top, 0, top + 0.08 * unit), [0, light], [1, dark]);
    pen.fillRect(left, top, unit, 0.08 * unit);
    write(pen, label, { X, Y: top + 0.26 * unit }, 0.24 * unit, light);

    // Third lands first, and each bounces once.
    const fall = clamp((share - 0.44 + 0.12 * place) / 0.55, 0, 1);
    const centre = { X, Y: top - radius - 1.2 * unit * Math.abs(Math.cos(0.75 * turn * fall)) * (1 - fall) ** 2 };
    pen.save();
    pen.globalAlpha = 0.5 * ease(fall, 0, 0.15);
    stamp(pen, marble.halo, centre, 1.9 * radius);
    pen.globalAlpha = ease(fall, 0, 0.15);
    marble.paint(pen, centre, radius, 0.6 * seconds + place);
    pen.restore();
    return { centre, radius };
  });
  pen.globalAlpha = 1;
  return spots;
}

/** @param {Pen} pen @param {Point} centre @param {number} reach @param {number} seconds */
function paintRays(pen, centre, reach, seconds) {
  const fade = pen.createRadialGradient(centre.X, centre.Y, 0, centre.X, centre.Y, reach);
  shade(fade, [0, "#ffc86070"], [1, "#ffc86000"]);
  for (let ray = 0; ray < 12; ray++) {
    const angle = (turn * ray) / 12 + 0.08 * seconds;
    polygon(pen, [centre, around(centre, reach, angle), around(centre, reach, angle + turn / 26)], fade);
  }
}
