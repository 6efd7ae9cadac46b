import { ease, item } from "./maths.js";

/** @import { Race } from "./race.js" */

/** How long a change of place takes to slide. */
export const slideTicks = 16;

/** Returns the lanes, leader first. Those that have touched the line are as they finished. @param {Race} race @param {number} tick */
export function orderAt(race, tick) {
  const home = race.finishes.filter(({ Tick }) => Tick <= tick).map(({ Lane }) => Lane);
  return [...home, ...race.view(tick).Order.filter((lane) => !home.includes(lane))];
}

/**
 * Returns where a lane's row is, in places with a fraction. Each change eases in, and those under way add up.
 * @param {Race} race @param {number} lane @param {number} tick
 */
export function slidingPlace(race, lane, tick) {
  const placeOn = (/** @type {number} */ whole) => race.view(whole).Order.indexOf(lane);
  const settled = Math.floor(tick) - slideTicks;
  let place = placeOn(settled);
  for (let whole = settled + 1; whole <= tick; whole++) {
    place += (placeOn(whole) - placeOn(whole - 1)) * ease(tick - whole, 0, slideTicks);
  }
  // A row snaps to its place as its marble touches the line, or a photo could hold it in mid-slide.
  const { Place, Tick } = item(race.finishes, race.placeOf(lane));
  return tick >= Tick ? Place : place;
}
