import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Reader } from "./harness/reader.js";
import { holdClockForWorkers } from "./harness/worker.js";
import { dollars, World } from "./harness/world.js";

let world, reader, server, preview;

before(async () => {
  world = await World.start();
  reader = new Reader(world);
  await reader.follow("tutorial.md");
  server = reader.printed["./lucky-drop serve --books books"];
  preview = reader.printed["./lucky-drop preview dist"].replace(/rgs_url=.*/, `rgs_url=${new URL(server).host}`);
});
after(() => world.stop());

/** Holds the clock still while the worker rehearses, and notes the label of the slot that is lit. */
async function watchTheBoard(page) {
  await holdClockForWorkers(page);
  await page.addInitScript(() => {
    const pen = CanvasRenderingContext2D.prototype;
    const { roundRect, fillText } = pen;
    let lit = false;
    pen.roundRect = function (...args) {
      lit = this.fillStyle === "#ffffff";
      roundRect.apply(this, args);
    };
    pen.fillText = function (text, ...args) {
      if (lit) window.litSlot = text;
      fillText.call(this, text, ...args);
    };
  });
}

async function playSomeRounds(t, url) {
  const game = await world.open(t, url, { prepare: watchTheBoard, loaded: "#launch[aria-disabled=false]" });
  await game.untilIdle();
  let balance = 1000;
  for (const mode of ["Low", "Medium", "High"]) {
    await game.choose({ mode });
    await game.press("Drop");
    const frames = await game.untilIdle();
    const { round } = await (await game.sent("/wallet/play").at(-1).response()).json();
    balance += round.payoutMultiplier - 1;
    assert.equal(round.mode, mode.toLowerCase());
    assert.ok(frames.length > 50, "the drop was performed");
    assert.equal(await game.page.evaluate(() => window.litSlot), String(round.payoutMultiplier));
    assert.equal(frames.at(-1).balance, dollars(balance));
  }
  assert.deepEqual(game.complaints, []);
  return game;
}

test("the tutorial's game verifies, audits clean, and passes its own tests", async () => {
  assert.match(reader.printed["./lucky-drop book verify books"], /high: 1000 rounds are sound; replayed/);
  assert.match(reader.printed["./lucky-drop book stats books"], /high +1x +1,000 +96\.2% .* 63x/);
  assert.match(reader.printed["./lucky-drop book stats books"], /^Can be submitted/);
  assert.match(reader.printed["./lucky-drop audit books"], /^Audit passes: 3000 of 3000 rounds are clean/);
  await reader.type("go test ./...");
  await reader.type("go tool simvet ./internal/drop");
  await reader.type("./lucky-drop perform books --mode low --id 1 --record drop.replay");
  await reader.type("./lucky-drop replay verify drop.replay");
});

test("it takes bets, and each ball lands in the slot that was paid", async (t) => {
  const game = await playSomeRounds(t, server);
  await game.screenshot("plinko");
  assert.equal(await game.page.title(), "Lucky Drop");
  const keys = await game.page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(new Set(keys.map((key) => key.split(".")[0])), new Set(["lucky-drop"]));
});

test("a round is not shown under a paytable that is not its own", async (t) => {
  const prepare = async (page) => {
    await watchTheBoard(page);
    const guide = await (await fetch(`${server}/guide.json`)).json();
    for (const mode of guide.modes) mode.payouts = mode.payouts.map((payout) => payout + 10);
    await page.route("**/guide.json", (route) => route.fulfill({ json: guide }));
  };
  const game = await world.open(t, server, { prepare, loaded: "#launch[aria-disabled=false]" });
  await game.press("Drop");
  assert.match((await game.untilIdle()).at(-1).message, /cannot be shown/);
  assert.equal(await game.page.evaluate(() => window.litSlot), undefined);
});

test("its export plays from another origin", async (t) => {
  const game = await playSomeRounds(t, preview);
  const files = game.requests.filter((request) => request.url().startsWith(server) && request.method() === "GET");
  assert.deepEqual(
    files.filter((request) => !request.url().includes("/fair/")),
    [],
  );
});

test("its studio shows the take that the command performs", async (t) => {
  await reader.type("./lucky-drop perform books --mode high --id 7 --take 12 --trace take.jsonl");
  const { fingerprint } = JSON.parse(readFileSync(join(reader.cwd, "take.jsonl"), "utf8").trim().split("\n").at(-1));
  const studio = await world.open(t, `${server}/studio.html?mode=high&id=7&take=12`, { loaded: "#facts dd" });
  assert.ok((await studio.text("#facts")).includes(fingerprint));
});

test("its studio lays the ball's collider on the ball, and keeps the switch in its address", async (t) => {
  const options = { prepare: holdClockForWorkers, loaded: "#facts dd", deviceScaleFactor: 2 };
  const studio = await world.open(t, `${server}/studio.html?mode=high&id=7&take=12&tick=1`, options);
  await studio.page.check("#physics");
  await studio.until(() => !document.querySelector("#physics-layer").hidden);
  assert.match(studio.page.url(), /physics=true/);
  const middleOf = ([selector, colour]) => {
    const canvas = document.querySelector(selector);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const found = [...new Uint32Array(data.buffer).entries()].filter(([, pixel]) => pixel === colour).map(([i]) => i);
    const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;
    return [middle(found.map((i) => i % canvas.width)), middle(found.map((i) => Math.floor(i / canvas.width)))];
  };
  const [green, orange] = [0xff77ff5c, 0xff66b0ff]; // as a pixel has them, with red lowest
  const [x, y] = await studio.page.evaluate(middleOf, [".picture canvas", green]);
  const [colliderX, colliderY] = await studio.page.evaluate(middleOf, ["#physics-surface canvas", orange]);
  assert.ok(Math.hypot(x - colliderX, y - colliderY) < 2, `${[x, y]} against ${[colliderX, colliderY]}`);
});

test("its export is smaller than the top game's, and holds nothing of it", () => {
  const tops = world.path();
  world.downbeat("export", "--books", world.books, "--out", tops);
  const contents = (folder) => readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  const [ours, theirs] = [join(reader.cwd, "dist"), tops].map((folder) => Buffer.concat(contents(folder)));
  assert.ok(ours.length < theirs.length, `${ours.length} bytes, against ${theirs.length}`);
  assert.ok(!ours.includes("physics-surface"), "it holds the studio's drawing");
  for (const word of ["rchetype", "inisher", "Stamina", "games/tops", "Chakra", "WebGLRenderer"]) {
    assert.ok(theirs.includes(word) && !ours.includes(word), word);
  }
});
