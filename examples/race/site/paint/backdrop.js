// The works of a great clock, far behind the course.

import { scatter } from "../maths.js";
import { gear } from "./gear.js";
import { glow, penOf, stamp } from "./pen.js";

/** @import { Lens } from "./lens.js" */

/** It has a canvas of its own, with at most this many pixels each way. That is cheap, and puts it out of focus. */
const mostPixels = 560;

export class Backdrop {
  element = Object.assign(document.createElement("canvas"), { className: "backdrop", ariaHidden: "true" });
  pen = penOf(this.element);
  /** `pace` is a layer's share of the camera's movement. */
  #layers = [
    { pace: 0.16, radius: 0.36, wheel: gear({ pixels: 128, teeth: 30, spokes: 6, light: "#10303c", dark: "#0c2530" }) },
    { pace: 0.38, radius: 0.23, wheel: gear({ pixels: 256, teeth: 24, spokes: 5, light: "#1f4a52", dark: "#143640" }) },
  ];
  #mote = glow("#ffc978");

  /** Sizes and clears it, to be drawn on in CSS pixels. @param {Lens} lens */
  prepare({ width, height }) {
    const { pen, element } = this;
    const density = Math.min(mostPixels / Math.max(width, height), 0.6);
    const [across, down] = [Math.ceil(width * density), Math.ceil(height * density)];
    if (element.width !== across || element.height !== down) Object.assign(element, { width: across, height: down });
    pen.setTransform(across / width, 0, 0, down / height, 0, 0);
    pen.clearRect(0, 0, width, height);
  }

  /**
   * @param {Lens} lens @param {number} seconds By which the wheels turn.
   * @param {number} travel The camera's, in pixels. @param {number} opacity
   */
  paint({ width, height }, seconds, travel, opacity) {
    const { pen } = this;
    pen.globalAlpha = opacity;
    const size = Math.max(height, 0.5 * width);
    for (const [layer, { pace, radius, wheel }] of this.#layers.entries()) {
      const [reach, scrolled] = [radius * size, pace * travel];
      // Each side has a train of wheels that zigzags down it, so that each one meshes with the next.
      const [drop, stagger] = [1.62 * reach, 0.46 * reach];
      const inset = layer === 0 ? 0.17 * width : 0.05 * width;
      for (let row = Math.ceil((scrolled - reach) / drop - 0.5); row * drop < scrolled + height + reach; row++) {
        const sense = row % 2 === 0 ? 1 : -1;
        const [X, Y] = [inset + sense * stagger, row * drop - scrolled];
        const angle = sense * (0.05 + 0.05 * layer) * seconds + 0.06;
        stamp(pen, wheel, { X, Y }, reach, angle);
        stamp(pen, wheel, { X: width - X, Y: Y + drop / 2 }, reach, -angle);
      }
    }
    for (let mote = 0; mote < 22; mote++) {
      const nearness = scatter(mote + 0.5);
      const fall = scatter(mote + 0.25) - (0.4 + 0.4 * nearness) * (travel / height) - 0.012 * seconds;
      const centre = { X: width * scatter(mote), Y: (1.1 * (fall - Math.floor(fall)) - 0.05) * height };
      pen.globalAlpha = 0.4 - 0.28 * nearness;
      stamp(pen, this.#mote, centre, size * (0.004 + 0.018 * nearness ** 2));
    }
    pen.globalAlpha = 1;
  }
}
