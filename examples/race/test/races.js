// Made-up races, for testing the page's logic with no physics.

import { scatter } from "../site/maths.js";
import { Race } from "../site/race.js";

const colours = ["red", "orange", "yellow", "green", "cyan", "blue", "purple", "white"];
const lanes = [...colours.keys()];
const [startTick, top, line] = [30, 1000, 46_000];
const course = { Width: 9000, Height: 48_000, MarbleRadius: 300, Parts: [] };

/**
 * Returns a race in which each lane reaches the line on its given tick. The marbles surge and stall on the way, and
 * until `partingTick` they run the same however it ends.
 */
export function raceOf(finishTicks, partingTick = 600) {
  const early = (lane, tick) => top + 40 * tick + 900 * (1 - Math.cos(tick / (20 + 15 * scatter(lane))));
  const depth = (lane, tick) => {
    if (tick <= partingTick) return early(lane, Math.max(tick - startTick, 0));
    const [from, share] = [depth(lane, partingTick), (tick - partingTick) / (finishTicks[lane] - partingTick)];
    return Math.min(from + (line - from) * share, line + 1000);
  };
  const finishers = lanes.toSorted((a, b) => finishTicks[a] - finishTicks[b]);
  const views = Array.from({ length: Math.ceil(Math.max(...finishTicks)) + 31 }, (_, tick) => {
    const Y = lanes.map((lane) => depth(lane, tick));
    const home = finishers.filter((lane) => finishTicks[lane] <= tick);
    const running = lanes.filter((lane) => !home.includes(lane)).sort((a, b) => Y[b] - Y[a]);
    return { X: lanes.map((lane) => 1000 * (lane + 1)), Y, Angle: Y, Parts: [], Order: [...home, ...running] };
  });
  const pulses = finishers.map((Lane, Place) => {
    return { Kind: "finish", Lane, Place, Tick: finishTicks[Lane], tick: Math.ceil(finishTicks[Lane]) };
  });
  return new Race({ Course: course, Colours: colours, StartTick: startTick }, views, pulses);
}

export const clearRace = raceOf([1000.5, 1040, 1080, 1120, 1160, 1200, 1240, 1400]);
/** Lanes 0 and 1 contest the win, and lanes 2 and 3 third place. */
export const closeRace = raceOf([1000.5, 1006.5, 1020.25, 1023.25, 1100, 1140, 1180, 1220]);

/** Returns the ticks from one to another, at a step. */
export const ticksFrom = (from, to, step = 1) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);
