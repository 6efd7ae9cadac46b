import { crown } from "../camera.js";
import { item } from "../maths.js";
import { Backdrop } from "./backdrop.js";
import { Cabinet } from "./cabinet.js";
import { Drum } from "./drum.js";
import { Sparks } from "./effects.js";
import { Lens } from "./lens.js";
import { Machines, placed, reachOf } from "./machines.js";
import { paintMarker } from "./overlays.js";
import { glow, stamp } from "./pen.js";
import { Solids } from "./solids.js";

/** @import { Shot } from "../camera.js" */
/** @import { Layout } from "../layout.js" */
/** @import { Piece, Point, Rules, Shell } from "../types.js" */
/** @import { Marble } from "./marbles.js" */
/** @typedef {{ marble: Marble, centre: Point, roll: number }} Runner A marble, where it is. */

/**
 * @typedef {object} Tableau All that stands on the course in one frame.
 * @property {number} showTick
 * @property {number[]} partAngles
 * @property {boolean} gateShut
 * @property {Runner[]} runners
 * @property {() => void} [paintWakes] Paints what lies just behind the marbles.
 */

/** Shadows and girders reach this far beyond a solid. */
const overhang = 900;
/** The backdrop scrolls as if the camera always had this span, so that a zoom does not move it. */
const usualSpan = 11_000;

/** Paints a course and its marbles, from the back to the front. */
export class Picture {
  #backdrop = new Backdrop();
  #machines = new Machines();
  #solids = new Solids();
  #shadow = glow("#00060a");
  /** The clock of what moves by itself. */
  seconds = 0;
  sparks = new Sparks();

  /** @param {Shell} shell @param {Rules} rules */
  constructor(shell, { course, colours }) {
    this.shell = shell;
    this.canvas = shell.canvas();
    shell.element.append(this.#backdrop.element);
    this.course = course;
    this.cabinet = new Cabinet(course);
    this.drum = new Drum(course, colours);
  }

  /** Begins a frame. @param {number} seconds Since the last. @param {number} showTick */
  advance(seconds, showTick) {
    const still = this.shell.reducedMotion;
    if (!still) this.seconds += seconds;
    this.drum.turnTo(this.seconds, still ? 0 : showTick);
  }

  /** @param {Shot} shot @param {Layout} layout @param {Tableau} tableau */
  paint(shot, layout, tableau) {
    const { canvas, cabinet } = this;
    const [pen, lens] = [canvas.context, new Lens(shot, layout.view, canvas)];
    this.#paintDistance(lens, layout);
    lens.look(pen, () => {
      cabinet.paintInlay(pen, lens);
      if (lens.sees(0, crown)) this.drum.paint(pen, tableau.showTick);
      this.#paintCourse(lens, tableau);
      cabinet.paintFrame(pen, lens, 2.5 * this.seconds);
      for (const { marble, centre, roll } of tableau.runners) {
        if (lens.sees(centre.Y, overhang)) marble.paint(pen, centre, this.course.MarbleRadius, roll);
      }
    });
    return lens;
  }

  /** @param {Lens} lens @param {Layout} layout @param {Runner} backed */
  mark(lens, layout, backed) {
    paintMarker(this.canvas.context, lens, layout.view, backed, this.course.MarbleRadius, this.shell.text("race.you"));
  }

  /** Paints what is large and soft, and so needs few pixels. @param {Lens} lens @param {Layout} layout */
  #paintDistance(lens, layout) {
    const [backdrop, { theme, reducedMotion }] = [this.#backdrop, this.shell];
    const travel = reducedMotion ? 0 : (lens.shot.y * layout.view.height) / usualSpan;
    backdrop.prepare(lens);
    // The wheels are painted for our own background, so on a theme's they are only a watermark.
    if (!theme.images.backdrop) backdrop.paint(lens, this.seconds, travel, theme.colours.background ? 0.08 : 1);
    lens.look(backdrop.pen, () => this.cabinet.paintGlass(backdrop.pen, lens));
  }

  /** @param {Lens} lens @param {Tableau} tableau */
  #paintCourse(lens, { partAngles, gateShut, runners, paintWakes }) {
    const [pen, { Pieces, Parts, MarbleRadius }] = [this.canvas.context, this.course];
    const parts = Parts.map((part, index) => ({ part, angle: item(partAngles, index) })).filter(({ part }) =>
      lens.sees(part.Pivot.Y, 1.3 * reachOf(part) + overhang),
    );
    const pieces = [
      ...Pieces.filter((piece) => (gateShut || piece.Kind !== "gate") && isInView(piece, lens)),
      ...parts.flatMap(({ part, angle }) => placed(part, angle)),
    ];
    for (const { part, angle } of parts) this.#machines.paintWorks(pen, lens, part, angle);
    for (const piece of pieces) {
      if (piece.Kind === "ramp" || piece.Kind === "funnel") this.#machines.paintGirder(pen, lens, piece);
    }
    this.#solids.paintDepth(pen, lens, pieces);
    for (const { marble, centre } of runners) {
      const { X, Y } = lens.behind(centre);
      stamp(pen, this.#shadow, { X: X + 90, Y: Y + 130 }, 1.5 * MarbleRadius);
      pen.globalAlpha = 0.5;
      stamp(pen, marble.halo, centre, 2.3 * MarbleRadius);
      pen.globalAlpha = 1;
    }
    paintWakes?.();
    this.#solids.paintFaces(pen, pieces);
    for (const { part } of parts) this.#machines.paintHub(pen, part);
  }
}

/** @param {Piece} piece @param {Lens} lens */
function isInView({ Points, Radius }, lens) {
  const depths = Points.map(({ Y }) => Y);
  const [top, bottom] = [Math.min(...depths), Math.max(...depths)];
  return lens.sees((top + bottom) / 2, (bottom - top) / 2 + Radius + overhang);
}
