import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Reader } from "./harness/reader.js";
import { World } from "./harness/world.js";

let world, reader, server;

before(async () => {
  world = await World.start({ books: false });
  reader = new Reader(world);
  await reader.type(`go build -C "$DOWNBEAT" -o "$PWD/downbeat" ./cmd/downbeat`);
  await reader.follow("volley.md");
  server = reader.printed["./pong serve"];
});
after(() => world.stop());

const openVolley = (t) => world.open(t, server, { loaded: "#caption:not(:empty)" });
const frames = ({ page }, count) =>
  page.evaluate((count) => {
    for (let i = 0; i < count; i++) probe.frame(1000 / 60);
    return {
      score: document.querySelector("#score").textContent,
      picture: document.querySelector("canvas").toDataURL(),
    };
  }, count);

test("a local game is played, and its replay ends on the same score", async (t) => {
  const volley = await openVolley(t);
  await volley.page.keyboard.down("w");
  await volley.page.keyboard.down("ArrowDown");
  const { score } = await frames(volley, 900);
  assert.match(score, /[1-9]/);
  await volley.screenshot("volley");
  await volley.press("Replay it");
  assert.equal((await frames(volley, 5)).score, "0 : 0");
  assert.equal((await frames(volley, 1000)).score, score);
  assert.deepEqual(volley.complaints, []);
});

test("two pages play one match over WebSocket, which the server records", async (t) => {
  const pages = [await openVolley(t), await openVolley(t)];
  for (const volley of pages) {
    await volley.press("Online");
    await volley.page.keyboard.down("ArrowUp");
  }
  let scores = [];
  for (let turn = 0; turn < 3000 && !(/[1-9]/.test(scores[0]) && scores[0] === scores[1]); turn++) {
    scores = (await Promise.all(pages.map((volley) => frames(volley, 2)))).map(({ score }) => score);
  }
  assert.ok(/[1-9]/.test(scores[0]) && scores[0] === scores[1], `${scores}`);
  const captions = await Promise.all(pages.map((volley) => volley.text("#caption")));
  assert.deepEqual(captions.map((caption) => caption.split(" ").at(-1)).sort(), ["left", "right"]);
  await reader.type("./pong replay info --json match.replay");
  assert.ok(JSON.parse(reader.printed["./pong replay info --json match.replay"]).lastTick >= 60);
});

test("the new module passes its own tests, and links no server", async () => {
  await reader.type("go test ./...");
  await reader.type("go list -deps .");
  assert.match(reader.printed["go test ./..."], /^ok .*internal\/game/m);
  assert.doesNotMatch(reader.printed["go list -deps ."], /internal\/rgs|sqlite/);
});
