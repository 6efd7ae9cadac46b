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
      caption: document.querySelector("#caption").textContent,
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

test("two pages play one match over WebSocket, which outlasts a reload, and the server records it", async (t) => {
  const pages = [await openVolley(t), await openVolley(t)];
  for (const volley of pages) {
    await volley.press("Online");
    await volley.page.keyboard.down("ArrowUp");
  }
  /** Plays until the pages agree on a score that is not nil, and returns the side that each has. */
  async function sidesInPlay() {
    for (let turn = 0; turn < 3000; turn++) {
      const [first, second] = await Promise.all(pages.map((volley) => frames(volley, 2)));
      const sides = [first, second].map(({ caption }) => caption.match(/left$|right$/)?.[0]);
      if (/[1-9]/.test(first.score) && first.score === second.score && sides.every(Boolean)) return sides;
    }
    assert.fail("the pages never agreed");
  }
  const sides = await sidesInPlay();
  assert.deepEqual(sides.toSorted(), ["left", "right"]);

  await pages[1].reload();
  assert.deepEqual(await sidesInPlay(), sides);
  await pages[1].screenshot("volley-rejoined");
  await reader.type("./pong replay info --json match.replay");
  assert.ok(JSON.parse(reader.printed["./pong replay info --json match.replay"]).lastTick >= 60);
});

test("the new module passes its own tests, and links no server", async () => {
  await reader.type("go test ./...");
  await reader.type("go list -deps .");
  assert.match(reader.printed["go test ./..."], /^ok .*internal\/game/m);
  assert.doesNotMatch(reader.printed["go list -deps ."], /internal\/rgs|sqlite/);
});
