import assert from "node:assert/strict";
import { test } from "node:test";
import { dollar, rewrite, StandInServer } from "./harness/server.js";
import { Tab } from "./harness/tab.js";

const dollars = (...sums) => sums.map((sum) => sum * dollar);
const takeFrames = (tab) => tab.drawn.filter(({ name }) => name === "take");
const serverWith = (changes) => {
  const server = new StandInServer();
  Object.assign(server.config, changes);
  return server;
};

test("a win is collected after its take, and a loss needs no collecting", async () => {
  const tab = await Tab.open();
  const { server, view } = tab;
  server.draws = [3, 0];
  await tab.bet();
  await tab.wait(2.5);
  assert.deepEqual([view.balances, view.results, server.count("/wallet/end-round")], [dollars(1000, 999), [], 0]);
  await tab.untilIdle();
  await tab.play();
  assert.deepEqual(view.balances, dollars(1000, 999, 1002, 1001));
  assert.deepEqual(view.results, [
    { amount: dollar, cost: dollar, payout: 3 * dollar, hundredths: 300 },
    { amount: dollar, cost: dollar, payout: 0, hundredths: 0 },
  ]);
  assert.deepEqual([server.count("/wallet/end-round"), tab.failures], [1, []]);
});

test("a take is drawn with no gap from its first tick to its last, and then rests", async () => {
  const tab = await Tab.open();
  await tab.play();
  await tab.wait(1);
  const frames = takeFrames(tab);
  assert.deepEqual(
    frames.map(({ since }) => since),
    [0, ...frames.slice(0, -1).map(({ tick }) => tick)],
  );
  assert.deepEqual(frames.at(-1), { name: "take", tick: 180, since: 180, seconds: 0.05 });
});

test("turbo shortens a take, and a skip jumps to its end unheard", async () => {
  const tab = await Tab.open();
  await tab.step();
  const lengths = [];
  for (const speed of [1, 2, 4]) {
    tab.performer.player.speed = speed;
    lengths.push(await tab.play());
  }
  assert.deepEqual(
    lengths,
    [3, 1.5, 0.75].map((seconds) => seconds + 0.05),
  );

  await tab.bet();
  await tab.step();
  tab.performer.skip();
  await tab.step();
  assert.deepEqual([tab.drawn.at(-1).tick, tab.drawn.at(-1).since], [180, 180]);
  await tab.untilIdle();
  assert.equal(tab.view.balance, 1008 * dollar);
});

test("a take that keeps its own time is told of the speed and of jumps", async () => {
  let tick = 0;
  const halfPace = {
    advance: (seconds, speed) => {
      tick += 30 * seconds * speed;
      return tick;
    },
    seek: (to) => {
      tick = to;
    },
  };
  const tab = await Tab.open({ take: halfPace });
  await tab.step();
  tab.performer.player.speed = 2;
  await tab.bet();
  await tab.wait(1);
  assert.equal(tab.drawn.at(-1).tick, 60);
  tab.performer.skip();
  assert.equal(tick, 180);
  assert.ok((await tab.untilIdle()) <= 0.1);
});

test("while a round is rehearsed the last one's ending is not on show, and a skip is remembered", async () => {
  let finish;
  const rehearse = () => new Promise((resolve) => (finish = () => resolve({ ticks: 600, draw() {} })));
  const tab = await Tab.open({ game: { rehearse } });
  for (let round = 0; round < 2; round++) {
    await tab.bet();
    tab.drawn.length = 0;
    await tab.step();
    assert.equal(tab.drawn[0].name, "preview of base");
    tab.performer.skip();
    finish();
    assert.ok((await tab.untilIdle()) < 0.2);
  }
});

for (const [result, multiple] of [
  ["win", 3],
  ["loss", 0],
]) {
  test(`a reload resumes a ${result} in the same take, from its last mark, and it is settled once`, async () => {
    const before = await Tab.open({ take: { marks: [{ tick: 80, label: "Bounce" }] } });
    before.server.draws = [multiple];
    await before.bet();
    await before.wait(1.75);
    const tab = await before.reload();
    await tab.untilIdle();
    assert.deepEqual([tab.takes, tab.drawn[0].tick, tab.drawn[0].since], [before.takes, 81, 81]);
    assert.deepEqual([tab.view.balances[0], tab.view.balance], dollars(999, 999 + multiple));
    assert.equal(tab.records.session.now.netMicros, (multiple - 1) * dollar);

    const later = await tab.reload();
    assert.deepEqual([later.view.idle, later.view.results, later.server.rounds.length], [true, [], 1]);
  });
}

test("a hidden tab holds the round where it is", async () => {
  const tab = await Tab.open();
  await tab.bet({ rounds: 10 });
  await tab.wait(1);
  await tab.step(3_600_000);
  assert.deepEqual([tab.drawn.at(-1).tick < 75, tab.server.rounds.length], [true, 1]);
});

test("a jurisdiction's least duration holds back even a skipped round's result", async () => {
  const tab = await Tab.open({ server: serverWith({ jurisdiction: { minimumRoundDuration: 8000 } }) });
  await tab.bet();
  tab.performer.skip();
  assert.ok((await tab.until(() => tab.view.results.length > 0)) >= 8);
});

test("a server that credits a win with the bet does not give it away", async () => {
  const tab = await Tab.open();
  const credit = ({ balance, round }) => ({
    balance: { ...balance, amount: balance.amount + round.payout },
    round: { ...round, active: false },
  });
  tab.server.intercept("/wallet/play", rewrite(credit));
  await tab.play();
  assert.deepEqual([tab.view.balances, tab.server.count("/wallet/end-round")], [dollars(1000, 999, 1002), 0]);
});

test("a server may spell modes its own way, and leave out all that is optional", async () => {
  const server = new StandInServer();
  server.config = { defaultBetLevel: dollar, betModes: { BONUS: {} } };
  const bare = ({ balance, round: { amount, payout, active, mode, state } }) => ({
    balance,
    round: { amount, payout, active, mode, state },
  });
  server.intercept("/wallet/play", rewrite(bare));
  server.intercept(
    "/wallet/end-round",
    rewrite(({ balance }) => balance),
  );
  const tab = await Tab.open({ server });
  await tab.play();
  assert.deepEqual([server.rounds[0].mode, tab.view.selection.bet.mode.name], ["BONUS", "bonus"]);
  assert.deepEqual([tab.view.results[0].cost, tab.view.balance], dollars(5, 998));
  assert.deepEqual(server.asked, ["/wallet/authenticate", "/wallet/play", "/wallet/end-round"]);
});

test("a mode that is bought can be forbidden, and an open round of it is still shown", async () => {
  const server = serverWith({ jurisdiction: { disabledBuyFeature: true } });
  server.answer("/wallet/play", { sessionID: "session", amount: dollar, mode: "bonus" });
  const tab = await Tab.open({ server });
  await tab.untilIdle();
  assert.deepEqual([tab.view.selection.modes.length, tab.takes.length, tab.view.balance], [1, 1, 998 * dollar]);
});

test("autoplay stops at its count, its limits, a low balance or the player's word", async () => {
  const tab = await Tab.open({ take: { ticks: 6 } });
  const { server, view } = tab;
  const run = async (limits, meanwhile) => {
    const before = server.rounds.length;
    await tab.bet(limits);
    meanwhile?.();
    await tab.untilIdle();
    return [server.rounds.length - before, view.message];
  };
  server.draws = [0];
  assert.deepEqual(await run({ rounds: 10 }), [10, ""]);
  assert.deepEqual(await run({ rounds: 25, loss: 5 * dollar }), [5, "Autoplay stopped at the limit that you chose."]);
  assert.deepEqual(await run({ rounds: 25 }, () => view.stopAutoplay()), [1, ""]);
  server.draws = [0, 1.9, 2, 0];
  assert.deepEqual(await run({ rounds: 25, win: 2 * dollar }), [
    3,
    "Autoplay stopped at a win of the size that you chose.",
  ]);
  view.selection.chooseAmount(500 * dollar);
  assert.deepEqual(await run({ rounds: 10 }), [1, "Your balance is too low for this bet. Autoplay has stopped."]);
});

test("a replay shows its round as often as asked, even one that the game cannot, and never bets", async (t) => {
  t.mock.method(console, "warn", () => {});
  const link = "game=toy&version=1&mode=BONUS&event=7&amount=2000000";
  for (const [take, message] of [
    [{}, ""],
    [{ fault: "wrong slot" }, "This round cannot be shown. Its result stands."],
  ]) {
    const tab = await Tab.open({ link, take });
    for (let press = 0; press < 2; press++) {
      tab.view.order();
      await tab.untilIdle();
    }
    const result = { amount: 2 * dollar, cost: 10 * dollar, payout: 9.6 * dollar, hundredths: 480 };
    assert.deepEqual([tab.view.cost, tab.view.results, tab.view.message], [result.cost, [result, result], message]);
    assert.deepEqual(tab.server.asked, ["/bet/replay/toy/1/BONUS/7"]);
  }
});
