// A take that is made of the Go side's trace.
import assert from "node:assert/strict";
import { test } from "node:test";
import { logic } from "./harness/logic.js";

const header = { version: 1, game: "plinko", take: "12", setup: { Rows: 8 } };
const closing = { fingerprint: "9f2c", retakes: 3, cuts: [1, 2] };
const ticks = [
  { state: { X: 0 } },
  { state: { X: 8 }, pulses: ["a"] },
  { state: { X: 4 }, pulses: ["b", "c"] },
  { state: { X: 0 }, pulses: ["d"] },
];

const numbered = (lines) => lines.map((line, tick) => ({ tick, ...line }));
const read = (...lines) => logic.readTrace(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));

/** Returns a take, and a function that returns what the game is given to draw at a moment of it. */
function open(lines = ticks, end = closing) {
  let drawn;
  const take = logic.takeOf(read(header, ...numbered(lines), end), (frame) => {
    drawn = frame;
  });
  const frameAt = (tick, since = tick) => {
    take.draw({ tick, since, seconds: 0.02 });
    return drawn;
  };
  return { take, frameAt };
}

test("a frame lies between two ticks, and has them both", () => {
  const { at, ...frame } = open().frameAt(1.25, 0.5);
  assert.deepEqual(frame, {
    setup: { Rows: 8 },
    state: { X: 7 },
    prev: { X: 8 },
    next: { X: 4 },
    blend: 0.25,
    pulses: ["a"],
    tick: 1.25,
    seconds: 0.02,
  });
  assert.deepEqual([-5, 0.5, 2, 99].map(at), [{ X: 0 }, { X: 4 }, { X: 4 }, { X: 0 }]);
});

test("a take rests on its last tick, even if that is its first", () => {
  for (const lines of [ticks.slice(0, 3), ticks.slice(2, 3)]) {
    const { take, frameAt } = open(lines);
    const { state, prev, next, blend } = frameAt(take.ticks);
    assert.deepEqual([take.ticks, state, prev, next, blend], [lines.length - 1, { X: 4 }, { X: 4 }, { X: 4 }, 0]);
  }
});

test("numbers are interpolated at any depth, and all else is the earlier tick's", () => {
  const before = { Cars: [{ At: [0, 10], Name: "a" }, { At: [2, 2] }], Done: false, Gone: 1, Late: null, List: [1] };
  const after = { Cars: [{ At: [4, 20], Name: "b" }], Done: true, New: 1, Late: 4, List: null };
  const { frameAt } = open([{ state: before }, { state: after }]);
  assert.deepEqual(frameAt(0.5).state, { ...before, Cars: [{ At: [2, 15], Name: "a" }, { At: [2, 2] }] });
  assert.deepEqual([frameAt(0).state, frameAt(1).state], [before, after]);
});

test("each pulse is given once at any frame rate, and none after a jump", () => {
  const { take, frameAt } = open();
  for (const step of [0.1, 0.5, 1, 1.7, 4]) {
    const heard = [];
    for (let since = 0; since < take.ticks; since += step) {
      heard.push(...frameAt(Math.min(since + step, take.ticks), since).pulses);
    }
    assert.deepEqual(heard, ["a", "b", "c", "d"], `${step} ticks a frame`);
  }
  assert.deepEqual([frameAt(2).pulses, frameAt(3).pulses], [[], []]);
});

test("a pool is matched by handle, while its entries come and go", () => {
  const [before, after] = [
    { 1: { X: 0 }, 2: { X: 10 } },
    { 2: { X: 20 }, 3: { X: 90 } },
  ];
  const { frameAt } = open([{ state: before }, { state: after }, { state: {} }]);
  assert.deepEqual(
    [0.5, 1.5, 2].map((tick) => frameAt(tick).state),
    [{ 1: { X: 0 }, 2: { X: 15 } }, after, {}],
  );
});

test("marks are the trace's own, never its pulses, and the closing line gives facts and any fault", () => {
  const lines = [
    { state: 0, pulses: ["a"] },
    { state: 1, marks: ["Lap", "Lead"] },
  ];
  const { take } = open(lines, { ...closing, measures: { "top speed": 7.25 } });
  assert.deepEqual(take.marks, [
    { tick: 1, label: "Lap" },
    { tick: 1, label: "Lead" },
  ]);
  assert.deepEqual(take.facts, { Fingerprint: "9f2c", Retakes: "3", Cuts: "1, 2", "top speed": "7.25" });
  assert.equal(take.fault, undefined);

  const faulty = open(ticks, { ...closing, cuts: [], fault: "at tick 3: the wrong slot" }).take;
  assert.deepEqual([faulty.fault, faulty.facts.Cuts], ["at tick 3: the wrong slot", "none"]);
});

test("a trace that is not whole is refused, so that no take ends early", () => {
  const lines = numbered(ticks);
  assert.throws(() => read({ ...header, version: 2 }, ...lines, closing), /of version 2/);
  assert.throws(() => read(header, ...lines), /cut short/);
  assert.throws(() => read(header, closing), /cut short/);
  assert.throws(() => read(header, ...lines.toSpliced(1, 1), closing), /lacks tick 1/);
});
