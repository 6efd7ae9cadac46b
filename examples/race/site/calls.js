// The commentary: what is called, and when.

import { item } from "./maths.js";
import { counts, countTicks, drawTicks, goTick, stillTicks, warningTicks } from "./timeline.js";

/** @import { Race } from "./race.js" */
/** @import { Timeline } from "./timeline.js" */

/**
 * @typedef {object} Call
 * @property {"draw" | "count" | "go" | "lead" | "close" | "photo" | "winner" | "home"} kind
 * @property {number} tick Of the show.
 * @property {number} ticks For which it stays, unless another comes.
 * @property {string} [colour] The marble that it is about.
 * @property {number} [figure] The countdown's number, or a place from 1.
 * @property {number} [marginSeconds]
 */

/** So soon after the start, a lead is not worth a call. */
const scrambleTicks = 90;
/** The call of a lead stays for at most so long, and goes soon after that lead is lost. */
const leadTicks = { most: 90, afterLoss: 14 };

/** The winner's call stays for at least so long, however soon the backed marble follows. */
const leastWinnerTicks = 50;

/** Returns a show's calls, in order. @param {Race} race @param {Timeline} timeline @param {number} backed A lane. */
export function callsOf(race, timeline, backed) {
  /** @type {Call[]} */
  const calls = [{ kind: "draw", tick: 1, ticks: drawTicks - 1 }];
  for (let figure = counts; figure > 0; figure--) {
    calls.push({ kind: "count", tick: goTick - figure * countTicks, ticks: countTicks, figure });
  }
  calls.push({ kind: "go", tick: goTick, ticks: 36 });

  const warnings = timeline.photos.map(({ raceTick }) => raceTick - warningTicks / 2);
  const runIn = Math.min(item(race.finishes, 0).Tick, ...warnings);
  for (const { tick, Lane } of race.leads.filter(({ tick }) => tick > race.startTick + scrambleTicks && tick < runIn)) {
    const held = race.views.slice(tick, tick + leadTicks.most).findIndex(({ Order }) => Order[0] !== Lane);
    const ticks = held < 0 ? leadTicks.most : held + leadTicks.afterLoss;
    calls.push({ kind: "lead", tick: timeline.showTick(tick), ticks, colour: item(race.colours, Lane) });
  }
  for (const { Lane, Place, Tick } of race.finishes) {
    const finish = { tick: timeline.showTick(Tick), colour: item(race.colours, Lane), figure: Place + 1 };
    const photo = timeline.photos.find(({ place }) => place === Place);
    if (photo) {
      // A second warning waits for the first photo to be over.
      const earliest = Math.max(...calls.map(({ kind, tick, ticks }) => (kind === "photo" ? tick + ticks : 0)));
      const tick = Math.max(timeline.showTick(Tick - warningTicks / 2), earliest);
      calls.push({ kind: "close", tick, ticks: finish.tick - tick });
      calls.push({ kind: "photo", ...finish, ticks: stillTicks, marginSeconds: photo.marginSeconds });
    } else if (Place === 0) {
      calls.push({ kind: "winner", ...finish, ticks: 100 });
    } else if (Lane === backed) {
      const earliest = timeline.showTick(item(race.finishes, 0).Tick) + leastWinnerTicks;
      calls.push({ kind: "home", ...finish, tick: Math.max(finish.tick, earliest), ticks: 100 });
    }
  }
  return calls.sort((a, b) => a.tick - b.tick);
}

/**
 * Returns the call that is on the screen at one of the show's ticks, if any.
 * @param {Call[]} calls @param {number} tick
 */
export function callAt(calls, tick) {
  const call = calls.findLast((each) => each.tick <= tick);
  return call && tick < call.tick + call.ticks ? call : undefined;
}
