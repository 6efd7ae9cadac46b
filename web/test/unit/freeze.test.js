// A page that is given no more frames, and is not told that the player has left, is as good as frozen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dollar, dropRequest, StandInServer } from "./harness/server.js";
import { Tab } from "./harness/tab.js";

const hangs = () => new Promise(() => {});

/** Returns the tab that is opened after this one and the next have frozen. */
async function freezeTwice(tab, changes, beforeTheLast = () => {}) {
  const second = await tab.freeze(changes);
  await second.wait(0.2);
  beforeTheLast(second);
  return second.freeze(changes);
}

async function assertToldUnseen(tab, multiple) {
  await tab.untilIdle();
  const { view, takes } = tab;
  assert.deepEqual([takes, view.kinds.at(-1), view.results.length], [[], "notShown", 1]);
  assert.deepEqual([view.balances[0], view.balance], [999 * dollar, (999 + multiple) * dollar]);
}

test("a win whose take froze twice is settled by the next tab, and the round after it is shown", async () => {
  const frozen = await Tab.open();
  await frozen.bet();
  await frozen.wait(2);
  const tab = await freezeTwice(frozen);
  await assertToldUnseen(tab, 3);
  await tab.play();
  assert.deepEqual([tab.takes.length, tab.view.message], [1, ""]);
});

test("a loss whose take froze is not performed again in the same tab", async () => {
  const frozen = await Tab.open();
  frozen.server.draws = [0];
  await frozen.bet();
  await assertToldUnseen(await freezeTwice(frozen, { sessionStorage: frozen.options.sessionStorage }), 0);
});

test("after a freeze at the start, an open win is settled before any of the game's code runs", async () => {
  const server = new StandInServer();
  server.answer("/wallet/play", { sessionID: "session", amount: dollar, mode: "base" });
  const balances = [];
  const create = () => {
    balances.push(server.balance / dollar);
    return hangs();
  };
  await freezeTwice(await Tab.open({ server, create }));
  assert.deepEqual(balances, [999, 999, 1002]);
});

test("a rescue that the connection spoils is finished by the same page", async () => {
  const frozen = await Tab.open();
  await frozen.bet();
  const spoil = () => frozen.server.intercept("/wallet/end-round", dropRequest);
  await assertToldUnseen(await freezeTwice(frozen, {}, spoil), 3);
});

test("a healthy tab that ends too suddenly to say so, once in each round, loses no performance", async () => {
  let tab = await Tab.open();
  for (let round = 0; round < 3; round++) {
    await tab.bet();
    tab = await tab.freeze();
    await tab.untilIdle();
    assert.deepEqual([tab.takes.length, tab.view.kinds], [1, ["foundOpen"]]);
  }
});

test("any number of quick reloads leaves a take to be shown", async () => {
  let tab = await Tab.open();
  await tab.bet();
  for (let load = 0; load < 6; load++) tab = await tab.reload();
  await tab.untilIdle();
  assert.deepEqual([tab.takes.length, tab.view.message, tab.view.balance], [1, "", 1002 * dollar]);
});

test("a tab that is killed while the player is away has not frozen, and one that they came back to has", async () => {
  for (const [presence, told] of [
    [[false], ["foundOpen"]],
    [
      [false, true],
      ["foundOpen", "notShown"],
    ],
  ]) {
    const before = await Tab.open();
    await before.bet();
    const tab = await freezeTwice(before, {}, (second) => presence.map((present) => second.setPresent(present)));
    await tab.untilIdle();
    assert.deepEqual(tab.view.kinds, told);
  }
});

test("a tab that is killed between rounds leaves no marker", async () => {
  const tab = await Tab.open();
  await tab.play();
  assert.equal(JSON.parse(tab.options.localStorage.getItem("toy.freeze")).fields.set, false);
});
