/** @import { Shot } from "../camera.js" */
/** @import { Box, Point } from "../types.js" */
/** @import { Pen } from "./pen.js" */

/** How much smaller the backboard looks than the plane in which the marbles run. */
const recession = 0.028;

/** Turns a shot's millimetres into a canvas's pixels. */
export class Lens {
  /** @param {Shot} shot @param {Box} view @param {{ width: number, height: number }} canvas */
  constructor(shot, view, { width, height }) {
    this.shot = shot;
    this.width = width;
    this.height = height;
    /** Pixels to a millimetre. */
    this.scale = view.height / shot.span;
    /** Where the course's origin is on the canvas. */
    this.origin = {
      X: view.x + view.width / 2 - shot.x * this.scale,
      Y: view.y + view.height / 2 - shot.y * this.scale,
    };
    this.top = -this.origin.Y / this.scale;
    this.bottom = this.top + height / this.scale;
  }

  /** Has `paint` draw in millimetres. @param {Pen} pen @param {() => void} paint */
  look(pen, paint) {
    pen.save();
    pen.transform(this.scale, 0, 0, this.scale, this.origin.X, this.origin.Y);
    Object.assign(pen, { lineCap: "round", lineJoin: "round" });
    paint();
    pen.restore();
  }

  /** @param {Point} point @returns {Point} */
  onCanvas({ X, Y }) {
    return { X: this.origin.X + X * this.scale, Y: this.origin.Y + Y * this.scale };
  }

  /** Returns where the backboard behind a point seems to be. @param {Point} point @returns {Point} */
  behind({ X, Y }) {
    return { X: X + recession * (this.shot.x - X), Y: Y + recession * (this.shot.y - Y) + 50 };
  }

  /**
   * Reports whether anything within a reach of a depth is on the canvas.
   * @param {number} depth @param {number} reach
   */
  sees(depth, reach) {
    return depth + reach > this.top && depth - reach < this.bottom;
  }
}
