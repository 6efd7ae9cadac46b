import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "./harness/compile.js";
import { perform, rounds } from "./harness/theatre.js";

const { endingOf, verdictOn, winSize } = compile(["./games/tops/ending", "./kit/win-size"])();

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
  for (const [payout, cost, ending] of table)
    assert.equal(endingOf(payout, winSize(payout, cost)), ending, `${payout} for ${cost}`);
});

test("in the studio a round has no ending before its curtain, and then the one that its payout and its mode's cost give", () => {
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

test("for a player, only the shell's word makes a win, whatever the book and the mode's cost say", () => {
  const table = [
    // The size that the shell gives, how many frames after the curtain, and the endings that are then shown.
    ["duelBurstBigWin", undefined, 0, [undefined, "returned"]],
    ["meleeOverWin", undefined, 0, [undefined, "returned"]],
    ["duelBurstBigWin", 0, 20, [undefined, "win"]],
    ["duelBurstBigWin", 3, 150, [undefined, "returned", "bigWin"]],
    ["meleeOverWin", 1, 20, [undefined, "bigWin"]],
    ["duelSpinReturned", 0, 20, ["returned", "win"]],
    ["meleeBurstLoss", undefined, 0, ["loss"]],
  ];
  for (const [name, size, delay, endings] of table) {
    let waited = 0;
    const each = (fight, i, frame) => {
      if (i === 0) fight.seek(fight.ticks - 5);
      if (frame?.done && ++waited === delay) fight.confirmWin(size);
    };
    const ended = perform(rounds[name], { judge: "shell", secondsAfter: 3, each }).filter(({ frame }) => frame.done);
    assert.deepEqual([...new Set(ended.map(({ act }) => act.ending))], endings, name);
    const festive = ended.findIndex(({ act }) => act.ending === "win" || act.ending === "bigWin");
    assert.equal(festive, size === undefined ? -1 : delay, name);
  }
});

test("only a beaten top is told how it was beaten", () => {
  const unpaid = { events: rounds.meleeOverWin.events.map((event) => ({ ...event, multiplierAfter: 0 })) };
  const table = [
    [unpaid, "ending.returned"],
    [rounds.duelOverLoss, "ending.loss.Over"],
    [rounds.meleeBurstLoss, "ending.loss.Burst"],
  ];
  for (const [round, verdict] of table) {
    const { frame, act } = perform(round, { speed: 4 }).at(-1);
    assert.deepEqual([act.ending, verdictOn(frame.tops[0], act.ending)], ["loss", verdict]);
  }
});
