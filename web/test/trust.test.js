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

/** Presses a round's Check button, and returns the verdict. The newest round is the first. */
async function check({ page }, place = 0) {
  const row = page.locator(".rounds tr:has(.row)").nth(place);
  await row.getByRole("button", { name: "Check" }).click();
  return row.locator("+ tr b").innerText();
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

test("a player sets their seed, and each round is checked against what this browser was promised", async (t) => {
  const session = await veteran(1);
  const game = await world.open(t, `${server}/?sessionID=${session.sessionID}`);
  assert.match((await post(server, "fair/seeds", session)).clientSeed, /^[0-9a-f]{32}$/);
  const setSeed = async (seed) => {
    await game.page.getByLabel("Your next seed").fill(seed);
    await game.page.getByRole("button", { name: "Change seeds" }).dblclick();
  };
  await game.press("History");
  await setSeed("x".repeat(65));
  assert.match(await game.text("#panel-body"), /1 to 64 characters, and this has 65/);
  await setSeed("Zoë's 🎲: seed ");
  await game.page.waitForSelector("text=The old server seed was");
  await game.press("Close");
  await game.play({}, 250);

  await game.press("History");
  assert.match(await check(game), /still in use/);
  await game.press("Reveal it and check");
  await game.page.waitForSelector("text=Verified: 1 round that this browser played");
  assert.equal((await post(server, "player/history", session)).rounds[0].fair.clientSeed, "Zoë's 🎲: seed ");
  assert.match(await check(game), /^Verified/);
  assert.match(await check(game, 1), /not full proof.*no record/);
  assert.deepEqual(game.complaints, []);
});

test("a page left open over a change of books takes no bet, and its rounds are checked against their own", async (t) => {
  const shared = world.path();
  const first = await world.serve({ data: shared });
  const { sessionID } = await veteran(0, first);
  const game = await world.open(t, `${first}/?sessionID=${sessionID}`);
  await game.play({}, 250);
  const later = await world.serve({ data: shared, books: world.generate("seed = 99") });
  const forward = async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(first, later) }) });
  await game.page.route(/guide\.json|\/(wallet|fair|player|bet)\//, forward);
  await game.launch();
  assert.match((await game.wait(1)).message, /books are not those that this page was made for/);

  await game.reload();
  await game.press("History");
  assert.match(await check(game), /^Verified/);
  assert.equal(await game.page.locator(".rounds .row").count(), 1);
});

test("seeds that are retired or changed elsewhere accuse nobody, and no bet is made on the starting seed", async (t) => {
  const session = await veteran(0);
  const game = await world.open(t, `${server}/?sessionID=${session.sessionID}`);
  world.downbeat("ledger", "retire-seeds", "--data", data());
  await game.play({}, 250);
  const { rounds } = await post(server, "player/history", session);
  assert.match(rounds[0].fair.clientSeed, /^[0-9a-f]{32}$/);

  await game.press("History");
  await post(server, "fair/rotate", session);
  await game.press("Change seeds");
  await game.page.waitForSelector("text=had already been changed");
  assert.match(await check(game), /not full proof.*the server ended your seeds/);
});

test("a proxy that swaps the client seed before a bet is caught", async (t) => {
  const session = await veteran(0);
  const game = await world.open(t, `${server}/?sessionID=${session.sessionID}`);
  await game.page.route("**/wallet/play", async (route) => {
    await post(server, "fair/rotate", { ...session, clientSeed: "the proxy's" });
    await route.continue({ postData: { ...route.request().postDataJSON(), expected: undefined } });
  });
  assert.match((await game.play({}, 250)).at(-1).message, /did not play this round as it had promised/);
  await game.press("History");
  assert.match(await check(game), /^Failed/);
});

test("behind a proxy that hides our routes, the history is absent and the game plays", async (t) => {
  const prepare = (page) =>
    page.route(/\/(fair|player)\//, (route) => route.fulfill({ status: 404, body: "Not found" }));
  const game = await world.open(t, server, { prepare });
  assert.notEqual((await game.play({}, 250)).at(-1).win, "–");
  assert.equal(await game.page.locator("#history:visible").count(), 0);
});
