import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { openGame, setUp } from "./harness.js";

const endsBy = (finisher) => (round) => round.payoutMultiplier > 1 && round.state.at(-1).finisher === finisher;
const dollars = (amount) => amount.toLocaleString("en", { style: "currency", currency: "USD" });

let world;
let server;

before(async () => {
  world = await setUp();
  server = await world.serveOnly({
    duel_attack: endsBy("Burst"),
    melee_balance: endsBy("Over"),
    duel_stamina: endsBy("Spin"),
    duel_defense: (round) => round.payoutMultiplier === 0,
  });
});

after(async () => {
  await server?.stop();
  await world?.tearDown();
});

const changes = (values) => values.filter((value, i) => i === 0 || value !== values[i - 1]);

/** Holds every figure that the HUD showed, in order, to the book's. */
function assertShowsTheBook(frames, { state: [launch, ...beats] }) {
  for (const [seat, top] of launch.tops.entries()) {
    const clashes = beats.filter((beat) => beat.tops?.includes(seat));
    const powers = [top.rpm, ...clashes.map((clash) => clash.rpm[clash.tops.indexOf(seat)])];
    assert.deepEqual(changes(frames.map((frame) => frame.rpm[seat])), changes(powers));
    assert.ok(frames[0].names[seat].endsWith(top.archetype));
  }
  const multipliers = [0, ...beats.map((beat) => beat.multiplierAfter)];
  assert.deepEqual(changes(frames.map((frame) => frame.multiplier)), changes(multipliers));

  const first = beats[0];
  const contact = frames.find((frame) => frame.rpm[first.tops[1]] === first.rpm[1]);
  const damage = launch.tops[first.tops[1]].rpm - first.rpm[1];
  assert.equal(contact.callouts[1], first.tiers[0] === "Miss" ? "miss" : `−${damage}`);
  assert.equal(frames.at(-1).out, launch.tops.length - 1);
  assert.equal(frames.at(-1).finish, `${beats.at(-1).finisher} finish`);
}

/** Takes pictures of the third clash, and of the last blow and what follows it. */
function photographer(game, name, { state }) {
  const landed = (frames, clash) => frames.findIndex((frame) => frame.rpm[clash.tops[1]] === clash.rpm[1]);
  return async (frames) => {
    if (landed(frames, state[3]) === frames.length - 1) await game.screenshot(`${name}-clash`);
    const blow = landed(frames, state.at(-2));
    const since = frames.length - 1 - blow;
    if (blow >= 0 && [0, 7, 24].includes(since)) await game.screenshot(`${name}-finish-${since}`);
  };
}

for (const [top, mode] of [
  ["Attack", "Duel"],
  ["Balance", "Melee"],
  ["Stamina", "Duel"],
  ["Defense", "Duel"],
]) {
  const name = `${mode}_${top}`.toLowerCase();
  test(`${name} shows the book's figures and pays what it says`, async (t) => {
    const round = server.rounds[name];
    const game = await openGame(world.browser, server.url);
    t.after(() => game.page.close());
    await game.ready();
    assert.equal((await game.step(16)).balance, "$1,000.00");
    await game.screenshot("start");

    await game.bet({ top, mode, amount: "$2.00" });
    const frames = await game.watch(photographer(game, name, round));

    assertShowsTheBook(frames, round);
    const early = frames.filter((frame) => frame.finish === "");
    assert.deepEqual(changes(early.map((frame) => frame.balance)), ["$998.00"]);
    assert.equal(frames.at(-1).win, dollars(2 * round.payoutMultiplier));
    assert.equal(frames.at(-1).balance, dollars(998 + 2 * round.payoutMultiplier));
    assert.ok((await game.colours()) > 200);
    await game.ready();
    assert.deepEqual(game.complaints, []);
  });
}

test("a reload in mid-round resumes it, and it pays once", async (t) => {
  const round = server.rounds.duel_attack;
  const game = await openGame(world.browser, server.url);
  t.after(() => game.page.close());
  await game.bet({ top: "Attack", mode: "Duel", amount: "$5.00" });
  await game.step(66);

  const seedsRead = game.page.waitForResponse("**/fair/seeds");
  await game.page.reload();
  const seeds = await (await seedsRead).json();
  assert.match(seeds.clientSeed, /^[0-9a-f]{32}$/);
  assert.equal(seeds.nonce, 1);

  const frames = await game.watch();
  assert.equal(await game.page.inputValue("#bet"), "5000000");
  assert.equal(frames.at(-1).balance, dollars(995 + 5 * round.payoutMultiplier));
});

test("a refused bet and a lost answer are explained, and never bet twice", async (t) => {
  const game = await openGame(world.browser, server.url);
  t.after(() => game.page.close());
  await game.ready();
  await game.page.getByLabel("Defense").check({ force: true });
  await game.page.route("**/wallet/play", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await game.page.click("#launch", { force: true });
  await game.page.waitForSelector("#message:has-text('could not be reached')");
  await game.page.click("#reconnect", { force: true });
  await game.ready();
  assert.equal(await game.text("#balance"), "$999.00");

  await game.page.selectOption("#bet", { label: "$1,000.00" });
  await game.page.click("#launch", { force: true });
  await game.page.waitForSelector("#message:has-text('balance is too low')");
  await game.ready();
});

test("a link from book find replays its round, with no way to bet", async (t) => {
  const [{ link }] = world.find("--url", server.url, "--mode", "royale_defense", "--payout", "100");
  const game = await openGame(world.browser, `${link}&amount=2000000`);
  t.after(() => game.page.close());
  await game.page.click("#play:enabled", { force: true });
  await game.page.evaluate(async () => {
    for (let frames = 0; frames < 1000 && document.querySelector("#play").disabled; frames++) await window.step(66);
  });
  await game.screenshot("replay");

  assert.equal(await game.text("#play"), "Play again");
  assert.equal(await game.text("#multiplier"), "100.0×");
  assert.deepEqual([await game.text("#replay-cost"), await game.text("#replay-win")], ["$2.00", "$200.00"]);
  assert.equal(await game.page.locator("#launch").count(), 0);
  assert.equal(await game.page.evaluate(() => sessionStorage.length), 0);
  assert.deepEqual(game.complaints, []);
});
