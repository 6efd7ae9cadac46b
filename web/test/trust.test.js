import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { changes, post, World } from "./harness/world.js";

let world, server;
const data = () => `${world.folder}/ledger`;

before(async () => {
  world = await World.start();
  server = await world.serve({ data: data() });
});
after(() => world.stop());

/** Returns a session that has played some rounds. */
async function veteran(rounds, at = server) {
  const session = await post(at, "demo/session", {});
  for (let i = 0; i < rounds; i++) {
    await post(at, "wallet/play", { ...session, amount: 1e5, mode: i % 2 ? "duel_attack" : "melee_stamina" });
    await post(at, "wallet/end-round", session);
  }
  return session;
}

/** Presses the first Check button, and returns the verdict. */
async function check({ page }) {
  const verdicts = page.locator(".verdict b");
  const before = await verdicts.count();
  await page.getByRole("button", { name: "Check" }).first().click();
  return verdicts.nth(before).innerText();
}

test("the history pages through rounds, and shows one again as a new take", async (t) => {
  const { sessionID } = await veteran(12);
  const game = await world.open(t, `${server}/?sessionID=${sessionID}`);
  const positions = (hud) => Object.assign(hud, { place: document.querySelector("#you").style.translate }).idle;
  await game.launch({ top: "Attack", mode: "Duel" });
  await game.press("History");
  assert.equal(await game.page.locator("dialog[open]").count(), 0, "it would give the result away");
  const first = await game.until(positions);

  await game.press("History");
  await game.press("Earlier rounds");
  assert.equal(await game.page.locator("#panel tbody tr").count(), 13);
  assert.ok((await game.text("#panel tbody tr")).includes(`${first.at(-1).win}\n`));
  await game.press("Watch");
  const again = await game.until(positions);

  const story = (frames) => changes(frames.map(({ rpm, multiplier }) => `${rpm} ${multiplier}`));
  assert.deepEqual(story(again), story(first));
  assert.notEqual(again[150].place, first[150].place);
  assert.deepEqual(changes(again.map((frame) => frame.balance)), [first.at(-1).balance]);
  assert.deepEqual([again.at(-1).win, game.sent("play").length], [first.at(-1).win, 1]);
});

test("the fairness panel sets the client seed, rotates, and recomputes past draws", async (t) => {
  const session = await veteran(6);
  const game = await world.open(t, `${server}/?sessionID=${session.sessionID}`);
  assert.match((await post(server, "fair/seeds", session)).clientSeed, /^[0-9a-f]{32}$/);
  const setSeed = async (seed) => {
    await game.page.getByLabel("Your next seed").fill(seed);
    await game.press("Change seeds");
  };
  await game.press("Fairness");
  await setSeed("x".repeat(65));
  assert.match(await game.text("#panel-body"), /1 to 64 characters, and this has 65/);
  await setSeed("Zoë's 🎲: seed ");
  await game.page.waitForSelector("text=The old server seed was");
  await game.press("Close");
  await game.play({}, 250);

  await game.press("Fairness");
  assert.match(await game.text("#panel tbody tr"), /Change seeds to check it/);
  await setSeed("next");
  await game.page.waitForSelector("text=The old server seed was");
  const { rounds } = await post(server, "player/history", session);
  assert.equal(rounds[0].fair.clientSeed, "Zoë's 🎲: seed ");
  for (const { fair } of rounds) assert.equal(await check(game), `Verified: these draw fight ${fair.bookID}.`);
  assert.deepEqual(game.complaints, []);
});

test("draws are checked against the book that they came from, after it has been replaced", async (t) => {
  const shared = world.path();
  const { sessionID } = await veteran(1, await world.serve({ data: shared }));
  const later = await world.serve({ data: shared, books: world.generate("seed = 99") });
  const game = await world.open(t, `${later}/?sessionID=${sessionID}`);
  await game.press("Fairness");
  assert.match(await check(game), /^Verified/);
});

test("a page that is open when seeds are retired plays on, and chooses a client seed again", async (t) => {
  const session = await veteran(0);
  const game = await world.open(t, `${server}/?sessionID=${session.sessionID}`);
  const before = await post(server, "fair/seeds", session);
  world.downbeat("ledger", "retire-seeds", "--data", data());
  await game.play({}, 250);
  const after = await post(server, "fair/seeds", session);
  assert.match(after.clientSeed, /^[0-9a-f]{32}$/);
  assert.notEqual(after.clientSeed, before.clientSeed);
  assert.deepEqual(game.complaints, []);
});

test("a rotation that does not start the promised seed is not trusted", async (t) => {
  const session = await veteran(0);
  const retire = () => world.downbeat("ledger", "retire-seeds", "--data", data());
  let rotations = 0;
  const prepare = (page) =>
    page.route("**/fair/rotate", (route) => {
      if (++rotations === 1) retire();
      return route.continue();
    });
  const game = await world.open(t, `${server}/?sessionID=${session.sessionID}`, { prepare });
  assert.equal(rotations, 2);

  await game.press("Fairness");
  await game.page.waitForSelector("text=Next one's hash");
  retire();
  await game.press("Change seeds");
  await game.page.waitForSelector("text=so change seeds again");
});

test("the check catches a false seed, round, win or book", async (t) => {
  const { sessionID } = await veteran(4);
  const game = await world.open(t, `${server}/?sessionID=${sessionID}`);
  await game.page.route("**/player/history", async (route) => {
    const page = await (await route.fetch()).json();
    const [seed, round, win] = page.rounds;
    seed.fair.serverSeed = "0".repeat(64);
    round.fair.bookID++;
    win.payout++;
    await route.fulfill({ json: page });
  });
  await game.press("Fairness");
  assert.match(await check(game), /^Failed.*does not have the hash/);
  assert.match(await check(game), /^Failed.*seeds draw fight/);
  assert.match(await check(game), /^Failed.*another win/);
  await game.page.route("**/table.csv", (route) => route.fulfill({ body: "1,1,0\n" }));
  assert.match(await check(game), /^Failed.*does not have the digest/);
});

test("behind a proxy that hides our routes, the panels are absent and the game plays", async (t) => {
  const prepare = (page) =>
    page.route(/\/(fair|player)\//, (route) => route.fulfill({ status: 404, body: "Not found" }));
  const game = await world.open(t, server, { prepare });
  assert.notEqual((await game.play({}, 250)).at(-1).win, "–");
  assert.equal(await game.page.locator("#history:visible, #fairness:visible").count(), 0);
});
