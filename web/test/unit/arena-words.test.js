import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "./harness/compile.js";

const { headline, lineReport } = compile(["./games/arena/words"])();

const line = { phase: "playing", slow: false, progress: 1, loss: 0, pingMillis: 48, awaited: [] };
const [alive, down, absent] = [{ present: true, alive: true }, { present: true, alive: false }, { present: false }];
const playing = { trouble: "", line, seat: 1, stage: "Playing", players: [alive, alive, down, absent] };
const won = (...winners) => ({ stage: "Interval", winners, winningScore: 40 });

test("the arena's headline is the most pressing news", () => {
  for (const [changes, expected, watched = 1] of [
    [{}, ""],
    [{ stage: "WaitingRoom" }, "Waiting room: 3 of 4 players are here."],
    [won(1), "Time! You win with 40."],
    [won(0), "Time! Player 1 wins with 40."],
    [won(0, 1, 2), "Time! You, Player 1 and Player 3 tie with 40."],
    [{ ...won(1), seat: -1 }, "Time! Player 2 wins with 40."],
    [{ seat: 2 }, "Down. Back in a moment.", 2],
    [{ seat: -1 }, "Player 3 is down.", 2],
    [{ line: { ...line, phase: "loading", progress: 0.427 } }, "Loading the match… 42%"],
    [{ ...won(1), line: { ...line, phase: "interrupted" } }, "The connection is interrupted. Reconnecting…"],
    [{ line: { ...line, phase: "catching up", slow: true } }, "Too slow to keep up. Catching up…"],
    [{ line: { ...line, awaited: [0, 1, 2] } }, "Waiting for Player 1 and Player 3…"],
    [{ trouble: "It is over.", line: { ...line, phase: "ended" } }, "It is over."],
  ]) {
    assert.equal(headline({ ...playing, ...changes }, watched), expected);
  }
});

test("the arena reports its line only while it has one", () => {
  assert.equal(lineReport(line), "Ping 48 ms");
  assert.equal(
    lineReport({ ...line, loss: 0.052, slow: true }),
    "Ping 48 ms · 5% lost · This machine or its line is too slow",
  );
  assert.equal(lineReport({ ...line, phase: "interrupted" }), "");
});
