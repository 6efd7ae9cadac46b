// Which take of a round a player is shown.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Tab } from "./harness/tab.js";

const first = 1_800_000_000_000n;
let warnings;

beforeEach((t) => {
  warnings = [];
  t.mock.method(console, "warn", (subject) => warnings.push(subject));
});

/** A game whose takes have a fault unless they pass a test. It lists those that it rehearses, and those that it draws. */
function choosyGame(isClean) {
  const [tried, drawn] = [[], new Set()];
  const rehearse = (_, number) => {
    tried.push(number);
    return { ticks: 180, draw: () => drawn.add(number), fault: isClean(number) ? undefined : "wrong slot" };
  };
  return { rehearse, tried, drawn };
}

test("a take with a fault gives way to the next, and a reload resumes that one", async () => {
  const game = choosyGame((number) => number >= first + 2n);
  const before = await Tab.open({ game });
  await before.bet();
  await before.wait(1.5);
  const tab = await before.reload();
  assert.ok(tab.performer.player.tick >= 60);
  await tab.untilIdle();
  const tries = [first, first + 1n, first + 2n];
  assert.deepEqual([game.tried, [...game.drawn], tab.view.message], [[...tries, ...tries], [first + 2n], ""]);
  assert.equal(warnings[1], `--mode base --id 41 --take ${first + 1n}:`);
});

test("a fault that another take mends does not stop autoplay", async () => {
  const tab = await Tab.open({ game: choosyGame((number) => number % 2n === 1n) });
  await tab.play({ rounds: 3 });
  assert.deepEqual([tab.server.rounds.length, warnings.length, tab.failures], [3, 3, []]);
});

test("three takes are tried at most", async () => {
  const game = choosyGame(() => false);
  const tab = await Tab.open({ game });
  await tab.play();
  assert.deepEqual([game.tried.length, game.drawn.size, tab.failures.length], [3, 0, 1]);
});

test("the takes share one time limit, and none is tried after it", async () => {
  const pending = [];
  const rehearse = () => new Promise((resolve) => pending.push(() => resolve({ ticks: 1, draw() {}, fault: "late" })));
  const tab = await Tab.open({ game: { rehearse } });
  await tab.bet();
  await tab.wait(6);
  pending[0]();
  assert.equal(await tab.until(() => tab.failures.length > 0), 4);
  pending[1]();
  await tab.untilIdle();
  assert.deepEqual([pending.length, tab.failures.length], [2, 1]);
});

test("a replay link may name its take", async () => {
  const largest = 2n ** 64n - 1n;
  for (const [take, tried] of [
    ["12", [12n]],
    [largest, [largest, 0n]],
    [largest + 1n, [first]],
    ["-1", [first]],
    ["", [first]],
  ]) {
    const game = choosyGame((number) => number !== largest);
    const tab = await Tab.open({ game, link: `game=toy&version=1&mode=base&event=7&take=${take}` });
    tab.view.order();
    await tab.step(0);
    await tab.untilIdle();
    assert.deepEqual(game.tried, tried);
  }
  assert.deepEqual(warnings, [`--mode base --id 7 --take ${largest}:`]);
});
