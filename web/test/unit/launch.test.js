import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "./harness/compile.js";
import { perform, rounds } from "./harness/theatre.js";

const { launchAt, countdownSeconds, clearSeconds } = compile(["./games/tops/launch"])();

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
const launching = (drawn) => drawn.filter(({ act }) => act.scene === "launch");

test("a launcher hands its top over at the first tick's place and velocity, however fast that is", () => {
  const step = 1e-4;
  for (const speed of [0, 0.4, 1.5, 4.5]) {
    const first = { position: { x: 0.36, y: 0, z: 0 }, velocity: { x: -0.6 * speed, y: 0.8 * speed, z: 0 } };
    const [before, last] = [launchAt(first, -step), launchAt(first, 0)];
    assert.ok(apart(last.position, first.position) < 1e-9);
    for (const axis of ["x", "y"]) {
      assert.ok(Math.abs((last.position[axis] - before.position[axis]) / step - first.velocity[axis]) < 1e-6);
    }
    for (let seconds = -countdownSeconds; seconds < 0; seconds += 0.002) {
      const [now, next] = [launchAt(first, seconds), launchAt(first, seconds + 0.002)];
      assert.ok(apart(now.position, next.position) < 0.015, `it jumps at ${seconds} s, for ${speed} m/s`);
      assert.ok(now.gone > 0 || apart(now.position, now.launcher) === 0, "it leaves a launcher that has not let go");
      assert.ok(Math.hypot(now.position.x, now.position.y) < 0.6);
    }
    assert.deepEqual(
      [launchAt(first, -countdownSeconds).wound, last.wound, launchAt(first, clearSeconds).gone],
      [0, 1, 1],
    );
  }
});

test("no top stalls or leaps on the frames about its landing, in turbo too", () => {
  for (const speed of [1, 1.3, 2]) {
    const drawn = perform(rounds.meleeOverWin, { speed });
    const landing = launching(drawn).length;
    for (const i of [landing - 1, landing, landing + 1]) {
      for (const [seat, { position, velocity }] of drawn[i].frame.tops.entries()) {
        const from = drawn[i - 1].frame.tops[seat].position;
        const seen = (60 * Math.hypot(position.x - from.x, position.y - from.y)) / speed;
        const ratio = seen / Math.hypot(velocity.x, velocity.y);
        assert.ok(
          ratio > 0.8 && ratio < 1.25,
          `at ${speed}x, top ${seat} moves at ${ratio} of its velocity on frame ${i}`,
        );
      }
    }
  }
});

test("the countdown takes 1.2 s, and less in turbo", () => {
  for (const speed of [1, 2, 4]) {
    const counted = launching(perform(rounds.duelOverLoss, { speed }));
    assert.ok(Math.abs(counted.length - 72 / speed) <= 1);
    assert.deepEqual([...new Set(counted.map(({ banner }) => banner))], speed === 1 ? ["3", "2", "1"] : [""]);
  }
});

test("no more than three of the countdown's words enter in a second, however the speed changes", () => {
  const changing = [10, 22, 50].flatMap((at) => [(i) => (i < at ? 1 : 4), (i) => (i < at ? 2 : 1)]);
  for (const speed of [1, 2, 4, ...changing]) {
    const drawn = perform(rounds.duelOverLoss, { speed, each: (fight, i) => i === 90 && fight.seek(fight.ticks) });
    const entries = [...drawn.keys()].filter((i) => drawn[i].banner && drawn[i].banner !== drawn[i - 1]?.banner);
    for (const [n, frame] of entries.slice(1).entries()) assert.ok(frame - entries[n] > 20, `${speed}: ${entries}`);
    if (typeof speed === "number") assert.equal(drawn[89].banner, "fight.go");
  }
});

test("a jump, before the countdown or in it, leaves no launcher on the stage", () => {
  for (const jumpAt of [0, 30]) {
    const drawn = perform(rounds.duelOverLoss, { each: (fight, frame) => frame === jumpAt && fight.seek(120) });
    assert.equal(drawn[jumpAt].frame.tick, 120);
    assert.ok(drawn.slice(jumpAt).every(({ act }) => act.scene === "fight" && !act.launches));
  }
});
