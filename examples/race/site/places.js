import { ease, mix } from "./maths.js";

/** @import { Race } from "./race.js" */
/** @import { Timeline } from "./timeline.js" */

/** Places can change on every bounce, which nobody could read. So they are taken this often, in the show's ticks. */
export const readingTicks = 16;
export const slideTicks = 10;

/**
 * Returns the lanes, leader first. Those that have touched the line are as they finished.
 * @param {Race} race @param {number} tick
 */
export function orderAt(race, tick) {
  const home = race.finishes.filter(({ Tick }) => Tick <= tick).map(({ Lane }) => Lane);
  return [...home, ...race.view(tick).Order.filter((lane) => !home.includes(lane))];
}

/**
 * Returns the board's rows, leader first. `at` is where a row is, in places, with a fraction while it slides.
 * @param {Race} race @param {Timeline} timeline @param {number} showTick
 */
export function rowsAt(race, timeline, showTick) {
  const reading = showTick - (showTick % readingTicks);
  const raceTick = timeline.raceTick(reading);
  const before = orderAt(race, timeline.raceTick(reading - readingTicks));
  return orderAt(race, raceTick).map((lane, place) => ({
    lane,
    at: mix(before.indexOf(lane), place, ease(showTick - reading, 0, slideTicks)),
    home: race.finishes.some(({ Lane, Tick }) => Lane === lane && Tick <= raceTick),
  }));
}
