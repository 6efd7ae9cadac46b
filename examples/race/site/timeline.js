// The show's time. It is the race's, with a lane draw and a countdown before it, and with photo finishes drawn out.

import { ease, item, mix } from "./maths.js";

/** @import { Race } from "./race.js" */
/** @typedef {{ place: number, raceTick: number, marginSeconds: number }} Photo A close finish for a place. */

export const drawTicks = 90;
export const countTicks = 32; // for each number of the countdown
export const counts = 3;
/** The show's tick on which the gate opens. */
export const goTick = drawTicks + counts * countTicks;
export const stillTicks = 84;
/** After the race's end, in which the podium comes in. */
export const outroTicks = 54;

/** Returns the show's tick on which a lane gets its marble. @param {number} lane */
export const landingTick = (lane) => drawTicks - 4 - 6 * (7 - lane);

/** A marble's width or two, at the speed with which they finish. */
export const closeSeconds = 0.2;
/** Nothing shows that a finish will be close until this many of the race's ticks before it. */
export const warningTicks = 30;
const slowestSpeed = 0.2;

/**
 * Returns the finishes that are close and matter: the win, and the last paying place if the backed marble contests it.
 * They are the same whichever way it goes, so slow motion tells nothing of who is ahead.
 * @param {Race} race @param {number} backed A lane. @param {number} places How many pay.
 * @returns {Photo[]}
 */
export function photosOf(race, backed, places) {
  const contested = places > 1 && [places - 1, places].includes(race.placeOf(backed));
  return (contested ? [0, places - 1] : [0])
    .map((place) => ({
      place,
      raceTick: item(race.finishes, place).Tick,
      marginSeconds: race.seconds(place + 1) - race.seconds(place),
    }))
    .filter(({ marginSeconds }) => marginSeconds < closeSeconds);
}

/**
 * Returns how far a photo finish has taken over the show, from 0 to 1.
 * @param {Photo} photo @param {number} raceTick
 */
export function grip(photo, raceTick) {
  const after = raceTick - photo.raceTick;
  return ease(after, -warningTicks, -8) - ease(after, 2, 26);
}

/** Maps the show's ticks to the race's, and back. */
export class Timeline {
  /** Time runs evenly from each of these to the next. @type {{ show: number, race: number }[]} */
  #keys = [{ show: 0, race: 0 }];

  /** @param {Race} race @param {Photo[]} photos */
  constructor(race, photos) {
    this.photos = photos;
    const stills = photos.map(({ raceTick }) => raceTick);
    const wholeTicks = Array.from({ length: race.ticks }, (_, tick) => tick + 1);
    this.#extend(goTick - race.startTick, 0);
    for (const tick of [...new Set([...wholeTicks, ...stills])].sort((a, b) => a - b)) {
      // The record ends before the marbles are at rest, so it is brought gently to a stop.
      const slowness = Math.max(this.slowness(tick), ease(tick, race.ticks - 12, race.ticks));
      this.#extend((tick - this.#last.race) / mix(1, slowestSpeed, slowness), tick);
      if (stills.includes(tick)) this.#extend(stillTicks, tick);
    }
    this.ticks = Math.ceil(this.#last.show) + outroTicks;
  }

  /** Returns how deep the slow motion is, from 0 to 1. @param {number} raceTick */
  slowness(raceTick) {
    return Math.max(0, ...this.photos.map((photo) => grip(photo, raceTick) ** 2));
  }

  /** @param {number} showTick */
  raceTick(showTick) {
    return this.#convert(showTick, "show", "race");
  }

  /** Returns the first of the show's ticks at which the race has got so far. @param {number} raceTick */
  showTick(raceTick) {
    return this.#convert(raceTick, "race", "show");
  }

  /** Returns the still that is on the screen, if any, and for how many ticks it has been. @param {number} showTick */
  still(showTick) {
    return this.photos
      .map((photo) => ({ ...photo, age: showTick - this.showTick(photo.raceTick) }))
      .find(({ age }) => age >= 0 && age < stillTicks);
  }

  get #last() {
    return item(this.#keys, this.#keys.length - 1);
  }

  /** @param {number} showTicks @param {number} race */
  #extend(showTicks, race) {
    this.#keys.push({ show: this.#last.show + showTicks, race });
  }

  /** @param {number} tick @param {"show" | "race"} from @param {"show" | "race"} to */
  #convert(tick, from, to) {
    const next = this.#keys.findIndex((key) => key[from] >= tick);
    if (next === 0) return 0;
    if (next < 0) return this.#last[to];
    const [before, after] = [item(this.#keys, next - 1), item(this.#keys, next)];
    return mix(before[to], after[to], (tick - before[from]) / (after[from] - before[from]));
  }
}
