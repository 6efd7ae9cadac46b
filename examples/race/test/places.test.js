import assert from "node:assert/strict";
import { test } from "node:test";
import { orderAt, readingTicks, rowsAt, slideTicks } from "../site/places.js";
import { outroTicks, photosOf, Timeline } from "../site/timeline.js";
import { closeRace, raceOf, ticksFrom } from "./races.js";

const timeline = new Timeline(closeRace, photosOf(closeRace, 2, 3));
const rows = (tick) => rowsAt(closeRace, timeline, tick);

test("a row slides without a jump, and then rests in its marble's place", () => {
  const where = (tick) => rows(tick).find(({ lane }) => lane === 4).at;
  const path = ticksFrom(200, 800, 0.5).map(where);
  assert.ok(path.some((at) => !Number.isInteger(at)));
  assert.ok(path.slice(1).every((at, index) => Math.abs(at - path[index]) < 0.5));
  for (const tick of ticksFrom(12 * readingTicks, 800, readingTicks)) {
    assert.equal(where(tick + slideTicks), orderAt(closeRace, timeline.raceTick(tick)).indexOf(4));
  }
});

test("no row is home before its marble, and all are in order when the results come up", () => {
  const { finishes } = closeRace;
  for (const tick of ticksFrom(1100, timeline.ticks)) {
    const home = finishes.filter(({ Tick }) => Tick <= timeline.raceTick(tick));
    assert.ok(rows(tick).filter((row) => row.home).length <= home.length);
  }
  const results = finishes.map(({ Lane, Place }) => ({ lane: Lane, at: Place, home: true }));
  assert.deepEqual(rows(timeline.ticks - outroTicks), results);
});

test("a marble that passes on the line has its place from that moment, and not before", () => {
  const race = raceOf([1000.6, 1000.5, 1080, 1120, 1160, 1200, 1240, 1400]);
  race.views[1000].Order.splice(0, 2, 0, 1);
  assert.deepEqual(orderAt(race, 1000.4).slice(0, 2), [0, 1]);
  assert.deepEqual(orderAt(race, 1000.5).slice(0, 2), [1, 0]);
});
