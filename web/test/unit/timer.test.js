import assert from "node:assert/strict";
import { test } from "node:test";
import { logic } from "./harness/logic.js";

test("a time limit that the page has slept through starts again, once", (t) => {
  let now = 0;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(performance, "now", () => now);
  const firedAfter = (periods) => {
    let fired = false;
    logic.realTimer(10_000, () => {
      fired = true;
    });
    return periods.map((realMillis) => {
      now += realMillis;
      t.mock.timers.tick(10_000);
      return fired;
    });
  };
  assert.deepEqual(firedAfter([10_100]), [true]);
  assert.deepEqual(firedAfter([12_000, 12_000]), [false, true]);
});
