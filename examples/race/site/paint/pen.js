// What every painter shares.

import { turn } from "../maths.js";

/** @import { Point } from "../types.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

export const figureFont = 'system-ui, "Segoe UI", Roboto, sans-serif';

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw on a canvas");
  return pen;
}

/**
 * Paints a square picture once, to be stamped on each frame. `paint` draws from -1 to 1 each way.
 * @param {number} pixels @param {(pen: Pen) => void} paint
 */
export function sprite(pixels, paint) {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const pen = penOf(canvas);
  pen.setTransform(pixels / 2, 0, 0, pixels / 2, pixels / 2, pixels / 2);
  paint(pen);
  return canvas;
}

/** @param {Pen} pen @param {HTMLCanvasElement} image @param {Point} centre @param {number} radius */
export function stamp(pen, image, { X, Y }, radius, angle = 0) {
  if (angle === 0) {
    pen.drawImage(image, X - radius, Y - radius, 2 * radius, 2 * radius);
    return;
  }
  pen.save();
  pen.translate(X, Y);
  pen.rotate(angle);
  pen.drawImage(image, -radius, -radius, 2 * radius, 2 * radius);
  pen.restore();
}

export const origin = { X: 0, Y: 0 };

/** @param {Point} centre @param {number} radius @param {number} angle @returns {Point} */
export const around = ({ X, Y }, radius, angle) => ({
  X: X + radius * Math.cos(angle),
  Y: Y + radius * Math.sin(angle),
});

/** @param {Pen} pen @param {Point} centre @param {number} radius @param {string | CanvasGradient} fill */
export function disc(pen, { X, Y }, radius, fill) {
  pen.beginPath();
  pen.arc(X, Y, radius, 0, turn);
  pen.fillStyle = fill;
  pen.fill();
}

/**
 * @param {Pen} pen @param {Point} centre @param {number} radius @param {number} width
 * @param {string | CanvasGradient} colour
 */
export function ring(pen, { X, Y }, radius, width, colour) {
  pen.beginPath();
  pen.arc(X, Y, radius, 0, turn);
  Object.assign(pen, { lineWidth: width, strokeStyle: colour });
  pen.stroke();
}

/**
 * Strokes a path. One point makes a dot.
 * @param {Pen} pen @param {Point[]} points @param {number} width @param {string} colour
 */
export function line(pen, points, width, colour) {
  const [first] = points;
  if (first && points.length === 1) {
    disc(pen, first, width / 2, colour);
    return;
  }
  pen.beginPath();
  for (const { X, Y } of points) pen.lineTo(X, Y);
  Object.assign(pen, { lineWidth: width, strokeStyle: colour });
  pen.stroke();
}

/** @param {Pen} pen @param {Point[]} points @param {string | CanvasGradient} fill */
export function polygon(pen, points, fill) {
  pen.beginPath();
  for (const { X, Y } of points) pen.lineTo(X, Y);
  pen.closePath();
  pen.fillStyle = fill;
  pen.fill();
}

/** @param {CanvasGradient} gradient @param {[offset: number, colour: string][]} stops */
export function shade(gradient, ...stops) {
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  return gradient;
}

/** Returns a sprite of a soft spot. @param {string} colour As #rrggbb. */
export function glow(colour) {
  return sprite(64, (pen) => {
    const fade = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
    disc(pen, origin, 1, shade(fade, [0, colour], [0.35, `${colour}80`], [0.7, `${colour}1c`], [1, `${colour}00`]));
  });
}

/**
 * Writes centred text. Browsers round very small and very large fonts, so it is scaled from a middling one.
 * @param {Pen} pen @param {string} text @param {Point} centre @param {number} size @param {string} colour
 */
export function write(pen, text, { X, Y }, size, colour, outline = "") {
  pen.save();
  pen.transform(size / 40, 0, 0, size / 40, X, Y);
  Object.assign(pen, { font: `800 40px ${figureFont}`, textAlign: "center", fillStyle: colour });
  if (outline) {
    Object.assign(pen, { strokeStyle: outline, lineWidth: 8, lineJoin: "round" });
    pen.strokeText(text, 0, 14.5);
  }
  pen.fillText(text, 0, 14.5);
  pen.restore();
}
