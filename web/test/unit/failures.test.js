// A game's failure never costs a player.
import assert from "node:assert/strict";
import { test } from "node:test";
import { logic } from "./harness/logic.js";
import { dollar, modes, StandInServer } from "./harness/server.js";
import { Tab } from "./harness/tab.js";

const throws = () => {
  throw new Error("broken");
};
const rejects = async () => throws();
const hangs = () => new Promise(() => {});
const notShown = "This round cannot be shown. Its result stands.";

/** Plays an autoplay, and holds it to one round that was paid, with its result over no picture. */
async function assertPaidUnseen(tab, meanwhile) {
  const { server, view, screen } = tab;
  const { showResult } = view;
  let pictureWithResult;
  view.showResult = (...result) => {
    pictureWithResult = screen.visible;
    return showResult.apply(view, result);
  };
  await tab.bet({ rounds: 10 });
  await meanwhile?.();
  await tab.untilIdle();
  assert.deepEqual([server.rounds.length, server.openRound, view.balance], [1, null, 1002 * dollar]);
  assert.deepEqual(
    [view.results.length, view.message, pictureWithResult],
    [1, `${notShown} Autoplay has stopped.`, false],
  );

  tab.drawn.length = 0;
  await tab.step();
  assert.deepEqual([screen.visible, tab.drawn.map(({ name }) => name)], [true, ["preview of base"]]);
}

const seek = () => {};
const broken = {
  "rehearse throws": [{ game: { rehearse: throws } }, /broken/],
  "rehearse rejects": [{ game: { rehearse: rejects } }, /broken/],
  "rehearse hangs": [{ game: { rehearse: hangs } }, /rehearsal took more than 10 s/],
  "rehearse gives nothing": [{ game: { rehearse() {} } }, /no draw function/],
  "the take has a fault": [{ take: { fault: "lands in slot 3" } }, /lands in slot 3/],
  "its payout is not the round's": [{ take: { payout: 60 }, game: { describe: () => "0.6×" } }, /is 60.* is 300/],
  "its payout is NaN": [{ take: { payout: Number.NaN } }, /is NaN/],
  "its ticks are NaN": [{ take: { ticks: Number.NaN } }, /NaN ticks/],
  "its ticks are below zero": [{ take: { ticks: -1 } }, /-1 ticks/],
  "its ticks are endless": [{ take: { ticks: 1e12 } }, /must have 0 to 108000/],
  "its marks are no list": [{ take: { marks: 7 } }, /not a function/],
  "draw throws in mid-take": [{ take: { draw: ({ tick }) => tick > 90 && throws() } }, /broken/],
  "draw throws on the last tick": [{ take: { draw: ({ tick }) => tick === 180 && throws() } }, /broken/],
  "draw rejects": [{ take: { draw: rejects } }, /broken/],
  "advance throws": [{ take: { advance: throws, seek } }, /broken/],
  "advance gives NaN": [{ take: { advance: () => Number.NaN, seek } }, /returned NaN/],
  "advance never reaches the end": [{ take: { advance: () => 179, seek } }, /at tick 179 of 180/],
  "advance comes with no seek": [{ take: { advance: () => 180 } }, /must have seek/],
};

for (const [name, [options, reason]] of Object.entries(broken)) {
  test(`when ${name}, the round is paid with no performance`, async (t) => {
    t.mock.method(console, "warn", () => {});
    const tab = await Tab.open(options);
    await assertPaidUnseen(tab);
    assert.match(tab.failures[0].message, reason);
    assert.match(tab.failures[0].subject, /^--mode base --id 41 --take 180000000000[02]$/);
  });
}

test("when seek throws at a skip, the round is paid with no performance", async () => {
  const tab = await Tab.open({ take: { advance: () => 1, seek: throws } });
  await assertPaidUnseen(tab, () => tab.performer.skip());
});

test("when the picture is lost, the round is paid with no performance, and the next is shown once it is back", async () => {
  const tab = await Tab.open();
  await assertPaidUnseen(tab, async () => {
    await tab.wait(1);
    tab.screen.lost = true;
  });
  tab.screen.lost = false;
  await tab.play();
  assert.deepEqual([tab.view.message, tab.drawn.at(-1).tick], ["", 180]);
});

test("a picture that is lost while a result is told stops autoplay before its next bet", async () => {
  const tab = await Tab.open();
  let told;
  tab.view.showResult = () => new Promise((resolve) => (told = resolve));
  await tab.bet({ rounds: 10 });
  await tab.until(() => told);
  tab.screen.lost = true;
  await tab.step();
  told();
  await tab.untilIdle();
  assert.equal(tab.server.rounds.length, 1);
});

test("a rehearsal that ends after it was given up is never shown", async () => {
  let finish;
  const tab = await Tab.open({ game: { rehearse: () => new Promise((resolve) => (finish = resolve)) } });
  await assertPaidUnseen(tab);
  finish({ ticks: 60, draw: assert.fail });
  await tab.wait(1);
  assert.equal(tab.failures.length, 1);
});

test("a take that fails after its result gives way to the preview", async () => {
  let over = false;
  const tab = await Tab.open({ take: { draw: () => over && throws() } });
  await tab.play();
  over = true;
  await tab.wait(1);
  assert.deepEqual([tab.drawn.at(-1).name, tab.failures.length, tab.view.balance], ["preview of base", 1, 1002e6]);
});

for (const [name, preview] of Object.entries({
  throws,
  rejects,
  "gives nothing": () => {},
  "cannot be drawn": () => ({ draw: throws }),
})) {
  test(`a preview that ${name} is left off, costs no round, and is not tried on every frame`, async () => {
    const tab = await Tab.open({ game: { preview } });
    await tab.wait(1);
    const failures = tab.failures.length;
    await tab.wait(1);
    assert.deepEqual([tab.screen.visible, failures > 0, tab.failures.length], [false, true, failures]);
    await tab.play();
    assert.equal(tab.view.balance, 1002 * dollar);
  });
}

const otherHooks = {
  rules: [(game) => game.rules(modes), undefined],
  modeTitle: [(game) => game.modeTitle(modes[1]), "Bonus"],
  describe: [(game) => game.describe([], modes[0]), ""],
};

for (const [hook, [call, fallback]] of Object.entries(otherHooks)) {
  test(`when ${hook} throws, the shell does without it, and autoplay stops`, async () => {
    const tab = await Tab.open({ game: { [hook]: throws } });
    await tab.bet({ rounds: 10 });
    assert.equal(call(tab.game), fallback);
    await tab.untilIdle();
    assert.deepEqual([tab.server.rounds.length, tab.view.balance], [1, 1002 * dollar]);
  });
}

for (const [hook, given] of Object.entries({ picker: [{}], celebrate: [0, 1] })) {
  test(`the shell's own ${hook} stands in for one that is absent, throws or rejects, and a failure stops autoplay`, async () => {
    const outcomes = [];
    for (const own of [() => {}, undefined, throws, rejects]) {
      const tab = await Tab.open({ game: { [hook]: own } });
      await tab.bet({ rounds: 2 });
      let standIns = 0;
      tab.game[hook](...given, () => standIns++);
      await tab.untilIdle();
      outcomes.push(`${standIns} in ${tab.server.rounds.length}`);
    }
    assert.deepEqual(outcomes, ["0 in 2", "1 in 2", "1 in 1", "1 in 1"]);
  });
}

test("a preview that throws is reported once, by its own error", async () => {
  const tab = await Tab.open({ game: { preview: (mode) => (mode.name === "bonus" ? throws() : { draw() {} }) } });
  tab.performer.preview(modes[1]);
  assert.deepEqual(tab.failures.map(String), ["Error: broken"]);
});

test("a game cannot change any part of a mode", async (t) => {
  t.mock.method(globalThis, "fetch", async () => Response.json({ version: 1, modes: [{ pays: [{ times: 2 }] }] }));
  const [mode] = (await logic.loadManifest()).modes;
  assert.throws(() => Object.assign(mode.pays[0], { times: 3 }), TypeError);
});

test("rules of the wrong shape are a failure, and other values become text", async () => {
  const rulesOf = async (rules) => (await Tab.open({ game: { rules } })).game.rules(modes);
  for (const rules of [rejects, () => "text", () => [null], () => [{ title: "Pays", table: { rows: [] } }]]) {
    assert.equal(await rulesOf(rules), undefined);
  }
  const [{ table }] = await rulesOf(() => [{ title: "Pays", table: { headings: ["Slot"], rows: [[1]] } }]);
  assert.deepEqual(table.rows, [["1"]]);
});

test("a cell or a term of the rules may be a picture, which must have its alt", async () => {
  const rulesWith = async (cell) => {
    const rules = () => [{ title: "Pays", table: { headings: ["Symbol"], rows: [[cell]] }, terms: [[cell, "Wild"]] }];
    return (await Tab.open({ game: { rules } })).game.rules(modes);
  };
  const bell = { image: "bell.svg", alt: "Bell" };
  const [{ table, terms }] = await rulesWith(bell);
  assert.deepEqual([table.rows, terms], [[[bell]], [[bell, "Wild"]]]);
  assert.equal(await rulesWith({ image: "bell.svg" }), undefined);
});

function serverWithOpenRound(mode = "base") {
  const server = new StandInServer();
  server.answer("/wallet/play", { sessionID: "session", amount: dollar, mode });
  return server;
}

for (const [name, [options, message]] of Object.entries({
  "whose create throws": [{ create: throws }, /could not start\. broken/],
  "whose create rejects": [{ create: rejects }, /could not start\. broken/],
  "whose create throws what has no words": [{ create: () => Promise.reject(Object.create(null)) }, /gave no reason/],
  "whose manifest cannot be read": [{ loadManifest: rejects }, /could not start\. broken/],
  "whose create hangs": [{ create: hangs }, /could not start\. Loading took more than 180 s/],
  "that lacks a part": [{ game: { rehearse: undefined } }, /could not start\. It has no rehearse/],
  "on another game's books": [{ modes: [] }, /books of another game/],
  "that fails on another game's books": [{ modes: [], create: throws }, /books of another game/],
})) {
  test(`a game ${name} settles an open round, and takes no bet`, async () => {
    const tab = await Tab.open({ server: serverWithOpenRound(), ...options });
    await tab.until(() => tab.view.tryAgain);
    assert.match(tab.view.message, message);
    assert.deepEqual([tab.view.results[0].payout, tab.view.balance], [3 * dollar, 1002 * dollar]);
    assert.deepEqual([tab.server.openRound, tab.view.idle, tab.screen.visible], [null, false, false]);
    assert.ok(tab.failures.every(({ message }) => !/preview/.test(message)));
  });
}

test("an open round of an unknown mode is paid with no performance", async () => {
  const tab = await Tab.open({ server: serverWithOpenRound("retired") });
  await tab.untilIdle();
  assert.deepEqual([tab.view.kinds, tab.view.balance, tab.takes], [["foundOpen", "notShown"], 1002 * dollar, []]);
});

test("a take's payout is held to that of a past round and of a replay too", async () => {
  for (const [payout, message] of [
    [480, ""],
    [60, notShown],
  ]) {
    const tab = await Tab.open({ take: { payout } });
    tab.view.order({ watch: { mode: "base", amount: dollar, payoutMultiplier: 4.8, fair: { bookID: 1 } } });
    await tab.untilIdle();
    const replay = await Tab.open({ take: { payout }, link: { mode: "base", event: "1" } });
    replay.view.order();
    await replay.untilIdle();
    assert.deepEqual([tab.view.message, replay.view.message], [message, message]);
  }
});

test("a past round stays up only if it is of the chosen mode", async () => {
  const tab = await Tab.open();
  const resting = [];
  for (const mode of ["base", "bonus"]) {
    tab.view.order({ watch: { mode, amount: dollar, payoutMultiplier: 4.8, fair: { bookID: 1 } } });
    await tab.untilIdle();
    await tab.step();
    resting.push(tab.drawn.at(-1).name);
  }
  assert.deepEqual(resting, ["take", "preview of base"]);
});

test("a game that changes its events cannot spoil the round that is kept for a reload", async () => {
  const rehearse = (events) => ({ ticks: 180, draw() {}, first: events.shift() });
  const tab = await Tab.open({ game: { rehearse } });
  await tab.bet();
  await tab.wait(2);
  assert.deepEqual((await tab.reload()).records.session.now.bookmark.round.state, [{ wins: 3, betID: 1 }]);
});

test("a frame listener that throws stops neither the others nor the clock", async (t) => {
  const logged = t.mock.method(console, "error", () => {});
  let frame;
  const clock = new logic.Clock((next) => (frame = next));
  const heard = [];
  clock.onFrame(throws);
  const waiting = assert.rejects(clock.until(throws), /broken/);
  clock.onFrame((seconds) => heard.push(seconds));
  for (const millis of [0, 100, 200]) frame(millis);
  await waiting;
  assert.deepEqual([heard, clock.millis, logged.mock.callCount()], [[0, 0.1, 0.1], 200, 3]);
});
