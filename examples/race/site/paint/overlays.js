// What is drawn over the picture, in pixels: the player's marker, the map and a photo's frame.

import { clamp, ease, item } from "../maths.js";
import { disc, figureFont, line, polygon, ring, shade, write } from "./pen.js";

/** @import { Box, Course, Point } from "../types.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Runner } from "./picture.js" */

const ink = "#06141a";
const tagSize = (/** @type {number} */ radius) => clamp(0.6 * radius, 11, 16);

/**
 * Rings and labels the backed marble. If it is out of view, it is shown at the edge, with a pointer towards it.
 * @param {Pen} pen @param {Lens} lens @param {Box} view
 * @param {Runner} runner @param {number} marbleRadius @param {string} label
 */
export function paintMarker(pen, lens, view, { centre, marble, roll }, marbleRadius, label) {
  const at = lens.onCanvas(centre);
  const size = tagSize(marbleRadius * lens.scale);
  const inView = at.Y > view.y && at.Y < view.y + view.height && at.X > view.x && at.X < view.x + view.width;
  const radius = inView ? marbleRadius * lens.scale : size;
  const margin = inView ? 0 : radius + 16;
  const spot = {
    X: clamp(at.X, view.x + margin, view.x + view.width - margin),
    Y: clamp(at.Y, view.y + margin, view.y + view.height - margin),
  };
  if (!inView) {
    pen.save();
    pen.translate(spot.X, spot.Y);
    pen.rotate(Math.atan2(at.Y - spot.Y, at.X - spot.X));
    polygon(
      pen,
      [
        { X: radius + 14, Y: 0 },
        { X: radius + 2, Y: -9 },
        { X: radius + 2, Y: 9 },
      ],
      "#ffffff",
    );
    pen.restore();
    disc(pen, spot, radius + 4, ink);
    marble.paint(pen, spot, radius, roll);
  }
  const above = spot.Y - radius - 2.6 * size > view.y && (inView || at.Y > spot.Y);
  paintTag(pen, { centre: spot, radius }, label, above ? -1 : 1);
}

/**
 * Rings a marble, and labels it.
 * @param {Pen} pen @param {{ centre: Point, radius: number }} marble @param {string} label @param {number} side -1 is above it.
 */
export function paintTag(pen, { centre, radius }, label, side) {
  const size = tagSize(radius);
  const tip = { X: centre.X, Y: centre.Y + side * (radius + 5) };
  const tag = { X: centre.X, Y: tip.Y + side * 1.1 * size };
  ring(pen, centre, radius + 3.5, 2, "#ffffff");
  pen.font = `800 ${size}px ${figureFont}`;
  const width = pen.measureText(label).width + size;
  polygon(pen, [tip, { X: tag.X - 0.7 * size, Y: tag.Y }, { X: tag.X + 0.7 * size, Y: tag.Y }], "#ffffff");
  pen.beginPath();
  pen.roundRect(tag.X - width / 2, tag.Y - 0.68 * size, width, 1.36 * size, size);
  pen.fill();
  write(pen, label, tag, size, ink);
}

/**
 * Paints the whole course in small, with the part that is in view and every marble.
 * @param {Pen} pen @param {Lens} lens @param {Box} box @param {Course} course @param {Runner[]} runners The backed one last.
 */
export function paintMap(pen, lens, box, course, runners) {
  const small = (/** @type {Point} */ { X, Y }) => ({
    X: box.x + (box.width * X) / course.Width,
    Y: box.y + box.height * clamp(Y / course.Height, 0, 1),
  });
  const detailed = box.width > 24;
  const pad = detailed ? 7 : 2;
  pen.beginPath();
  pen.roundRect(box.x - pad, box.y - 7, box.width + 2 * pad, box.height + 14, 8);
  Object.assign(pen, { fillStyle: `${ink}d8`, strokeStyle: "#e2b56a55", lineWidth: 1 });
  pen.fill();
  pen.stroke();
  const [top, bottom] = [small({ X: 0, Y: lens.top }), small({ X: 0, Y: lens.bottom })];
  pen.fillStyle = "#bfeeff24";
  pen.fillRect(box.x - pad, top.Y, box.width + 2 * pad, bottom.Y - top.Y);

  if (detailed) {
    for (const { Points } of course.Pieces.filter(({ Kind }) => Kind !== "wall")) {
      line(pen, Points.map(small), Points.length > 1 ? 1.2 : 2.2, "#c99a4ab0");
    }
    for (const { Pivot } of course.Parts) ring(pen, small(Pivot), 0.08 * box.width, 1.2, "#9db2c2a0");
  }
  const flag = small(course.Finish.From);
  for (let square = 0; square < 6; square++) {
    pen.fillStyle = square % 2 === 0 ? "#ffffff" : ink;
    pen.fillRect((detailed ? flag.X : box.x) + 3 * Math.floor(square / 3), flag.Y - 3 * (square % 3) - 3, 3, 3);
  }
  const radius = detailed ? Math.max(0.05 * box.width, 3) : 3;
  for (const { centre, marble } of runners) disc(pen, small(centre), radius, marble.tint);
  ring(pen, small(item(runners, runners.length - 1).centre), radius + 2, 1.6, "#ffffff");
}

/** Darkens the edges, as slow motion sets in. @param {Pen} pen @param {Lens} lens @param {number} depth From 0 to 1. */
export function paintVignette(pen, { width, height }, depth) {
  const [x, y, reach] = [width / 2, height / 2, Math.hypot(width, height) / 2];
  const dusk = pen.createRadialGradient(x, y, 0.3 * reach, x, y, reach);
  pen.fillStyle = shade(dusk, [0, "#00060a00"], [1, `rgb(0 6 10 / ${0.75 * depth})`]);
  pen.fillRect(0, 0, width, height);
}

/**
 * Makes a print of the picture, with a hairline on the finish.
 * @param {Pen} pen @param {Lens} lens @param {Box} view @param {Course} course @param {number} flashTicks The flash's age.
 */
export function paintPhoto(pen, lens, view, { Finish }, flashTicks) {
  const inset = 0.035 * Math.min(view.width, view.height);
  const frame = new Path2D();
  frame.roundRect(view.x + inset, view.y + inset, view.width - 2 * inset, view.height - 2 * inset, 4);
  pen.save();
  pen.clip(frame);
  line(pen, [lens.onCanvas(Finish.From), lens.onCanvas(Finish.To)], 2.5, "#ff3b4e");
  pen.restore();
  const surround = new Path2D(frame);
  surround.rect(0, 0, lens.width, lens.height);
  pen.fillStyle = "#02090db0";
  pen.fill(surround, "evenodd");
  Object.assign(pen, { strokeStyle: "#f4ecd8", lineWidth: Math.max(0.4 * inset, 3) });
  pen.stroke(frame);
  pen.fillStyle = `rgb(255 250 235 / ${0.55 * (1 - ease(flashTicks, 0, 16))})`;
  pen.fill(frame);
}
