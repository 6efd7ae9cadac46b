// Glass marbles. The twist inside each one turns as it rolls, and its number stays upright so that it can be read.

import { turn } from "../maths.js";
import { disc, glow, origin, ring, shade, sprite, stamp, write } from "./pen.js";

/** @import { Point } from "../types.js" */
/** @import { Pen } from "./pen.js" */
/** @typedef {{ light: string, body: string, dark: string, pale?: boolean }} Glass A pale one has a dark number. */

/** @type {Glass} */
const clear = { light: "#ffffff", body: "#dfe6ee", dark: "#66748a", pale: true };
/** @type {Record<string, Glass>} */
const glasses = {
  red: { light: "#ffa79b", body: "#f5283c", dark: "#640616" },
  orange: { light: "#ffd9a0", body: "#ff8412", dark: "#7d2e00" },
  yellow: { light: "#fffcd0", body: "#ffe11f", dark: "#8d6c00", pale: true },
  green: { light: "#b9ffb8", body: "#1fc04c", dark: "#04481f" },
  cyan: { light: "#dcffff", body: "#2fe2f0", dark: "#03647c", pale: true },
  blue: { light: "#a9c8ff", body: "#2a62ff", dark: "#0b1772" },
  purple: { light: "#ecbcff", body: "#ad42f5", dark: "#3e0a72" },
  white: clear,
};

const pixels = 256;

/** @param {Pen} pen @param {Glass} glass */
function paintBody(pen, { light, body, dark }) {
  // Glass gathers the light on the side away from the lamp.
  const depth = pen.createRadialGradient(0.3, 0.42, 0, 0.05, 0.08, 1.08);
  disc(pen, origin, 1, shade(depth, [0, light], [0.42, body], [0.72, body], [1, dark]));
}

/** @param {Pen} pen @param {Glass} glass */
function paintTwist(pen, { light, dark, pale }) {
  const vane = new Path2D("M0 0 C0.1 -0.55 0.6 -0.72 0.88 -0.3 C0.62 -0.42 0.36 -0.3 0 0");
  for (const fill of [pale ? `${dark}c0` : `${light}e8`, pale ? "#ffffffd0" : `${dark}b0`]) {
    pen.fillStyle = fill;
    for (let half = 0; half < 2; half++) {
      pen.rotate(turn / 2);
      pen.fill(vane);
    }
    pen.rotate(turn / 4);
  }
}

/** @param {Pen} pen @param {Glass} glass @param {number} number */
function paintSurface(pen, { light, body, dark, pale }, number) {
  const core = pen.createRadialGradient(0, 0, 0, 0, 0, 0.56);
  disc(pen, origin, 0.56, shade(core, [0.4, `${body}c0`], [1, `${body}00`]));
  write(pen, String(number), origin, 0.98, pale ? "#10202c" : "#ffffff", pale ? `${light}b0` : `${dark}d0`);
  const curve = pen.createRadialGradient(0.12, 0.18, 0.55, 0.06, 0.09, 1.12);
  disc(pen, origin, 1, shade(curve, [0, `${dark}00`], [0.6, `${dark}50`], [1, dark]));
  const edge = pen.createLinearGradient(-0.6, -0.8, 0.6, 0.8);
  ring(pen, origin, 0.965, 0.07, shade(edge, [0, "#ffffff70"], [0.45, `${dark}80`], [1, `${light}e0`]));
  pen.rotate(-0.62);
  pen.beginPath();
  pen.ellipse(0, -0.66, 0.44, 0.24, 0, 0, turn);
  pen.fillStyle = shade(pen.createLinearGradient(0, -0.9, 0, -0.42), [0, "#ffffffe8"], [1, "#ffffff08"]);
  pen.fill();
  disc(pen, { X: -0.08, Y: -0.7 }, 0.12, "#ffffff");
  pen.beginPath();
  pen.arc(0, 0, 0.8, 0.17 * turn, 0.33 * turn);
  Object.assign(pen, { lineWidth: 0.09, lineCap: "round", strokeStyle: "#ffffff78" });
  pen.stroke();
}

/** The pictures of one colour's marble. */
export class Marble {
  /** @param {string} colour @param {number} number */
  constructor(colour, number) {
    const glass = glasses[colour] ?? clear;
    this.tint = glass.body;
    this.halo = glow(glass.body);
    this.inside = sprite(pixels, (pen) => paintBody(pen, glass));
    this.twist = sprite(pixels, (pen) => paintTwist(pen, glass));
    this.surface = sprite(pixels, (pen) => paintSurface(pen, glass, number));
  }

  /** @param {Pen} pen @param {Point} centre @param {number} radius @param {number} roll */
  paint(pen, centre, radius, roll) {
    pen.imageSmoothingQuality = "medium"; // or a small one would sparkle
    stamp(pen, this.inside, centre, radius);
    stamp(pen, this.twist, centre, radius, roll);
    stamp(pen, this.surface, centre, radius);
    pen.imageSmoothingQuality = "low";
  }

  /** Returns a picture of it for the page. */
  portrait() {
    const canvas = sprite(128, (pen) => this.paint(pen, origin, 1, 0));
    return Object.assign(canvas, { className: "marble", ariaHidden: "true" });
  }
}

/**
 * Returns a function that gives a colour's marble. They are numbered in this order.
 * @param {readonly string[]} colours
 */
export function makeMarbles(colours) {
  const marbles = new Map(colours.map((colour, index) => [colour, new Marble(colour, index + 1)]));
  return (/** @type {string} */ colour) => {
    const marble = marbles.get(colour);
    if (!marble) throw new Error(`no marble is ${colour}`);
    return marble;
  };
}

/** @typedef {ReturnType<typeof makeMarbles>} Marbles */
