// The camera is a function of the race's tick, so a seek shows what playing would have shown. It goes by nothing later
// than that tick, but for closing in on a photo finish, so the framing cannot tell who will win.

import { clamp, ease, item, mix } from "./maths.js";
import { grip } from "./timeline.js";

/** @import { Layout } from "./layout.js" */
/** @import { Race } from "./race.js" */
/** @import { Photo } from "./timeline.js" */
/** @import { Course } from "./types.js" */
/** @typedef {{ x: number, y: number, span: number }} Shot The view's centre and height, in millimetres. */

/** The cabinet reaches this far above the course, and to each side. */
export const [crown, rim] = [4300, 330];

/** The share of the way to its goal that each of two filters goes in a tick. Together they lag by 18 ticks. */
const follow = 0.1;
/** The camera makes up for its lag by aiming where a marble's speed would take it in so many ticks. */
const leadTicks = 15;
/** How far from the view's middle the leader is meant to be at most, and ever may be, as shares of the span. */
const [leaderAim, leaderLimit] = [0.27, 0.42];

/**
 * Returns the least and the greatest span at which marbles are large enough.
 * @param {Course} course @param {Layout} layout
 */
function spansOf(course, { view }) {
  const wholeWidth = (view.height * (course.Width + 2 * rim)) / view.width;
  const legible = (view.height * course.MarbleRadius) / 7.5; // a radius of so many pixels
  return {
    near: Math.max(wholeWidth, Math.min(8800, 0.9 * legible)),
    far: Math.max(wholeWidth, Math.min(12500, legible)),
  };
}

/** Shows the drum and the lanes. @param {Course} course @param {Layout} layout @returns {Shot} */
export function openingShot(course, layout) {
  const span = spansOf(course, layout).near;
  return { x: course.Width / 2, y: Math.max(span / 2 - crown - 150, 2000 - span / 2), span };
}

/** Follows the pack. It always holds the leader, and holds the backed marble too if both will fit. */
export class Camera {
  /** For each tick. @type {Shot[]} */
  #shots = [];

  /** @param {Race} race @param {number} backed A lane. @param {Layout} layout */
  constructor(race, backed, layout) {
    this.race = race;
    this.backed = backed;
    this.layout = layout;
    this.opening = openingShot(race.course, layout);
    let [rough, smooth] = [this.opening, this.opening];
    for (let tick = 0; tick <= race.ticks; tick++) {
      rough = blend(rough, this.#goal(tick), follow, follow / 3);
      smooth = blend(smooth, rough, follow, follow / 3);
      const front = Math.max(...race.view(tick).Y);
      smooth.y = Math.max(smooth.y, front - leaderLimit * smooth.span);
      this.#shots.push(smooth);
    }
  }

  /** @param {number} tick @param {Photo[]} photos Those to close in on. @returns {Shot} */
  shot(tick, photos) {
    const whole = Math.floor(tick);
    const following = blend(item(this.#shots, whole), item(this.#shots, Math.ceil(tick)), tick - whole);
    return photos.reduce((shot, photo) => blend(shot, this.#closeUp(photo), grip(photo, tick)), following);
  }

  /** @param {number} tick @returns {Shot} */
  #goal(tick) {
    const { race, layout, opening } = this;
    const { near, far } = spansOf(race.course, layout);
    const before = race.view(tick - leadTicks).Y;
    const depths = race.view(tick).Y.map((depth, lane) => depth + Math.max(depth - item(before, lane), 0));
    const ranked = depths.toSorted((a, b) => b - a);
    const front = item(ranked, 0);
    const rear = Math.min(item(depths, this.backed), item(ranked, ranked.length / 2));
    const span = clamp((front - rear) / (2 * leaderAim + 0.1), near, far);
    const middle = Math.max((front + rear) / 2 + 0.05 * span, front - leaderAim * span);
    const lowest = race.course.Height - 0.4 * span;
    const y = mix(opening.y, clamp(middle, opening.y, lowest), ease(tick, 0, race.startTick));
    return { x: opening.x, y, span };
  }

  /** Frames the line, and the two marbles that contest it. @param {Photo} photo @returns {Shot} */
  #closeUp({ place, raceTick }) {
    const { race, layout } = this;
    const first = race.position(item(race.finishes, place).Lane, raceTick);
    const second = race.position(item(race.finishes, place + 1).Lane, raceTick);
    const across = Math.abs(first.X - second.X) + 2800;
    const span = Math.max(Math.abs(first.Y - second.Y) + 3200, (across * layout.view.height) / layout.view.width);
    return { x: (first.X + second.X) / 2, y: (first.Y + second.Y) / 2 - 0.06 * span, span };
  }
}

/** @param {Shot} from @param {Shot} to @param {number} share @param {number} zoomShare @returns {Shot} */
function blend(from, to, share, zoomShare = share) {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), span: mix(from.span, to.span, zoomShare) };
}
