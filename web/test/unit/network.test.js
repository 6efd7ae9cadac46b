import assert from "node:assert/strict";
import { test } from "node:test";
import { dollar, dropAnswer, dropRequest, neverAnswer, refusal } from "./harness/server.js";
import { Tab } from "./harness/tab.js";

for (const [name, multiple, fault, outcome, bets] of [
  ["that never arrives", 0, dropRequest, /did not start/, 0],
  ["that is never answered", 0, neverAnswer, /did not start/, 0],
  ["that meets a server's fault", 0, refusal(500, "ERR_GEN"), /did not start/, 0],
  ["whose win is not heard of", 3, dropAnswer, /^$/, 1],
  ["whose loss is not heard of", 0, dropAnswer, /was played .* did not win/, 1],
]) {
  test(`a bet ${name} is not sent again, and the player learns what became of it`, async () => {
    const tab = await Tab.open();
    const { server, view } = tab;
    server.draws = [multiple];
    server.intercept("/wallet/play", fault);
    await tab.bet({ rounds: 10 });
    await tab.until(() => /A round that was under way is safe/.test(view.message));
    await tab.untilIdle();
    assert.match(view.message, outcome);
    assert.deepEqual([server.count("/wallet/play"), server.rounds.length, server.openRound], [1, bets, null]);
    assert.equal(view.balance, server.balance);
  });
}

test("a connection that drops in mid-round is waited out, and the win is paid and shown once", async () => {
  const tab = await Tab.open();
  const { server, view } = tab;
  await tab.bet();
  const reconnect = server.intercept("/", dropRequest, Number.POSITIVE_INFINITY);
  await tab.wait(30);
  assert.match(view.message, /cannot be reached/);
  assert.deepEqual([view.idle, view.results], [false, []]);

  reconnect();
  server.intercept("/wallet/end-round", dropAnswer);
  tab.drawn.length = 0;
  await tab.untilIdle();
  assert.deepEqual([view.balance, view.message, view.results.length], [1002 * dollar, "", 1]);
  assert.ok(
    tab.drawn.every(({ tick }) => tick === 180),
    "the take is not played twice",
  );
});

test("a round that another tab left open is shown and paid before any new bet", async () => {
  const tab = await Tab.open();
  const { server, view } = tab;
  server.answer("/wallet/play", { sessionID: "session", amount: 5 * dollar, mode: "BASE" });
  await tab.play();
  assert.deepEqual([view.balance, view.results[0].payout, server.rounds.length], [1010 * dollar, 15 * dollar, 1]);
});

test("a win that the server has settled meanwhile is still shown", async () => {
  const tab = await Tab.open();
  await tab.bet();
  tab.server.answer("/wallet/end-round");
  await tab.untilIdle();
  assert.deepEqual([tab.view.balance, tab.view.message, tab.view.results.length], [1002 * dollar, "", 1]);
});

test("each refusal is explained", async () => {
  const tab = await Tab.open();
  for (const [status, code, words] of [
    [400, "ERR_IPB", /balance is too low/],
    [400, "ERR_GLE", /limit on your account/],
    [400, "ERR_LOC", /where you are/],
    [400, "constructor", /did not accept that/],
    [429, "ERR_RATE", /busy/],
  ]) {
    tab.server.intercept("/wallet/play", refusal(status, code));
    await tab.play();
    assert.match(tab.view.message, words);
  }
  assert.deepEqual(tab.view.balances, [1000 * dollar]);
});

test("an expired session ends play, and an expired demo is replaced", async () => {
  const [real, demo] = [await Tab.open(), await Tab.open({ sessionID: null })];
  real.server.sessionID = demo.server.sessionID = "another";
  await real.bet();
  const asked = real.server.asked.length;
  await real.wait(30);
  assert.match(real.view.message, /session has ended/);
  assert.deepEqual([real.view.idle, real.server.asked.length, real.server.count("/demo/session")], [false, asked, 0]);

  await demo.play();
  assert.deepEqual([demo.view.message, demo.server.rounds], ["Your demo had ended. This is a new one.", []]);
});
