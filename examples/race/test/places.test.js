import assert from "node:assert/strict";
import { test } from "node:test";
import { orderAt, slideTicks, slidingPlace } from "../site/places.js";
import { clearRace, raceOf, ticksFrom } from "./races.js";

test("a row slides without a jump, and comes to rest in its marble's place", () => {
  let [slid, rested] = [0, 0];
  for (const tick of ticksFrom(slideTicks, 900, 0.25)) {
    const place = slidingPlace(clearRace, 4, tick);
    assert.ok(Math.abs(place - slidingPlace(clearRace, 4, tick - 0.25)) < 0.2, `at ${tick}`);
    const recent = new Set(ticksFrom(tick - slideTicks, tick).map((each) => orderAt(clearRace, each).indexOf(4)));
    if (recent.size === 1) assert.deepEqual([place], [...recent]);
    if (Number.isInteger(place)) rested++;
    else slid++;
  }
  assert.ok(slid > 100 && rested > 100);
});

test("a marble that passes on the line has its place from that moment, and not before", () => {
  const race = raceOf([1000.6, 1000.5, 1080, 1120, 1160, 1200, 1240, 1400]);
  race.views[1000].Order.splice(0, 2, 0, 1);
  assert.deepEqual(orderAt(race, 1000.4).slice(0, 2), [0, 1]);
  assert.deepEqual(orderAt(race, 1000.5).slice(0, 2), [1, 0]);
  assert.equal(slidingPlace(race, 1, 1000.5), 0);
});
