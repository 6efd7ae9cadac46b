import assert from "node:assert/strict";
import { test } from "node:test";
import { makeBook } from "./harness/books.js";
import { FairServer } from "./harness/fair-server.js";
import { dollar, modes, refusal, rewrite, StandInServer } from "./harness/server.js";
import { Tab } from "./harness/tab.js";

test("a saved bet belongs to one player and currency", async () => {
  const demo = await Tab.open({ sessionID: null });
  demo.view.selection.chooseMode("bonus");
  demo.view.selection.chooseAmount(500 * dollar);
  const costFor = async (sessionID, currency) => {
    const server = Object.assign(new StandInServer(), { sessionID: sessionID ?? "session", currency });
    return (await demo.beside({ server, sessionID })).view.selection.bet.cost / dollar;
  };
  assert.deepEqual([await costFor("ann", "EUR"), await costFor("ann", "USD"), await costFor(null, "EUR")], [1, 1, 5]);
  assert.equal(await costFor(null, "USD"), 2500);
});

test("neither a fault nor another tab changes the bet that is chosen", async () => {
  const tab = await Tab.open();
  const other = await tab.beside();
  other.view.selection.chooseAmount(500 * dollar);
  await other.bet();
  await tab.play();
  assert.deepEqual([tab.view.kinds, tab.view.selection.bet.amount], [["refused", "foundOpen"], dollar]);
  assert.equal(tab.records.session.now.netMicros, 0);
});

test("the least and largest bets are among the levels", async () => {
  const server = new StandInServer();
  Object.assign(server.config, { minBet: dollar / 10, maxBet: 900 * dollar });
  const { levels } = (await Tab.open({ server })).view.selection;
  assert.deepEqual(
    levels,
    [0.1, 1, 5, 500, 900].map((level) => level * dollar),
  );
});

test("a deposit is seen within five seconds, or on a return to the tab, and is no part of the net position", async () => {
  const tab = await Tab.open();
  const { server, view } = tab;
  server.balance += 100 * dollar;
  assert.ok((await tab.until(() => view.balance === server.balance)) <= 5.1);
  server.balance -= 7 * dollar;
  tab.setPresent(true);
  assert.ok((await tab.until(() => view.balance === server.balance)) <= 0.1);
  server.intercept("/wallet/play", refusal(500, "ERR_GEN"));
  await tab.play();
  assert.equal(tab.records.session.now.netMicros, 0);

  await tab.wait(300);
  const asked = server.count("/wallet/balance");
  await tab.wait(300);
  assert.ok(server.count("/wallet/balance") - asked <= 11, "a page that is left alone asks less often");
});

test("a balance that is overtaken by a bet is not shown", async () => {
  const tab = await Tab.open();
  let release;
  tab.server.balance += dollar / 2;
  tab.server.intercept("/wallet/balance", (deliver) => {
    const answer = deliver();
    return new Promise((resolve) => (release = () => resolve(answer)));
  });
  await tab.until(() => release);
  await tab.bet();
  release();
  await tab.untilIdle();
  assert.deepEqual(tab.view.balances, [1000 * dollar, 999.5 * dollar, 1002.5 * dollar]);
});

test("no bet is sent that the balance cannot cover, and a demo can be refilled", async () => {
  const server = Object.assign(new FairServer(["refill"]), { balance: dollar / 2 });
  const tab = await Tab.open({ server, sessionID: null });
  const { view } = tab;
  assert.deepEqual(view.kinds, ["canRefill"]);
  await tab.play();
  assert.deepEqual([view.kinds, server.count("/wallet/play")], [["lowBalance", "canRefill"], 0]);
  view.order({ refill: true });
  await tab.untilIdle();
  assert.deepEqual([view.balance, view.message], [1000 * dollar, ""]);
});

test("a deposit covers a bet at once, and takes back that the balance is too low", async () => {
  const tab = await Tab.open({ server: Object.assign(new StandInServer(), { balance: 0 }) });
  const { server, view } = tab;
  await tab.play();
  assert.deepEqual(view.kinds, ["lowBalance"]);
  server.balance = dollar;
  await tab.wait(6);
  assert.equal(view.message, "");
  view.selection.chooseAmount(5 * dollar);
  server.balance = 5 * dollar;
  await tab.play();
  assert.equal(server.rounds.length, 1);
});

test("a limit is named, with what still fits and until when", async () => {
  const tab = await Tab.open();
  const liftsAt = new Date(2027, 0, 2, 15, 29, 30).toISOString();
  for (const [details, words] of [
    [{ limit: "exclusion", largestBet: 0, liftsAt }, /self-exclusion bars all play until Jan 2, 2027, 3:30\sPM\./],
    [
      { limit: "loss", largestBet: 400_000, liftsAt },
      /loss limit\. A bet of up to \$0\.40 still fits\. This one will fit from Jan 2/,
    ],
    [{ limit: "loss", largestBet: 0, liftsAt: null }, /loss limit\. No bet .* larger than the whole limit/],
  ]) {
    tab.server.intercept("/wallet/play", refusal(400, "ERR_GLE", details));
    await tab.play({ rounds: 5 });
    assert.match(tab.view.message, words);
    assert.match(tab.view.message, /Autoplay has stopped/);
  }
});

test("a demo is there in a new tab, and one in another currency is its own", async () => {
  const tab = await Tab.open({ sessionID: null });
  await tab.beside();
  assert.equal(tab.server.count("/demo/session"), 1);
  await tab.reload({ currency: "JPY" });
  assert.equal(tab.server.count("/demo/session"), 2);
});

const otherBook = makeBook([0, 0, 0, 0, 500]);

test("a page made for other books or costs takes no bet, and still pays an open win", async () => {
  for (const change of [{ digest: otherBook.digest }, { cost: 200 }]) {
    const server = Object.assign(new FairServer(), { drawRow: () => ({ id: 5, payout: 300 }) });
    server.answer("/wallet/play", { amount: dollar, mode: "base" });
    const tab = await Tab.open({ server, modes: [{ ...modes[0], ...change }, modes[1]] });
    await tab.until(() => tab.view.tryAgain);
    assert.deepEqual([tab.view.kinds[0], tab.view.idle, tab.view.balance], ["otherBooks", false, 1002 * dollar]);
  }
});

test("a page that is open when the books change takes no more bets", async () => {
  for (const [extras, rounds] of [
    [["fair", "cancel", "expected"], 0],
    [["expected"], 0],
    [["fair"], 1],
  ]) {
    const tab = await Tab.open({ server: new FairServer(extras) });
    tab.server.replaceBook("base", otherBook);
    await tab.bet({ rounds: 5 });
    await tab.until(() => tab.view.tryAgain);
    assert.deepEqual([tab.view.kinds[0], tab.server.rounds.length], ["otherBooks", rounds]);
  }
});

test("a replay link that names a book is shown only from that book", async () => {
  const { digest } = modes[0];
  for (const [version, bookDigest, shown] of [
    [digest, digest, true],
    [`${digest.toUpperCase()}-5`, digest, true],
    ["2", digest, true],
    [otherBook.digest, digest, false],
    [digest.slice(0, 40), digest, false],
    [digest, undefined, false],
  ]) {
    const server = new StandInServer();
    server.intercept(
      "/bet/replay",
      rewrite((recording) => ({ ...recording, bookDigest })),
    );
    const { view } = await Tab.open({ server, link: { version, mode: "base", event: 7 } });
    assert.deepEqual([view.idle, /does not have the book/.test(view.message)], [shown, !shown], version);
  }
});
