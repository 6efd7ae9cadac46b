import assert from "node:assert/strict";
import { test } from "node:test";
import { logic } from "./harness/logic.js";

/** Returns whether each press would start a round. Times are in milliseconds after the last round's end. */
function admitted({ skipped }, ...times) {
  const clock = { millis: 0 };
  const guard = new logic.SkipGuard(clock);
  if (skipped) guard.noteSkip();
  clock.millis = 5000;
  guard.noteRoundEnd();
  return times.map((time) => {
    clock.millis = 5000 + time;
    return guard.admit();
  });
}

test("after a skip the space bar rests for a second, and for as long as it is hammered", () => {
  assert.deepEqual(admitted({ skipped: true }, 0, 300, 1000), [false, false, true]);
  assert.deepEqual(admitted({ skipped: true }, 900, 1400, 1900, 2400, 3000), [false, false, false, false, true]);
});

test("after a round that ran its course it bets at once", () => {
  assert.deepEqual(admitted({ skipped: false }, 0), [true]);
});
