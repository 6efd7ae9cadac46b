// The case in which the course stands. No marble can touch any of it: it is behind them, or beyond the walls.

import { crown, rim } from "../camera.js";
import { ease, mix, turn } from "../maths.js";
import { disc, glow, line, shade, stamp } from "./pen.js";

/** @import { Course } from "../types.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Pen } from "./pen.js" */

const inlay = "#e2b56a";
const lampPitch = 1500;

export class Cabinet {
  #lamp = glow("#ffcf87");
  #outline = new Path2D();

  /** @param {Course} course */
  constructor(course) {
    this.course = course;
    const { Width, Height } = course;
    this.#outline.ellipse(Width / 2, 0, Width / 2 + rim / 2, crown - rim, 0, turn / 2, turn);
    this.#outline.lineTo(Width + rim / 2, Height);
    this.#outline.lineTo(-rim / 2, Height);
    this.#outline.closePath();
  }

  /** Paints the backboard, which is smoked glass. @param {Pen} pen @param {Lens} lens */
  paintGlass(pen, lens) {
    const { Width, Height } = this.course;
    const glass = pen.createLinearGradient(0, 0, Width, 0);
    const hue = mix(188, 226, ease(lens.shot.y, 0, Height)); // night falls as the race goes on
    const [edge, middle] = [`hsl(${hue} 70% 7% / 0.92)`, `hsl(${hue} 58% 21% / 0.8)`];
    pen.fillStyle = shade(glass, [0, edge], [0.35, middle], [0.65, middle], [1, edge]);
    pen.fill(this.#outline);
  }

  /** Paints the gilding on the backboard, and the finish. @param {Pen} pen @param {Lens} lens */
  paintInlay(pen, lens) {
    const { Width, Height } = this.course;
    if (lens.sees(0, crown)) this.#sunburst(pen);

    const pitch = Width / 6;
    pen.beginPath();
    for (
      let row = Math.max(Math.floor(lens.top / pitch), 1);
      row * pitch < Math.min(lens.bottom + pitch, Height);
      row++
    ) {
      // Scales, as on an Art Deco screen.
      for (let column = (row % 2) / 2; column <= 3; column++) {
        const [from, to] = [column === 0 ? 0.75 : 0.5, column === 3 ? 0.75 : 1];
        for (const radius of [pitch, 0.86 * pitch]) {
          const [X, Y] = [2 * column * pitch, (row + 1) * pitch];
          pen.moveTo(X + radius * Math.cos(from * turn), Y + radius * Math.sin(from * turn));
          pen.arc(X, Y, radius, from * turn, to * turn);
        }
      }
    }
    Object.assign(pen, { lineWidth: 22, strokeStyle: `${inlay}14` });
    pen.stroke();
    this.#finish(pen, lens);
  }

  /**
   * Paints the frame, its lamps and the plinth.
   * @param {Pen} pen @param {Lens} lens @param {number} chase How far the lamps' pattern has run.
   */
  paintFrame(pen, lens, chase) {
    const { Width, Height } = this.course;
    // The walls are the frame's inner edge, so this lies wholly outside them.
    const frame = new Path2D();
    frame.moveTo(-rim / 2, Math.min(Height, lens.bottom + rim));
    frame.ellipse(Width / 2, 0, Width / 2 + rim / 2, crown - rim, 0, turn / 2, turn);
    frame.lineTo(Width + rim / 2, Math.min(Height, Math.max(lens.bottom + rim, 0)));
    for (const [width, colour] of /** @type {const} */ ([
      [rim, "#4a3010"],
      [rim - 50, "#c99a4a"],
      [rim - 130, "#1c140c"],
    ])) {
      Object.assign(pen, { lineWidth: width, strokeStyle: colour });
      pen.stroke(frame);
    }

    const lamps = [];
    for (let step = 1; step < 12; step++) {
      const angle = (turn * step) / 24;
      const X = Width / 2 + (Width / 2 + rim / 2) * Math.cos(angle);
      lamps.push({ X, Y: -(crown - rim) * Math.sin(angle), order: Math.abs(step - 6) - 6 });
    }
    for (let order = 0; order * lampPitch < Height; order++) {
      for (const X of [-rim / 2, Width + rim / 2]) lamps.push({ X, Y: order * lampPitch, order });
    }
    for (const lamp of lamps.filter(({ Y }) => lens.sees(Y, 700))) {
      const brightness = 0.5 + 0.5 * Math.cos((turn * (lamp.order - chase)) / 4);
      pen.globalAlpha = 0.2 + 0.4 * brightness;
      stamp(pen, this.#lamp, lamp, 420);
      pen.globalAlpha = 0.6 + 0.4 * brightness;
      disc(pen, lamp, 62, "#fff3d6");
    }
    pen.globalAlpha = 1;
    if (lens.bottom > Height) this.#plinth(pen, lens);
  }

  /** @param {Pen} pen */
  #sunburst(pen) {
    const { Width } = this.course;
    pen.beginPath();
    for (let ray = 0; ray < 24; ray += 2) {
      pen.moveTo(Width / 2, 0);
      pen.ellipse(Width / 2, 0, Width / 2, crown - rim, 0, (turn * (ray + 24.5)) / 48, (turn * (ray + 25.5)) / 48);
    }
    pen.fillStyle = `${inlay}1a`;
    pen.fill();
  }

  /** The chequers begin exactly at the line. @param {Pen} pen @param {Lens} lens */
  #finish(pen, lens) {
    const { From, To } = this.course.Finish;
    const length = Math.hypot(To.X - From.X, To.Y - From.Y);
    if (!lens.sees(From.Y, length + 1000)) return;
    const squares = Math.round(length / 220);
    const side = length / squares;
    pen.save();
    pen.translate(From.X, From.Y);
    pen.rotate(Math.atan2(To.Y - From.Y, To.X - From.X));
    for (let square = 0; square < 3 * squares; square++) {
      const [along, across] = [Math.floor(square / 3), square % 3];
      pen.fillStyle = (along + across) % 2 === 0 ? "#f4ecd8a0" : "#06141ac0";
      pen.fillRect(along * side, across * side, side, side);
    }
    pen.restore();
    line(pen, [From, To], 24, "#fff6dc");
  }

  /** @param {Pen} pen @param {Lens} lens */
  #plinth(pen, lens) {
    const { Width, Height } = this.course;
    const [left, across] = [-2 * rim, Width + 4 * rim];
    pen.fillStyle = shade(pen.createLinearGradient(0, Height, 0, Height + 3500), [0, "#2e1c10"], [1, "#0d0906"]);
    pen.fillRect(left, Height, across, lens.bottom - Height);
    const moulding = pen.createLinearGradient(0, Height, 0, Height + 240);
    pen.fillStyle = shade(moulding, [0, "#ffe9b0"], [0.35, "#c99a4a"], [1, "#4a3010"]);
    pen.fillRect(left - 120, Height, across + 240, 240);
    pen.fillStyle = `${inlay}28`;
    for (let flute = left + 150; flute < left + across - 100; flute += 300) pen.fillRect(flute, Height + 420, 50, 3000);
  }
}
