import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "./harness/compile.js";
import { perform, rounds } from "./harness/theatre.js";

const { endingOf } = compile(["./games/tops/ending"])();

test("only a payout above the cost is a win, and ten times the cost a big one", () => {
  const table = [
    // Payout and cost, in hundredths of the bet.
    [0, 100, "loss"],
    [1, 100, "returned"],
    [100, 100, "returned"],
    [101, 100, "win"],
    [999, 100, "win"],
    [1000, 100, "bigWin"],
    [0, 300, "loss"],
    [250, 300, "returned"],
    [300, 300, "returned"],
    [301, 300, "win"],
    [2999, 300, "win"],
    [3000, 300, "bigWin"],
    [10_000, 10_000, "returned"],
    [51, 50, "win"],
  ];
  for (const [payout, cost, ending] of table) assert.equal(endingOf(payout, cost), ending, `${payout} for ${cost}`);
});

test("a round has no ending before its curtain, and then the one that its payout and its mode's cost give", () => {
  const table = [
    ["duelBurstBigWin", 100, "bigWin"],
    ["duelBurstBigWin", 2000, "win"],
    ["duelBurstBigWin", 10_000, "returned"],
    ["duelSpinReturned", 100, "returned"],
    ["meleeOverWin", 100, "win"],
    ["meleeBurstLoss", 100, "loss"],
  ];
  for (const [name, cost, ending] of table) {
    for (const skips of [false, true]) {
      const drawn = perform(rounds[name], {
        cost,
        speed: 4,
        each: (fight, i) => skips && i === 5 && fight.seek(fight.ticks),
      });
      assert.equal(drawn.at(-1).frame.multiplierHundredths, rounds[name].payout);
      for (const { frame, act } of drawn) assert.equal(act.ending, frame.done ? ending : undefined, name);
    }
  }
});
