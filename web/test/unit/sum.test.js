// The sum from which a player can work out a win.
import assert from "node:assert/strict";
import { test } from "node:test";
import { logic } from "./harness/logic.js";
import { Tab } from "./harness/tab.js";

/** Its round pays 4.8 times a bet of two. */
const link = "game=toy&version=1&mode=base&event=7&amount=2000000";
const plain = "4.8× × $2.00 = $9.60";

async function sumShown(factors, take) {
  const tab = await Tab.open({ link, game: { factors }, take });
  tab.view.order();
  await tab.untilIdle();
  return logic.sumOf(tab.view.results[0], "USD");
}

test("a game's factors are shown only if their product is exactly the multiplier", async () => {
  for (const [factors, sum] of [
    [[120, 400], "1.2× × 4 × $2.00 = $9.60"],
    [[160, 150, 200], "1.6× × 1.5 × 2 × $2.00 = $9.60"],
    [[140, 400], plain], // a win that was capped
    [[121, 397], plain], // 4.8037
    [[1.2, 40_000], plain],
    [[-120, -400], plain],
    [[480, 100, 100, 100, 100], plain],
    [["120", "400"], plain],
    [[], plain],
    [undefined, plain],
  ]) {
    assert.equal(await sumShown(() => factors), sum, String(factors));
  }
  assert.equal(await sumShown(undefined), plain);
  assert.equal(await sumShown(() => assert.fail("the game's own fault")), plain);
});

test("a round that cannot be shown has its sum, but no factors from a game that misread it", async () => {
  assert.equal(await sumShown(() => [120, 400], { ticks: -1 }), "1.2× × 4 × $2.00 = $9.60");
  assert.equal(await sumShown(() => [120, 400], { payout: 500 }), plain);
});

test("a loss has its sum, and a win that is not the bet times the multiplier has none", () => {
  assert.equal(logic.sumOf({ amount: 1e6, hundredths: 0, payout: 0 }, "USD"), "0.0× × $1.00 = $0.00");
  assert.equal(logic.sumOf({ amount: 1e6, hundredths: 50_000, payout: 100e6 }, "USD"), "");
});
