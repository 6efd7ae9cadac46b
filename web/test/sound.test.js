import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { exposeShow } from "./harness/rig.js";
import { endsBy, World } from "./harness/world.js";

let world, server;

before(async () => {
  world = await World.start();
  server = await world.serve(
    await world.rig({ duel_attack: endsBy("Burst"), duel_balance: (round) => round.payoutMultiplier === 1 }),
  );
});
after(() => world.stop());

const listen = (page) => page.addInitScript({ path: "test/harness/ear.js" });

/** Opens the bare show, with its sound allowed. `hold` then sounds a frame and lets two seconds pass. */
async function openSounds(t) {
  const game = await world.open(t, server, { prepare: (page) => Promise.all([listen(page), exposeShow(page)]) });
  await game.page.keyboard.press("a");
  await game.page.evaluate(() => {
    window.hold = (frame) => {
      show.sounds.follow({ ...show.frame, ...frame }, 1);
      probe.idle(2000);
    };
  });
  return game;
}

test("the hum follows a top's power", async (t) => {
  const game = await openSounds(t);
  const [pitches, afterwards] = await game.page.evaluate(async () => {
    for (const rpm of [100, 50, 0]) hold({ done: false, tops: [{ ...show.frame.tops[0], rpm, startRPM: 100 }] });
    hold({ done: true });
    await ear.stop();
    return [[0, 2, 4].map((start) => ear.strongest(100, 300, start + 1, start + 2)), ear.loudness(8, 9)];
  });
  assert.deepEqual(pitches, [288, 200, 112]);
  assert.ok(afterwards < 1e-4);
});

test("a miss, a hit, a critical and each finisher sound different", async (t) => {
  const game = await openSounds(t);
  const [miss, hit, critical, spin, over, burst] = await game.page.evaluate(async () => {
    const point = { x: 0, y: 0, z: 0 };
    const pulses = [
      ...["Miss", "Normal", "Critical"].map((tier) => ({
        kind: "Clashed",
        touched: true,
        sides: [{ tier }, { tier: "Miss" }],
      })),
      { kind: "Died", finisher: "Spin" },
      ...["Over", "Burst"].map((finisher) => ({ kind: "Clashed", kills: true, finisher })),
    ];
    for (const pulse of pulses) hold({ pulses: [{ point, closing: 1, ...pulse }] });
    await ear.stop();
    return pulses.map((_, i) => ({
      start: ear.loudness(2 * i, 2 * i + 0.15),
      later: ear.loudness(2 * i + 0.3, 2 * i + 0.45),
      pitch: ear.strongest(30, 400, 2 * i, 2 * i + 0.3),
    }));
  });
  const all = JSON.stringify({ miss, hit, critical, spin, over, burst });
  assert.ok(miss.start > 0.005 && hit.start > 2 * miss.start && critical.start > 1.5 * hit.start, all);
  assert.ok(hit.pitch > 150 && critical.pitch < 135, all);
  assert.ok(over.later > 1.5 * over.start && burst.start > 2 * burst.later && spin.pitch > 2 * burst.pitch, all);
});

test("only a win above the bet has a fanfare, and nothing clips", async (t) => {
  const game = await world.open(t, server, { prepare: listen });
  await game.press("Speed: normal");
  const starts = [];
  for (const top of ["Balance", "Attack"]) {
    const frames = await game.play({ top });
    starts.push(frames.find((frame) => /win|Returned/i.test(frame.banner)).now / 1000);
    await game.wait(3);
  }
  const [returned, won, peak] = await game.page.evaluate(async (starts) => {
    await ear.stop();
    const firstNote = 523.25;
    return [
      ...starts.map((start) => ear.at(firstNote, start, start + 0.3)),
      ear.samples.reduce((most, sample) => Math.max(most, Math.abs(sample))),
    ];
  }, starts);
  assert.ok(won > 0.02 && returned < won / 20, `${won} for a win, and ${returned} for the bet returned`);
  assert.ok(peak > 0.2 && peak < 1, `the peak is ${peak}`);
  assert.deepEqual(game.complaints, []);
});

test("mute silences a round and outlasts a reload, and a hidden tab is silent", async (t) => {
  const game = await world.open(t, server, { prepare: listen });
  await game.press("Mute");
  await game.reload();
  assert.equal(await game.page.getAttribute("#mute", "aria-pressed"), "true");
  await game.play({ top: "Attack" });
  const [loudness, suspended] = await game.page.evaluate(async () => {
    await ear.stop();
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    return [ear.loudness(0, 40), ear.suspended];
  });
  assert.deepEqual([loudness, suspended], [0, true]);
});
