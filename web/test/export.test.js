import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { changes, dollars, endsBy, loses, post, World } from "./harness/world.js";

let world, site, page, server;

before(async () => {
  world = await World.start();
  site = world.path();
  const books = world.generate("rtp = 0.961");
  world.downbeat("export", "--books", books, "--out", site);
  page = await world.host(site);
  server = await world.serve({ books });
});
after(() => world.stop());

async function openExport(t, options, extra = "", at = server) {
  const { sessionID } = await post(at, "demo/session", {});
  return world.open(
    t,
    `${page}?sessionID=${sessionID}&rgs_url=${new URL(at).host}&lang=en&device=desktop${extra}`,
    options,
  );
}

test("the export is at most 1.6 MB gzipped", () => {
  const bytes = readdirSync(site).reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
  assert.ok(bytes <= 1_600_000, `it is ${bytes} bytes`);
});

test("from a sub-path of a second origin it plays, quietly, with the rules of its own books", async (t) => {
  const game = await openExport(t, { paints: true, sounds: true });
  const { balance } = (await game.play({ top: "Attack" })).at(-1);
  const { round } = await (await game.sent("play")[0].response()).json();
  assert.equal(balance, dollars(999 + round.payoutMultiplier));
  assert.ok((await game.colours()) > 200);
  await game.press("Rules");
  assert.match(await game.text("#panel-body"), /96\.10%/);
  await game.press("Close");
  await game.press("History");
  await game.press("Check");
  await game.press("Reveal it and check");
  await game.page.waitForSelector(".sound");

  const elsewhere = game.requests
    .map((request) => request.url())
    .filter((url) => !url.startsWith(page) && !url.startsWith(server));
  assert.deepEqual([elsewhere, game.complaints], [[], []]);

  const replay = await world.open(
    t,
    `${page}index.html?replay=true&game=g&version=1&mode=duel_attack&event=${round.fair.bookID}&rgs_url=${server}/`,
  );
  await replay.press("Play");
  assert.equal((await replay.untilIdle(250)).at(-1).win, dollars(round.payoutMultiplier));
});

test("against other books than its own it takes no bet", async (t) => {
  const game = await openExport(t, {}, "", await world.serve());
  await game.press("Launch");
  assert.match((await game.wait(1)).message, /books are not those that this page was made for/);
  assert.equal(game.sent("play").length, 0);
});

test("on a server like the platform's it asks for none of our routes, and shows no history", async (t) => {
  const rigged = await world.rig({ duel_attack: endsBy("Over") });
  const [round, server] = [rigged.rounds.duel_attack, await world.serve(rigged)];
  const platform = async (route) => {
    const response = await route.fetch();
    const answer = await response.json();
    if (answer.config) {
      const betModes = Object.fromEntries(Object.keys(answer.config.betModes).map((name) => [name.toUpperCase(), {}]));
      answer.config = { ...answer.config, betModes, extraRoutes: undefined };
    }
    if (answer.round) answer.round = { ...answer.round, fair: undefined, betID: undefined, costMultiplier: undefined };
    await route.fulfill({ response, json: route.request().url().endsWith("end-round") ? answer.balance : answer });
  };
  const game = await openExport(t, { prepare: (page) => page.route("**/wallet/*", platform) }, "", server);
  assert.equal((await game.play({ top: "Attack" }, 250)).at(-1).balance, dollars(999 + round.payoutMultiplier));
  const asked = game.requests.map((request) => request.url()).filter((url) => url.startsWith(server));
  assert.deepEqual(
    asked,
    ["authenticate", "play", "end-round"].map((route) => `${server}/wallet/${route}`),
  );
  assert.equal(game.sent("play")[0].postDataJSON().mode, "DUEL_ATTACK");
  assert.equal(await game.page.locator("#history:visible").count(), 0);
  assert.deepEqual(game.complaints, []);
});

test("quality steps down on a slow device, and not for a hiccup", async (t) => {
  const game = await openExport(t, { paints: true });
  const levels = async (seconds, millis) => {
    const note = (hud, frames) =>
      Object.assign(hud, { ...document.querySelector("canvas").dataset }) && frames.length >= given;
    return changes(
      (await game.until(note, { millis, given: (1000 * seconds) / millis })).map((frame) => frame.quality),
    );
  };
  assert.deepEqual([await levels(3, 16), await levels(0.5, 250), await levels(3, 16)], [["high"], ["high"], ["high"]]);
  assert.deepEqual(await levels(5, 33), ["high", "medium"]);
  assert.deepEqual(await levels(5, 100), ["medium", "low", "lowest"]);
  const density = await game.page.$eval("canvas", ({ width, clientWidth }) => width / clientWidth);
  assert.equal(density.toFixed(2), "0.60");
  assert.ok((await game.colours()) > 200);
  await game.reload();
  assert.deepEqual(await levels(1.25, 250), ["high", "lowest"]);
});

// Models are made when first needed, so only a long warm-up meets all that a whole book asks for. The short form draws a
// win and a loss, over more rounds than the page may gain nodes or listeners, so that a leak of one a round shows.
const [warmUpRounds, measuredRounds] = process.env.SOAK ? [50, 200] : [20, 50];

test(`memory, GPU objects and draw calls are flat over ${measuredRounds} rounds`, async (t) => {
  const at = await world.serve(
    process.env.SOAK ? {} : await world.rig({ melee_attack: endsBy("Burst"), melee_defense: loses }),
  );
  const options = { pictures: false, paints: true, viewport: { width: 400, height: 225 } };
  const game = await world.open(t, `${at}/?quality=high`, options);
  const debug = await game.page.context().newCDPSession(game.page);
  const autoplay = async (top, rounds) => {
    await game.choose({ top });
    await game.press("Autoplay");
    await game.page.getByLabel("Rounds").selectOption(String(rounds));
    await game.page.getByLabel("Stop when down by").selectOption({ label: "Never" });
    await game.press("Start autoplay");
    await game.until((hud) => !hud.idle);
    return game.until((hud) => hud.idle, { millis: 250, mostFrames: 20_000 });
  };
  const measureAfter = async (rounds) => {
    const frames = [...(await autoplay("Defense", rounds / 2)), ...(await autoplay("Attack", rounds / 2))];
    await debug.send("HeapProfiler.collectGarbage");
    return {
      drawCalls: Math.max(...frames.map((frame) => frame.drawCalls)),
      heap: (await debug.send("Runtime.getHeapUsage")).usedSize,
      ...(await debug.send("Memory.getDOMCounters")),
      ...(await game.page.evaluate(() => ({ gpuObjects: probe.gpuObjects, wasm: probe.wasmMemory.buffer.byteLength }))),
    };
  };
  await game.press("Speed: normal");
  await game.press("Speed: turbo");
  for (const top of ["Balance", "Stamina", "Defense", "Attack"]) {
    await game.choose({ top, mode: "Melee" });
    await game.wait(0.1);
  }
  const warm = await measureAfter(warmUpRounds);
  const end = await measureAfter(measuredRounds);

  t.diagnostic(JSON.stringify({ warm, end }));
  assert.equal(game.sent("play").length, warmUpRounds + measuredRounds);
  assert.equal(end.gpuObjects, warm.gpuObjects);
  assert.ok(end.drawCalls < 100 && end.heap < warm.heap + 1e6 && end.wasm < warm.wasm + 2e6);
  assert.ok(end.nodes < warm.nodes + 30 && end.jsEventListeners < warm.jsEventListeners + 10);
  assert.deepEqual(game.complaints, []);
});
