import assert from "node:assert/strict";
import { test } from "node:test";
import { FairServer } from "./harness/fair-server.js";
import { dollar, dropAnswer, dropRequest, neverAnswer, refusal, StandInServer } from "./harness/server.js";
import { Tab } from "./harness/tab.js";

/** A server with idempotency keys, whose every round pays a multiple. */
const keyed = (multiple) => Object.assign(new FairServer(), { drawRow: () => ({ id: 1, payout: 100 * multiple }) });
const walletDown = refusal(500, "ERR_GEN", { walletDown: true });

for (const [name, multiple, fault, told, bets] of [
  ["that never arrives", 0, dropRequest, ["betNotPlaced"], 0],
  ["that is never answered", 0, neverAnswer, ["betNotPlaced"], 0],
  ["that meets a server's fault", 0, refusal(500, "ERR_GEN"), ["serverFault", "betNotPlaced"], 0],
  ["whose debit the operator's wallet fails", 0, walletDown, ["walletDown", "betNotPlaced"], 0],
  ["whose win is not heard of", 3, dropAnswer, [], 1],
  ["whose loss is not heard of", 0, dropAnswer, [], 1],
  ["whose second copy is refused", 0, (deliver) => deliver() && refusal(429, "ERR_RATE")(), [], 1],
]) {
  test(`a bet ${name} is not sent again, and the player learns what became of it`, async () => {
    const tab = await Tab.open({ server: keyed(multiple) });
    const { server, view } = tab;
    server.intercept("/wallet/play", fault);
    await tab.play({ rounds: 10 });
    assert.deepEqual(view.kinds, ["autoplayCutOff", ...told]);
    assert.deepEqual([server.count("/wallet/play"), server.rounds.length, view.results.length], [1, bets, bets]);
    assert.deepEqual([view.balance, server.openRound], [server.balance, null]);
  });
}

for (const [name, server, told, bets] of [
  ["is barred, and said not to have started", keyed(0), /did not start/, 0],
  ["with no idempotency key is said to be unknown", new StandInServer(), /not yet known/, 1],
]) {
  test(`a bet that is held up over a reload ${name}`, async () => {
    const before = await Tab.open({ server });
    let release;
    server.intercept("/wallet/play", (deliver) => new Promise(() => (release = deliver)));
    await before.bet();
    await before.wait(1.5);
    assert.match(before.view.message, /bet is waiting/);
    const tab = await before.reload();
    release();
    await tab.wait(6);
    assert.match(tab.view.message, told);
    assert.deepEqual(
      [server.rounds.length, tab.view.balance, tab.records.session.now.unknownBets],
      [bets, server.balance, bets],
    );
  });
}

test("a win that the operator's wallet has yet to take is shown, and said to follow until it has", async () => {
  const tab = await Tab.open({ server: keyed(3) });
  const { server, view } = tab;
  server.intercept("/wallet/end-round", () => {
    server.openRound.active = false;
    return walletDown();
  });
  await tab.play({ rounds: 10 });
  assert.deepEqual(view.kinds, ["winDelayed", "autoplayStopped"]);
  assert.deepEqual([view.results.length, view.balance], [1, 999 * dollar]);
  server.balance += 3 * dollar;
  await tab.wait(6);
  assert.deepEqual([view.kinds, view.balance], [["autoplayStopped"], 1002 * dollar]);
});

test("a bet that the operator's wallet has yet to give back is explained until it has", async () => {
  const tab = await Tab.open({ server: keyed(0) });
  const { server, view } = tab;
  server.intercept("/wallet/play", () => {
    server.balance -= dollar;
    return walletDown();
  });
  await tab.play();
  await tab.wait(6);
  assert.deepEqual([view.kinds, view.balance], [["walletDown", "betNotPlaced"], 999 * dollar]);
  server.balance += dollar;
  await tab.wait(6);
  assert.deepEqual([view.kinds, view.balance], [["betNotPlaced"], 1000 * dollar]);
});

for (const reloads of [false, true]) {
  test(`a bet is said not to have started while the wallet gives no balance${reloads ? ", over a reload" : ""}`, async () => {
    let tab = await Tab.open({ server: keyed(3) });
    const { server } = tab;
    await tab.play();
    server.intercept("/wallet/play", reloads ? neverAnswer : walletDown);
    const mend = server.intercept("/wallet/authenticate", walletDown, Number.POSITIVE_INFINITY);
    await tab.bet();
    if (reloads) tab = await tab.reload();
    await tab.wait(12);
    assert.deepEqual(tab.view.kinds, ["walletDown", "betNotPlaced"]);
    if (!reloads) assert.match(tab.drawn.at(-1).name, /^preview/);
    mend();
    await tab.untilIdle();
    assert.deepEqual([server.rounds.length, tab.view.balance], [1, server.balance]);
  });
}

test("a win that lands just before its cancellation is collected", async () => {
  const before = await Tab.open({ server: keyed(3) });
  const { server } = before;
  let release;
  server.intercept("/wallet/play", (deliver) => new Promise(() => (release = deliver)));
  server.intercept("/bet/cancel", (deliver) => release() && deliver());
  await before.bet();
  const tab = await before.reload();
  await tab.untilIdle();
  assert.deepEqual([tab.view.balances, server.openRound], [[999 * dollar, 1002 * dollar], null]);
});

test("a bet's fate is unknown if its key has expired, or a proxy hides the route or drops the header", async () => {
  for (const [fault, laterMillis] of [
    [(deliver) => deliver(), 24 * 3_600_000],
    [refusal(404), 0],
    [refusal(400, "ERR_VAL"), 0],
  ]) {
    const before = await Tab.open({ server: keyed(0) });
    before.server.intercept("/wallet/play", neverAnswer);
    before.server.intercept("/bet/cancel", fault);
    await before.bet();
    const tab = await before.reload({ millis: before.millis + laterMillis });
    assert.deepEqual([tab.view.idle, tab.view.kinds], [true, ["betUnknown"]]);
  }
});

test("a gateway that fails every request with a key, or every cancellation, keeps nobody from the table", async () => {
  const forbidding = keyed(3);
  const fetch = async (route, request) =>
    request?.headers?.["Idempotency-Key"] ? dropRequest() : forbidding.fetch(route, request);
  const behind = await Tab.open({ server: forbidding, network: { fetch } });
  await behind.play();
  assert.deepEqual([behind.view.balance, behind.view.message], [1002 * dollar, ""]);

  const tab = await Tab.open({ server: keyed(3) });
  tab.server.intercept("/bet/cancel", dropRequest, Number.POSITIVE_INFINITY);
  tab.server.intercept("/wallet/play", dropAnswer);
  await tab.play();
  assert.deepEqual([tab.view.balance, tab.view.kinds], [1002 * dollar, ["betUnknown", "foundOpen"]]);
});

test("a round that a restore undoes is taken back, with or without a reload", async () => {
  for (const reloads of [true, false]) {
    const before = await Tab.open({ server: keyed(3) });
    await before.bet({ rounds: 5 });
    Object.assign(before.server, { rounds: [], balance: 1000 * dollar });
    const tab = reloads ? await before.reload() : before;
    await tab.untilIdle();
    const { results, balance } = tab.view;
    const kinds = tab.view.kinds.filter((kind) => kind !== "autoplayStopped");
    assert.deepEqual(
      [kinds, results, balance, tab.records.session.now.netMicros],
      [["roundLost"], [], 1000 * dollar, 0],
    );
  }
});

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
