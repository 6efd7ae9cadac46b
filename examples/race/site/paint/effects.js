// Trails, sparks and confetti. Each is worked out from its age, so none keeps anything from frame to frame.

import { clamp, item, scatter, turn } from "../maths.js";
import { around, glow, line, polygon, ring, shade, stamp } from "./pen.js";

/** @import { Race, Timed } from "../race.js" */
/** @import { Point } from "../types.js" */
/** @import { Pen } from "./pen.js" */

const trailTicks = 14;
export const sparkTicks = 22;
/** A hit strikes sparks from this speed up, in millimetres a second. */
const sparkSpeed = 3000;
const confettiTicks = 130;

/** @param {Pen} pen @param {Race} race @param {number} lane @param {number} tick @param {string} tint */
export function paintTrail(pen, race, lane, tick, tint) {
  const path = Array.from({ length: trailTicks + 1 }, (_, ago) => race.position(lane, tick - ago));
  const [head, tail] = [item(path, 0), item(path, trailTicks)];
  const length = Math.hypot(tail.X - head.X, tail.Y - head.Y);
  if (length < race.course.MarbleRadius) return;
  const edge = (/** @type {number} */ side) =>
    path.map((point, ago) => {
      const [ahead, behind] = [path[ago - 1] ?? point, path[ago + 1] ?? point];
      const heading = Math.atan2(ahead.Y - behind.Y, ahead.X - behind.X);
      return around(point, 0.85 * race.course.MarbleRadius * (1 - ago / trailTicks), heading + (side * turn) / 4);
    });
  const fade = pen.createRadialGradient(head.X, head.Y, 0, head.X, head.Y, length);
  polygon(pen, [...edge(1), ...edge(-1).reverse()], shade(fade, [0, `${tint}a8`], [1, `${tint}00`]));
}

export class Sparks {
  #flash = glow("#ffe2a0");
  #bumperFlash = glow("#ff7fa5");

  /** @param {Pen} pen @param {Race} race @param {Timed} hit @param {number} age In ticks. @param {number} opacity */
  paint(pen, race, hit, age, opacity) {
    const [gone, force] = [age / sparkTicks, clamp(hit.Speed / 7000, 0.15, 1)];
    pen.globalAlpha = opacity * (1 - gone) ** 2;
    if (hit.What === "peg" || hit.What === "bumper") {
      const { Points, Radius } = item(race.course.Pieces, hit.Index);
      stamp(pen, hit.What === "peg" ? this.#flash : this.#bumperFlash, item(Points, 0), 1.7 * Radius + 260);
      ring(pen, item(Points, 0), Radius + 480 * force * Math.sqrt(gone), 30, "#ffe9bd");
    }
    if (hit.Speed < sparkSpeed) return;
    stamp(pen, this.#flash, hit, 520 * force * (1 - gone));
    pen.globalAlpha = opacity * (1 - gone);
    for (let spark = 0; spark < 9 * force; spark++) {
      const seed = hit.tick + hit.Lane / 8 + 31 * spark;
      const [heading, reach] = [turn * scatter(seed), force * (500 + 1100 * scatter(seed + 0.3))];
      const at = (/** @type {number} */ share) => {
        const { X, Y } = around(hit, reach * (1 - (1 - share) ** 2), heading);
        return { X, Y: Y + 500 * share ** 2 };
      };
      line(pen, [at(Math.max(gone - 0.13, 0)), at(gone)], 30, spark % 2 === 0 ? "#ffd27a" : "#fff8e6");
    }
  }
}

/** @param {Pen} pen @param {Point} source @param {number} age In ticks. @param {string[]} tints */
export function paintConfetti(pen, source, age, tints) {
  if (age <= 0 || age >= confettiTicks) return;
  const [burst, gone] = [1 - Math.exp(-age / 12), age / confettiTicks];
  for (let scrap = 0; scrap < 80; scrap++) {
    const { X, Y } = around(source, burst * (900 + 4200 * scatter(scrap)), turn * (0.57 + 0.36 * scatter(scrap + 0.4)));
    const centre = { X: X + 140 * Math.sin(age / 9 + scrap), Y: Y + 3000 * gone ** 1.5 };
    const [spin, size] = [scrap + age / 8, 95 * Math.min(5 * (1 - gone), 1)];
    const flutter = 0.15 + 0.5 * Math.abs(Math.sin(age / 5 + scrap));
    const corners = [-flutter, flutter, turn / 2 - flutter, turn / 2 + flutter];
    polygon(
      pen,
      corners.map((corner) => around(centre, size, spin + corner)),
      item(tints, scrap % tints.length),
    );
  }
}
