import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { World } from "./harness/world.js";

let world, server;

before(async () => {
  world = await World.start();
  server = await world.serve();
});
after(() => world.stop());

const openStudio = (t, query = "") =>
  world.open(t, `${server}/studio.html?${query}`, { viewport: { width: 1280, height: 800 } });
const fact = (studio, term) => studio.text(`#facts dt:text-is("${term}") + dd`);

/** Returns the lines of the trace that "downbeat perform" writes. */
function trace(...args) {
  const path = world.path();
  world.downbeat("perform", ...args, "--trace", path);
  return readFileSync(path, "utf8").trim().split("\n").map(JSON.parse);
}

async function eventsOf(mode, id) {
  return (await (await fetch(`${server}/bet/replay/downbeat/1/${mode}/${id}`)).json()).state;
}

async function drop({ page }, name, bytes) {
  await page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, [...bytes]],
  );
  await page.locator("#facts, #message").filter({ hasText: name }).waitFor();
}

test("a pinned take is the command line's, down to each beat's timing error", async (t) => {
  const take = "18446744073709551615";
  const studio = await openStudio(t, `mode=melee_attack&id=7&take=${take}`);
  const [lines, events] = [
    trace(world.books, "--mode", "melee_attack", "--id", "7", "--take", take),
    await eventsOf("melee_attack", 7),
  ];
  assert.equal(await fact(studio, "Fingerprint"), lines.at(-1).fingerprint);
  const errors = lines.flatMap(({ tick, beats = [] }) =>
    beats.map((event) => Math.round(1000 * (tick / 60 - events[event].time)) || 0),
  );
  assert.deepEqual((await studio.page.locator("#beats td:last-child").allTextContents()).map(Number), errors);
  assert.equal(await studio.page.locator("#lanes .error").count(), events.length - 1);
  assert.deepEqual(studio.complaints, []);
});

test("it scrubs, steps and plays, with paths and plans over the picture", async (t) => {
  const studio = await openStudio(t, "mode=duel_attack&id=3&take=1");
  const { page } = studio;
  const [launch, first] = await eventsOf("duel_attack", 3);
  const at = async () => [(await studio.wait(0.05)).rpm[first.tops[0]], Number(await page.inputValue("#scrub"))];

  await page.locator("#scrub").fill(await page.getAttribute("#scrub", "max"));
  assert.equal((await studio.wait(0.05)).out, 1);
  await page.locator("#scrub").fill("0");
  await studio.press("Next beat");
  const [power, tick] = await at();
  assert.equal(power, first.rpm[0]);
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await at(), [launch.tops[first.tops[0]].rpm, tick - 1]);
  await studio.screenshot("studio");

  const lines = async () => [
    await page.locator("#overlay .path").count(),
    await page.locator("#overlay .plan").count(),
  ];
  await page.locator("#scrub").fill(String(tick - 10));
  await at();
  assert.deepEqual(await lines(), [2, 2]);
  await page.getByLabel("Paths").uncheck();
  await studio.press("Play");
  await studio.wait(2);
  await studio.press("Pause");
  assert.ok(Math.abs((await at())[1] - (tick + 110)) <= 4);
  assert.equal((await lines())[0], 0);
});

test("a new take is drawn for each round, unless one is pinned", async (t) => {
  const studio = await openStudio(t);
  const { page } = studio;
  const seen = new Set([await fact(studio, "Fingerprint")]);
  await studio.press("New take");
  assert.equal(seen.add(await fact(studio, "Fingerprint")).size, 2);

  const choose = async (id) => {
    await page.getByLabel("Round").fill(id);
    await page.keyboard.press("Enter");
    await studio.wait(0.05);
    return page.inputValue("#take");
  };
  const unpinned = await page.inputValue("#take");
  assert.notEqual(await choose("5"), unpinned);
  await page.getByRole("checkbox", { name: "Pin" }).check();
  const pinned = await page.inputValue("#take");
  assert.equal(await choose("6"), pinned);
  assert.ok(page.url().endsWith(`?mode=duel_attack&id=6&take=${pinned}`));
  await choose("5000");
  assert.equal(await studio.text("#message"), "duel_attack has no round 5000.");
});

test("a dropped file is performed however it was saved, and a bad one is explained", async (t) => {
  const studio = await openStudio(t, "take=4");
  const events = await eventsOf("melee_defense", 9);
  const text = JSON.stringify({ payoutMultiplier: Math.round(100 * events.at(-1).multiplierAfter), events }, null, 2);
  const { fingerprint } = trace(world.path(text), "--take", "4").at(-1);
  const saved = {
    "plain.json": Buffer.from(text),
    "notepad.json": Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
    "powershell.json": Buffer.from(`\ufeff${text}`, "utf16le"),
  };
  for (const [name, bytes] of Object.entries(saved)) {
    await drop(studio, name, bytes);
    assert.deepEqual([await fact(studio, "Round"), await fact(studio, "Fingerprint")], [name, fingerprint]);
  }
  await drop(studio, "<b>wrong.json", Buffer.from(text.replace('"Clash"', '"Crash"')));
  assert.match(await studio.text("#message"), /^<b>wrong.json: event 1: /);
  assert.equal((await studio.wait(0.1)).names.length, 4, "the round before it stays");
});
