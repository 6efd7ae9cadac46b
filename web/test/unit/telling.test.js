// What a game can tell of a round, in words and in money.
import assert from "node:assert/strict";
import { test } from "node:test";
import { logic } from "./harness/logic.js";
import { dollar, StandInServer } from "./harness/server.js";
import { Tab } from "./harness/tab.js";

const notShown = "This round cannot be shown. Its result stands.";
const link = "game=toy&version=1&mode=base&event=7&amount=2000000";
const describe = ([{ wins }], mode) => `${wins} in ${mode.name}`;

test("every result has the game's description, which is put on the screen only if there was no performance", async () => {
  const shown = await Tab.open({ game: { describe } });
  await shown.play();
  assert.deepEqual([shown.view.results[0].description, shown.view.message], ["3 in base.", ""]);

  const replay = await Tab.open({ game: { describe }, take: { ticks: -1 }, link });
  replay.view.order();
  await replay.untilIdle();
  assert.equal(replay.view.message, `${notShown} 4.8 in base.`);
});

test("a description is held back for as long as the result is", async () => {
  const server = new StandInServer();
  server.config.jurisdiction.minimumRoundDuration = 5000;
  const tab = await Tab.open({ server, game: { describe }, take: { ticks: -1 } });
  await tab.bet();
  await tab.wait(4);
  assert.equal(tab.view.message, notShown);
  await tab.untilIdle();
  assert.equal(tab.view.message, `${notShown} 3 in base.`);
});

test("a win is worked out in integers, and with no bet it is a multiple", () => {
  const bet = { amount: 333_333, currency: "USD" };
  assert.deepEqual(
    [150, 1.15 * 100].map((win) => logic.formatWin(win, bet)),
    ["$0.499999", "$0.383332"],
  );
  assert.equal(logic.formatWin(18_450, undefined), "184.5×");
});

test("a take's wins are of its own round's bet, even once another is chosen", async () => {
  const win = () => logic.formatWin(250, tab.performer.bet);
  const drawn = new Set();
  const tab = await Tab.open({ take: { draw: () => drawn.add(win()) } });
  assert.equal(win(), "$2.50");
  await tab.play();
  tab.view.selection.chooseAmount(5 * dollar);
  await tab.wait(1);
  assert.deepEqual([[...drawn], win()], [["$2.50"], "$12.50"]);
});

test("a replay's wins are of its link's amount", async () => {
  const tab = await Tab.open({ link });
  const before = logic.formatWin(250, tab.performer.bet);
  tab.view.order();
  await tab.wait(1);
  assert.deepEqual([before, logic.formatWin(250, tab.performer.bet)], ["€5.00", "€5.00"]);
});
