import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { violations, withAxe } from "./harness/layout.js";
import { addNamesakes } from "./harness/namesakes.js";
import { World } from "./harness/world.js";

let world, server, otherSite;

before(async () => {
  world = await World.start();
  server = await world.serve();
  // The other game never looks into a round's events, so the same books will do.
  const site = world.path();
  for (const folder of ["../app/shell", "test/studio-game"]) cpSync(folder, site, { recursive: true });
  cpSync("test/small-game/index.html", join(site, "studio.html"));
  writeFileSync(join(site, "guide.json"), await (await fetch(`${server}/guide.json`)).text());
  otherSite = await world.host(site);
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
  assert.match(page.url(), new RegExp(`\\?mode=duel_attack&books=[0-9a-f]{64}&id=6&take=${pinned}$`));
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

test("a round in the two-top form, or a bare list of events, is the command line's too", async (t) => {
  const studio = await openStudio(t, "take=4");
  const twoTop = JSON.stringify({
    seed: 302,
    multiplier: 0.5,
    opponent: 3,
    events: [
      {
        type: "Clash",
        time: 0.9,
        playerTier: 1,
        opponentTier: 0,
        outcome: "Normal",
        playerRpm: 4592,
        opponentRpm: 0,
        multiplierAfter: 0.5,
      },
      { type: "Death", time: 1.2, victimIsPlayer: false, finisher: "Spin", multiplierAfter: 0.5 },
    ],
  });
  await drop(studio, "two-top.json", Buffer.from(twoTop));
  assert.equal(await fact(studio, "Fingerprint"), trace(world.path(twoTop), "--take", "4").at(-1).fingerprint);
  await drop(studio, "events.json", Buffer.from(JSON.stringify(await eventsOf("duel_attack", 2))));
  const { fingerprint } = trace(world.books, "--mode", "duel_attack", "--id", "2", "--take", "4").at(-1);
  assert.equal(await fact(studio, "Fingerprint"), fingerprint);
});

test("the address brings back an unpinned take, the tick and the camera", async (t) => {
  const studio = await openStudio(t, "mode=duel_defense&id=8");
  const { page } = studio;
  const onScreen = async () => ({
    scene: (await studio.wait(0.05)).scene,
    facts: await studio.text("#facts"),
    position: await studio.text("#position"),
    pinned: await page.isChecked("#pin"),
  });
  await page.getByLabel("Game camera").check();
  await page.locator("#scrub").fill("77");
  await page.waitForURL(/tick=77/);
  const before = await onScreen();
  assert.deepEqual([before.scene, before.pinned], ["fight", false]);
  await studio.reload();
  assert.deepEqual(await onScreen(), before);
});

/** Opens the studio of a game that has no code for it. `drawn` returns what that game draws next. */
async function openOther(t, query, options) {
  const url = `${otherSite}studio.html?rgs_url=${server}&${query}`;
  const loaded = "body:not(.loading) #studio-header";
  const studio = await world.open(t, url, { viewport: { width: 1280, height: 800 }, loaded, ...options });
  const drawn = () => studio.wait(0.05).then(() => studio.text(".picture"));
  const chooseTake = async (number) => {
    await studio.page.fill("#take", number);
    await studio.page.keyboard.press("Enter");
  };
  return { studio, page: studio.page, drawn, chooseTake };
}

test("any game's take is played and stepped, and the keys work after a click", async (t) => {
  const { studio, page, drawn } = await openOther(t, "mode=MELEE_ATTACK&id=7&take=9", { prepare: withAxe });
  assert.equal(await drawn(), "melee_attack, take 9, tick 0");
  assert.equal(await fact(studio, "Events"), String((await eventsOf("melee_attack", 7)).length));
  assert.match(await studio.text("#beats"), /30\t<b>First<\/b>\t0.50\s+90\tSecond\t1.50/);
  assert.equal(await page.locator("#lanes i").count(), 2);
  assert.deepEqual(await violations(studio), []);

  await studio.press("90");
  await page.keyboard.press("Shift+ArrowLeft");
  await page.getByRole("checkbox", { name: "Pin" }).uncheck();
  await page.keyboard.press("ArrowRight");
  assert.match(await drawn(), /tick 31$/);
  await page.selectOption("#speed", "2");
  await page.keyboard.press("Space");
  await studio.wait(0.45);
  assert.match(await drawn(), /tick 91$/, "half a second at twice the speed");
  assert.equal(await page.isChecked("#pin"), false);
  await studio.wait(1);
  assert.deepEqual([await studio.text("#position"), await studio.text("#play")], ["Tick 120 of 120 · 2.00 s", "Play"]);
  assert.deepEqual(studio.complaints, []);
});

test("a game's fault or throw is said, and the studio goes on", async (t) => {
  const { studio, page, drawn, chooseTake } = await openOther(t, "id=3&take=1");
  assert.equal(await studio.text("#message"), "duel_attack 3: no such take");

  await chooseTake("2");
  await studio.press("Next beat");
  assert.equal(await drawn(), "duel_attack, take 2, tick 30");
  assert.match(await studio.text("#fault"), /never shown .* at tick 90: the wrong slot$/);

  await chooseTake("3");
  await drawn();
  assert.equal(await studio.text("#message"), "The game's drawing failed at tick 30: no ball");
  await studio.press("+1 tick");
  assert.equal(await drawn(), "duel_attack, take 3, tick 31");
  assert.deepEqual([await studio.text("#message"), await studio.text("#fault")], ["", ""]);

  await chooseTake("4");
  assert.equal(await drawn(), "duel_attack, take 3, tick 31");
  assert.equal(await studio.text("#message"), "duel_attack 3: The take has no draw function.");

  await chooseTake("5");
  await chooseTake("6");
  await page.evaluate(() => finishRehearsal());
  assert.equal(await drawn(), "duel_attack, take 6, tick 31", "a slow rehearsal does not replace a later one");

  await chooseTake("7");
  await drawn();
  const { payoutMultiplier } = await (await fetch(`${server}/bet/replay/downbeat/1/duel_attack/3`)).json();
  assert.match(
    await studio.text("#fault"),
    RegExp(`payout is 123, and the round's is ${Math.round(100 * payoutMultiplier)}\\.$`),
  );

  const broken = await openOther(t, "break");
  assert.equal(await broken.studio.text("#message"), "The studio could not start: no picture");
});

test("an address of other books says so, and opens no round until one is chosen", async (t) => {
  const { studio, page, drawn } = await openOther(t, `books=${"0".repeat(64)}&id=3&take=9`);
  assert.match(await studio.text("#message"), /^This address is of other books/);
  assert.equal(await drawn(), "");
  await page.getByLabel("Round").fill("3");
  await page.keyboard.press("Enter");
  const { modes } = await (await fetch(`${server}/fair/books`)).json();
  await page.waitForURL(RegExp(`books=${modes[0].digest}&id=3`));
  await studio.reload();
  assert.deepEqual([await drawn(), await studio.text("#message")], ["duel_attack, take 9, tick 0", ""]);
});

test("the link to a dropped file asks for that file, and opens no other round", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { studio, page, drawn } = await openOther(t, "mode=melee_attack&take=9", { permissions });
  const file = ["mine.json", Buffer.from('{"events":[1,2,3]}')];
  await drop(studio, ...file);
  await studio.press("Next beat");
  await studio.press("Copy link");
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());

  await studio.reload();
  assert.match(await studio.text("#message"), /Drop mine.json here again/);
  assert.equal(await drawn(), "");
  await drop(studio, ...file);
  await page.locator("#facts", { hasText: "mine.json" }).waitFor();
  assert.equal(await drawn(), "melee_attack, take 9, tick 30");
  await drop(studio, "book.jsonl", Buffer.from('{"events":[1]}\n{"events":[2]}\n'));
  assert.match(await studio.text("#message"), /^book.jsonl: it holds 2 rounds/);
});

test("a game's elements may have the studio's ids", async (t) => {
  // This game's drawing clears its element, so they get a box of their own beside it.
  const script = `window.onCreate = (element) => {
    window.touched = (${addNamesakes})(element.parentElement.appendChild(document.createElement("div")));
  }`;
  const studio = await world.open(t, `${otherSite}studio.html?rgs_url=${server}&take=9`, {
    prepare: (page) => page.addInitScript(script),
    loaded: "#facts dd",
  });
  await studio.page.keyboard.press("Shift+ArrowRight");
  await studio.wait(0.1);
  assert.match(await studio.text(".picture"), /take 9, tick 30/);
  assert.deepEqual(await studio.page.evaluate(() => touched()), []);
});
