/** @typedef {{ rows: number, peg: number, ball: number }} Sizes The Rules of maths.go. */
/** @typedef {{ X: number, Y: number }} Point */
/** @typedef {{ Row: number, Place: number }} Touch */

/** Paints the pegs, the slots and the ball, in the physics' metres. */
export class Board {
  /** How brightly each touched peg or slot still glows, from 1 down. @type {Map<string, number>} */
  #glows = new Map();
  #fit = { stretch: 1, em: 0.48 }; // a small board is drawn wider, with larger figures, so that they can be read

  /** @param {import("./shell.js").Shell} shell @param {Sizes} sizes */
  constructor(shell, sizes) {
    this.canvas = shell.canvas();
    this.shell = shell;
    this.sizes = sizes;
  }

  /** @param {Touch} touch */
  light({ Row, Place }) {
    this.#glows.set(`${Row} ${Place}`, 1);
  }

  /** @param {readonly number[]} payouts @param {number} seconds @param {Point[]} trail The ball, and its wake. */
  draw(payouts, seconds, trail) {
    const [{ context: pen, width, height }, { rows, peg, ball }] = [this.canvas, this.sizes];
    const { panel, dim, accent: ballColour = "#ff5ca0" } = this.shell.theme.colours;
    for (const [key, glow] of this.#glows) this.#glows.set(key, Math.max(glow - 2 * seconds, 0));
    const scale = Math.min(width, height - 8) / (rows + 2.4);
    this.#fit = { stretch: Math.max(Math.min(width / (rows + 1.3), 24) / scale, 1), em: Math.max(11 / scale, 0.48) };
    pen.transform(scale, 0, 0, scale, width / 2, 1.6 * scale + (height - 8 - (rows + 2.4) * scale) / 2);
    const edge = this.#fit.stretch * (rows / 2 + 1.2);
    pen.fillStyle = panel ?? "hsl(245 45% 50% / 0.12)";
    pen.fill(new Path2D(`M-1 -1.5 h2 L${edge} ${rows - 0.4} H${-edge}`));
    for (let row = 0; row < rows; row++) {
      for (let place = 0; place < row + 3; place++) {
        const [centre, glow] = [{ X: place - row / 2 - 1, Y: row }, this.#glows.get(`${row} ${place}`) ?? 0];
        if (glow > 0) this.#disc(centre, 0.42 - 0.25 * glow, `rgb(125 220 255 / ${0.6 * glow})`);
        this.#disc(centre, peg / 1000, dim ?? `hsl(215 60% ${74 + 26 * glow}%)`);
        if (row === rows - 1) pen.fillRect(this.#fit.stretch * centre.X - 0.03, row, 0.06, 0.78); // a slot's wall
      }
    }
    const landed = trail[0] && trail[0].Y > rows - 0.5 ? Math.round(trail[0].X + rows / 2) : -1;
    for (const [ago, point] of (landed < 0 ? trail : trail.slice(0, 1)).entries()) {
      this.#disc(point, (ball / 1000) * (1 - ago / 9), ago > 0 ? `${ballColour}24` : ballColour); // a faint wake
    }
    for (const [slot, payout] of payouts.entries()) this.#slot(slot, payout, slot === landed);
    pen.scale(this.#fit.stretch, 1); // which leaves the pen in the physics' own coordinates
  }

  /** @param {number} slot @param {number} payout @param {boolean} won */
  #slot(slot, payout, won) {
    const [pen, { rows }, { stretch, em }] = [this.canvas.context, this.sizes, this.#fit];
    const [x, top] = [slot - rows / 2, rows - 0.22 + 0.25 * (this.#glows.get(`${rows} ${slot}`) ?? 0) ** 2];
    pen.fillStyle = won ? "white" : `hsl(${52 - (100 * Math.abs(x)) / rows} 95% 60%)`;
    pen.beginPath();
    pen.roundRect(stretch * (x - 0.47), top, stretch * 0.94, em + 0.32, 0.16);
    pen.fill();
    Object.assign(pen, { fillStyle: "#1b1030", font: `bold ${em}px system-ui`, textAlign: "center" });
    pen.fillText(this.shell.format.number(payout / 100), stretch * x, top + 0.16 + 0.85 * em, stretch * 0.88);
  }

  /** @param {Point} centre @param {number} radius @param {string} colour */
  #disc({ X, Y }, radius, colour) {
    const pen = this.canvas.context;
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(this.#fit.stretch * X, Y, Math.sqrt(this.#fit.stretch) * radius, 0, 2 * Math.PI);
    pen.fill();
  }
}
