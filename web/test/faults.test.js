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
const refuse = (status, error) => (route) => route.fulfill({ status, json: { error, message: "no" } });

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

test("a round that another tab left open is shown and paid before any new bet", async (t) => {
  const { game, session, bets } = await sit(t);
  await post(server, "wallet/play", { ...session, amount: 1e6, mode: "DUEL_ATTACK" });
  const frames = await game.play({ top: "Defense", amount: "$5.00" });
  assert.deepEqual([frames.at(-1).balance, frames.at(-1).names[0], await bets()], [won, "You · Attack", 1]);
});

test("a bet whose answer is lost is never sent again, and the player learns what became of it", async (t) => {
  const { game, bets } = await sit(t);
  const cases = [
    ["Defense", (route) => route.abort(), /did not start/, "$1,000.00"],
    ["Defense", refuse(500, "ERR_GEN"), /did not start/, "$1,000.00"],
    ["Attack", loseAnswer, /^$/, won],
    ["Defense", loseAnswer, /was played .* did not win/, dollars(won.replace(/[$,]/g, "") - 1)],
  ];
  for (const [top, fault, outcome, balance] of cases) {
    await game.page.route("**/wallet/play", fault, once);
    const frames = await game.play({ top }, 250);
    assert.match(frames[0].message, /A round that was under way is safe/);
    assert.match(frames.at(-1).message, outcome);
    assert.equal(frames.at(-1).balance, balance);
  }
  assert.deepEqual([game.sent("play").length, await bets()], [4, 2]);
});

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

test("a win that the server has settled meanwhile is still shown", async (t) => {
  const { game, session } = await sit(t);
  await game.launch({ top: "Attack" });
  await post(server, "wallet/end-round", session);
  const { balance, message } = (await game.untilIdle(250)).at(-1);
  assert.deepEqual([balance, message], [won, ""]);
});

test("each refusal is explained, and an expired session ends play", async (t) => {
  const { game, bets } = await sit(t);
  for (const [status, code, words] of [
    [400, "ERR_GLE", /limit on your account/],
    [400, "ERR_LOC", /where you are/],
    [429, "ERR_RATE", /busy/],
  ]) {
    await game.page.route("**/wallet/play", refuse(status, code), once);
    assert.match((await game.play()).at(-1).message, words);
  }
  await game.page.route("**/wallet/*", refuse(400, "ERR_IS"));
  await game.launch();
  const asked = game.requests.length;
  const { message, idle } = await game.wait(30, 250);
  assert.match(message, /session has ended/);
  assert.deepEqual([idle, game.requests.length, await bets()], [false, asked, 0]);

  const stranger = await world.open(t, `${server}/?sessionID=unknown`);
  assert.match((await stranger.wait(1)).message, /session has ended/);
  assert.equal(stranger.sent("demo/session").length, 0);
});

test("a hidden tab holds the round, and autoplay, where they are", async (t) => {
  const { game, bets } = await sit(t);
  await game.press("Autoplay");
  await game.press("Start autoplay");
  await game.until((hud) => hud.callouts.length > 0);
  const before = await game.wait(0.05);
  await game.page.evaluate(() => probe.idle(3_600_000));
  const after = await game.wait(0.05);
  assert.deepEqual([after.rpm, await bets()], [before.rpm, 1]);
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
  execFileSync("go", ["run", "../examples/plinko", "-book", plinko, "-out", world.path()]);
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
  assert.match(frames.at(-1).message, /another game, and cannot be shown/);
  assert.deepEqual(changes(frames.map((frame) => frame.balance)), ["$999.00", won]);
});
