import { clamp } from "./maths.js";
import { landingTick } from "./timeline.js";

/** @import { Lens } from "./paint/lens.js" */
/** @import { Moment } from "./shell.js" */
/** @import { Show } from "./show.js" */
/** @import { Sounds } from "./sound.js" */

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * Sounds what has happened since the frame before.
 * @param {Sounds} sounds @param {Show} show @param {Moment} moment @param {Lens} lens
 */
export function playSoundtrack(sounds, { race, timeline, calls, backed }, { tick, since, seconds }, lens) {
  const panOf = (/** @type {number} */ x) => clamp((1.6 * (x - lens.shot.x)) / race.course.Width, -0.8, 0.8);
  const isDue = (/** @type {number} */ due) => since < due && due <= tick;
  for (const call of calls) {
    if (isDue(call.tick)) sounds.call(call, call.colour === race.colours[backed]);
  }
  for (const [lane, { X }] of race.course.Lanes.entries()) {
    if (isDue(landingTick(lane))) sounds.land(lane, panOf(X));
  }

  const [raceSince, raceTick] = [timeline.raceTick(since), timeline.raceTick(tick)];
  const hits = race.hitsBetween(raceSince, raceTick);
  const heard = hits.map((hit) => ({ hit, pan: panOf(hit.X), inView: lens.sees(hit.Y, 0) }));
  sounds.strike(heard, seconds, timeline.slowness(raceTick));

  const pace = tick > since ? (raceTick - raceSince) / (tick - since) : 0;
  const speeds = race.colours.map((_, lane) => race.speed(lane, raceTick));
  sounds.roll(pace * mean(speeds), panOf(mean(race.view(raceTick).X)));
}
