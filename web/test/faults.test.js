import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { changes, dollars, endsBy, loses, post, World } from "./harness/world.js";

let world, server, won;

before(async () => {
  world = await World.start();
  const rigged = await world.rig({ duel_attack: endsBy("Burst"), duel_defense: loses });
  won = dollars(999 + rigged.rounds.duel_attack.payoutMultiplier);
  server = await world.serve(rigged);
});
after(() => world.stop());

/** Opens the game as a platform does, on a session of its own. `bets` asks the server how many it has taken. */
async function sit(t, options) {
  const session = await post(server, "demo/session", {});
  const game = await world.open(t, `${server}/?sessionID=${session.sessionID}`, options);
  return { game, session, bets: async () => (await post(server, "player/history", session)).rounds.length };
}

const once = { times: 1 };
const loseAnswer = (route) => route.fetch().then(() => route.abort());

for (const [top, result] of [
  ["Attack", "winning"],
  ["Defense", "losing"],
]) {
  test(`a reload in the middle of a ${result} round resumes it there, and it is settled once`, async (t) => {
    const { game, bets } = await sit(t);
    await game.launch({ top });
    const before = await game.wait(7);
    await game.reload();
    const frames = await game.untilIdle();
    assert.deepEqual(
      [frames[0].rpm, frames[0].multiplier, frames[0].balance],
      [before.rpm, before.multiplier, "$999.00"],
    );
    assert.equal(frames.at(-1).balance, top === "Attack" ? won : "$999.00");

    await game.reload();
    const { idle, scene, balance } = await game.wait(1);
    assert.deepEqual([idle, scene, balance, await bets()], [true, "showroom", frames.at(-1).balance, 1]);
  });
}

test("a connection that drops in mid-round is waited out, and the win is paid once", async (t) => {
  const { game, bets } = await sit(t);
  await game.launch({ top: "Attack" });
  await game.page.context().setOffline(true);
  await game.until((hud) => hud.message.includes("cannot be reached"), { millis: 250 });
  const { message, idle, win } = await game.wait(20, 250);
  assert.deepEqual([message.includes("cannot be reached"), idle, win], [true, false, "–"]);

  await game.page.context().setOffline(false);
  await game.page.route("**/wallet/end-round", loseAnswer, once);
  await game.press("Try again");
  const frames = await game.untilIdle(250);
  assert.deepEqual([frames.at(-1).balance, frames.at(-1).message, await bets()], [won, "", 1]);
  assert.ok(
    frames.every((frame) => frame.out === 1 || frame.scene === "showroom"),
    "the fight is not shown twice",
  );
});

test("a bet that is held up over a reload is said not to have started, and is then refused", async (t) => {
  const { game, bets } = await sit(t);
  let held;
  await game.page.route("**/wallet/play", (route) => (held = route.request()), once);
  await game.page.getByRole("button", { name: "Launch" }).click();
  await game.page.waitForSelector("text=Your bet is waiting");
  await game.reload();
  assert.match((await game.wait(1)).message, /did not start/);
  const late = await fetch(held.url(), { method: "POST", headers: held.headers(), body: held.postData() });
  assert.deepEqual([late.status, await bets(), (await game.wait(6, 250)).balance], [400, 0, "$1,000.00"]);
});

test("a lost picture is explained, stops autoplay, costs no win, and comes back", async (t) => {
  const { game, bets } = await sit(t, { paints: true });
  await game.press("Autoplay");
  await game.press("Start autoplay");
  await game.wait(3);
  await game.page.evaluate(() => {
    window.gpu = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    gpu.loseContext();
  });
  await game.page.waitForSelector("#no-picture:visible");
  assert.deepEqual([(await game.untilIdle(250)).at(-1).balance, await bets()], [won, 1]);
  await game.page.evaluate(() => gpu.restoreContext());
  await game.page.waitForSelector("#no-picture", { state: "hidden" });
  assert.ok((await game.colours()) > 200);
});

test("a browser with no WebGL is told so, and one with no storage can play", async (t) => {
  const blind = await world.open(t, server, {
    prepare: (page) => page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null"),
  });
  assert.match(await blind.text("#message"), /could not start.*WebGL 2/);

  const forbid = () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => assert.fail() });
    }
  };
  const game = await world.open(t, server, { prepare: (page) => page.addInitScript(forbid) });
  assert.equal((await game.play({ top: "Attack" }, 250)).at(-1).balance, won);
});

test("the books of another game are named as that, and take no bet", async (t) => {
  const plinko = world.path();
  execFileSync("go", ["run", "../examples/plinko", "book", "generate", "--out", plinko], { stdio: "pipe" });
  const game = await world.open(t, await world.serve({ books: plinko }));
  await game.press("Launch");
  assert.match((await game.wait(1)).message, /books of another game/);
  assert.equal(game.sent("play").length, 0);
});

test("a round of another game, in a mode of ours, is paid though it cannot be shown", async (t) => {
  const { game } = await sit(t);
  await game.page.route("**/wallet/play", async (route) => {
    const { balance, round } = await (await route.fetch()).json();
    await route.fulfill({ json: { balance, round: { ...round, state: [{ type: "reveal" }] } } });
  });
  const frames = await game.play({ top: "Attack" });
  assert.match(frames.at(-1).message, /cannot be shown. Its result stands/);
  assert.deepEqual(changes(frames.map((frame) => frame.balance)), ["$999.00", won]);
});
