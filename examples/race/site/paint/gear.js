import { turn } from "../maths.js";
import { around, disc, line, origin, polygon, ring, shade, sprite } from "./pen.js";

/**
 * Returns a sprite of a clock's wheel.
 * @param {{ pixels: number, teeth: number, spokes: number, light: string, dark: string }} style
 */
export function gear({ pixels, teeth, spokes, light, dark }) {
  return sprite(pixels, (pen) => {
    const root = 1 - 3.6 / teeth;
    const metal = shade(pen.createRadialGradient(0, 0, 0, 0, 0, 1), [0, light], [0.55, dark], [1, light]);
    for (let tooth = 0; tooth < teeth; tooth++) {
      const at = (/** @type {number} */ radius, /** @type {number} */ share) =>
        around(origin, radius, (turn * (tooth + share)) / teeth);
      polygon(pen, [at(root - 0.02, -0.3), at(0.99, -0.14), at(0.99, 0.14), at(root - 0.02, 0.3)], metal);
    }
    for (let spoke = 0; spoke < spokes; spoke++) {
      const angle = (turn * spoke) / spokes;
      const [hub, tip] = [0.6, 0.045];
      const corners = [around(origin, 0.15, angle - hub), around(origin, root - 0.05, angle - tip)];
      polygon(pen, [...corners, around(origin, root - 0.05, angle + tip), around(origin, 0.15, angle + hub)], metal);
      line(pen, [around(origin, 0.26, angle), around(origin, root - 0.2, angle)], 0.012, light);
    }
    ring(pen, origin, root - 0.06, 0.13, metal);
    ring(pen, origin, root - 0.07, 0.012, dark);
    disc(pen, origin, 0.2, metal);
    ring(pen, origin, 0.12, 0.025, dark);
  });
}
