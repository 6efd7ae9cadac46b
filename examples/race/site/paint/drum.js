// The lane draw. The marbles wait on a wheel above empty lanes, and are thrown into them once the round has begun.

import { ease, item, mix, turn } from "../maths.js";
import { drawTicks, landingTick } from "../timeline.js";
import { gear } from "./gear.js";
import { around, disc, ring, stamp, write } from "./pen.js";

/** @import { Course, Point } from "../types.js" */
/** @import { Pen } from "./pen.js" */

const seatRadius = 1080;
const flightTicks = 26;

export class Drum {
  #wheel = gear({ pixels: 512, teeth: 40, spokes: 8, light: "#d9ae5e", dark: "#7c561f" });

  /** @param {Course} course @param {readonly string[]} colours In the order of their seats. */
  constructor(course, colours) {
    this.course = course;
    this.colours = colours;
    this.centre = { X: course.Width / 2, Y: -1850 };
    this.angle = 0;
  }

  /**
   * Sets it for a frame. It idles by the clock, and whirls for the draw.
   * @param {number} seconds @param {number} showTick
   */
  turnTo(seconds, showTick) {
    this.angle = 0.35 * seconds + 0.75 * turn * ease(showTick, 0, 1.3 * drawTicks);
  }

  /** @param {string} colour */
  seat(colour) {
    return around(this.centre, seatRadius, this.angle + (turn * this.colours.indexOf(colour)) / this.colours.length);
  }

  /**
   * Returns where a marble is on its way to a place.
   * @param {string} colour @param {number} lane @param {Point} to @param {number} showTick
   */
  flight(colour, lane, to, showTick) {
    const share = ease(showTick, landingTick(lane) - flightTicks, landingTick(lane));
    const from = this.seat(colour);
    // It is over its lane before it comes down, so it clears the dividers.
    return { X: mix(from.X, to.X, 1 - (1 - share) ** 3), Y: mix(from.Y, to.Y, share ** 2) };
  }

  /** @param {Pen} pen @param {number} showTick */
  paint(pen, showTick) {
    const { MarbleRadius, Lanes } = this.course;
    disc(pen, { X: this.centre.X + 70, Y: this.centre.Y + 120 }, 1640, "#00080c66");
    stamp(pen, this.#wheel, this.centre, 1680, this.angle);
    for (const colour of this.colours) {
      disc(pen, this.seat(colour), MarbleRadius + 50, "#081820");
      ring(pen, this.seat(colour), MarbleRadius + 60, 44, "#d9ae5e");
    }
    for (let lane = 0; lane < Lanes.length; lane++) {
      if (showTick >= landingTick(lane)) continue;
      disc(pen, item(Lanes, lane), MarbleRadius, "#ffffff12");
      write(pen, "?", item(Lanes, lane), 1.2 * MarbleRadius, "#ffffff70");
    }
  }
}
