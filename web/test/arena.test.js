import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { startDisplay } from "./harness/display.js";
import { Game } from "./harness/game.js";
import { launchChromium, World } from "./harness/world.js";

let world, server;

before(async () => {
  world = await World.start({ books: false, wholeBrowser: true }); // these pages hang in the headless shell
  server = await world.run(`${world.folder}/downbeat`, ["arena", "serve", "--addr", "127.0.0.1:0"]);
});
after(() => world.stop());

async function openArena(t, url = `${server}/?quality=high`, { browser, ...options } = {}) {
  const prepare = (page) =>
    Promise.all(["pilot", "ear"].map((name) => page.addInitScript({ path: `test/harness/${name}.js` })));
  options = { prepare, loaded: "#menu[aria-busy]", viewport: { width: 1100, height: 620 }, ...options };
  const arena = await (browser ? Game.open(browser, url, options) : world.open(t, url, options));
  arena.run = (script, given) => arena.page.evaluate(script, given);
  arena.attach = () =>
    arena.run(async () => {
      window.game = (await import("./arena.js")).game;
    });
  arena.offers = () => arena.page.locator("#menu button:visible").evaluateAll((all) => all.map(({ id }) => id));
  await arena.attach();
  return arena;
}

/** Starts a server that a test can end. */
async function serveForAWhile(addr) {
  const pid = world.path();
  const script = `echo $$ > ${pid} && exec ${world.folder}/downbeat arena serve --addr ${addr}`;
  return { url: await world.run("/bin/sh", ["-c", script]), end: () => process.kill(Number(readFileSync(pid))) };
}

async function save({ page }) {
  await page.keyboard.press("Escape");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  const path = world.path();
  await download.saveAs(path);
  return path;
}

/** Kills an enemy with the pistol, lets it fall, and shoots at its forearm as that is drawn. */
function shootAnArmOff() {
  const whole = () =>
    game.stage.remains.all().find(({ remains }) => remains.parts === 1023 && remains.seat < 0 && !remains.wet);
  pilot.until(() => !pilot.fight() && whole()?.ragdoll.resting);
  pilot.wait(30);
  const corpse = whole();
  // The forearm that is further from the rest of the body, and so in plain view from above.
  const [middle] = corpse.segments[0];
  const forearm = [3, 5].sort(
    (a, b) => corpse.segments[b][1].distanceTo(middle) - corpse.segments[a][1].distanceTo(middle),
  )[0];
  const [elbow, hand] = corpse.segments[forearm];
  const target = elbow.clone().lerp(hand, 0.6);
  const stand = target.clone().sub(middle).setY(0).setLength(1.3).add(target);
  pilot.walk([stand.x, stand.z]);
  pilot.wait(30);
  pilot.lookAt(target);
  window.shot = { forearm, corpse };
  return Math.max(
    ...corpse.segments.flatMap((ends, part) => ends.map((end, i) => end.distanceTo(corpse.remains.bones[part][i]))),
  );
}

test("a player kills an enemy, shoots its drawn arm off, walks the stairs and rides the lift, and it replays", async (t) => {
  const arena = await openArena(t, undefined, { paints: true });
  await arena.screenshot("arena-menu");
  await arena.press("Play alone");
  await arena.run(() => pilot.until(() => pilot.fight() && pilot.heard("Blood") > 0));
  await arena.screenshot("arena-fight");

  const error = await arena.run(shootAnArmOff);
  assert.ok(error < 0.05, `the simulation has a limb ${error} m from where it is drawn`);
  await arena.screenshot("arena-corpse");
  const { forearm, left, limbs } = await arena.run(() => {
    pilot.tap("KeyF");
    pilot.wait(8);
    return {
      forearm: shot.forearm,
      left: shot.corpse.remains.parts,
      limbs: game.frame.remains.map(({ parts }) => parts),
    };
  });
  await arena.screenshot("arena-arm");
  assert.equal(left, 1023 - (1 << forearm));
  assert.ok(limbs.includes(1 << forearm));

  const climb = await arena.run(() => {
    pilot.walk([0, 0], [-11, -1], [-16, -2]);
    const from = pilot.seen.length;
    pilot.walk([-16, -11]);
    return pilot.seen.slice(from);
  });
  const steepest = (key) => Math.max(...climb.slice(1).map((frame, i) => frame[key] - climb[i][key]));
  assert.equal((climb.at(-1).eye - climb[0].eye).toFixed(2), "3.00");
  assert.ok(
    steepest("eye") > 0.12 && steepest("camera") < 0.6 * steepest("eye"),
    `${steepest("eye")} and ${steepest("camera")}`,
  );
  await arena.run(() => pilot.lookAt({ x: -4, y: 0, z: 6 }));
  await arena.screenshot("arena-stairs");

  const ride = await arena.run(() => {
    pilot.walk([0, -11.5], [0, -6], [0, 0], [11, -1], [14.5, -4.5]);
    pilot.until(() => game.frame.blocks[0].max.y < 0.11);
    pilot.walk([14.5, -7.5]);
    const [from, arrivals] = [pilot.seen.length, pilot.heard("LiftArrived")];
    pilot.until(() => pilot.heard("LiftArrived") > arrivals);
    pilot.wait(2);
    pilot.lookAt({ x: 2, y: 0, z: 8 });
    return pilot.seen.slice(from);
  });
  await arena.screenshot("arena-lift");
  assert.equal(ride.at(-1).eye.toFixed(2), "4.62");

  const bones = () => game.frame.remains.map(({ id, bones }) => ({ id, bones }));
  const replay = await save(arena);
  const [fingerprint] = (await arena.text("#remark")).match(/[0-9a-f]{16}/);
  assert.match(world.downbeat("replay", "verify", replay), new RegExp(`of arena, to the fingerprint ${fingerprint}`));

  const played = await arena.run(bones);
  assert.notDeepEqual(played, []);
  await arena.page.setInputFiles("#file", replay);
  await arena.press("Discard it");
  await arena.page.waitForSelector("#scrub:visible");
  await arena.run(() => pilot.wait(2));
  await arena.page.locator("#scrub").fill(await arena.page.getAttribute("#scrub", "max"));
  await arena.run(() => pilot.wait(2));
  await arena.screenshot("arena-replay");
  assert.deepEqual(await arena.run(bones), played);
  assert.ok(
    await arena.run(() => game.stage.remains.all().every((view) => !view.ragdoll)),
    "the recorded limbs are drawn",
  );
  assert.deepEqual(arena.complaints, []);
});

test("the menu pauses and silences, the wheel slows, a screen freezes, and both modes share a world", async (t) => {
  const arena = await openArena(t);
  await arena.press("Play alone");
  const ticksIn = (frames) =>
    arena.run((frames) => {
      const { tick } = game.frame;
      pilot.wait(frames);
      return game.frame.tick - tick;
    }, frames);
  await ticksIn(30);
  await arena.page.mouse.move(100, 100);
  await arena.page.keyboard.down("q");
  await arena.page.mouse.move(160, 130);
  assert.ok(Math.abs((await ticksIn(100)) - 20) <= 1);
  await arena.screenshot("arena-wheel");
  assert.match(await arena.text("#wheel .chosen"), /Shotgun/i);
  await arena.page.keyboard.up("q");

  await arena.run(() => pilot.until(() => pilot.fight() && game.frame.remains.length > 0));
  await arena.page.keyboard.press("Escape");
  assert.deepEqual([await ticksIn(60), await arena.run(() => ear.suspended)], [0, true]);
  await arena.page.uncheck("#limbs");
  await arena.press("Resume");
  assert.equal(await arena.run(() => ear.suspended), false);
  await arena.run(() =>
    pilot.until(() => pilot.fight() && new Set(game.frame.remains.map(({ counts }) => counts)).size === 2),
  );

  const [early, frozenFor] = await arena.run(() => {
    pilot.walk([0, 0], [5.6, 0.1]);
    pilot.lookAt({ x: 5.6, y: 1.5, z: 1.88 });
    pilot.wait(3);
    pilot.key("KeyE", true);
    const early = game.frame.frozenFor;
    pilot.tap("KeyE");
    pilot.lookAt({ x: 7, y: 1.3, z: 2.6 });
    return [early, game.frame.frozenFor];
  });
  await arena.screenshot("arena-screen");
  await arena.run(() => {
    pilot.walk([0, 0], [0, 8], [-6, 8.5], [-11, 8]);
    pilot.lookAt({ x: 0, y: 0, z: 13 });
  });
  await arena.screenshot("arena-pool");
  assert.ok(await arena.run(() => pilot.heard("Splashed") > 0));
  await arena.run(() => {
    pilot.walk([-6, 8.5], [0, 8], [0, 12.3]);
    pilot.lookAt({ x: 0, y: 1.5, z: 18 });
    pilot.wait(20);
  });
  await arena.screenshot("arena-door");
  assert.ok(await arena.run(() => game.frame.blocks[1].min.y > 1));
  assert.ok(early === 0 && frozenFor > 11);

  await arena.page.keyboard.press("Escape");
  await arena.page.setInputFiles("#file", world.path("not a replay at all"));
  await arena.page.waitForSelector("#remark:has-text('not a replay')");
});

test("the real pointer lock is asked for once, and the menu follows it", async (t) => {
  const browser = await launchChromium({ whole: true, headless: false, env: await startDisplay(t) });
  try {
    const arena = await openArena(t, server, { browser });
    const { page } = arena;
    await arena.run(() => {
      const { requestPointerLock } = Element.prototype;
      window.requests = 0;
      Element.prototype.requestPointerLock = function () {
        requests++;
        return requestPointerLock.call(this);
      };
    });
    const until = (locked) =>
      page.waitForFunction(
        (locked) => Boolean(document.pointerLockElement) === locked && document.querySelector("#menu").open !== locked,
        locked,
        { polling: 20 },
      );
    for (let tries = 1; tries <= 6; tries++) {
      await arena.press(tries === 1 ? "Play alone" : "Resume");
      await until(true);
      await page.waitForTimeout(100); // for the dialog's close event, and any bounce
      assert.deepEqual([await arena.run(() => requests), await arena.offers()], [tries, []]);
      // A real Escape never reaches the page, which only sees the lock go. A driven one does.
      await (tries % 2 ? arena.run(() => document.exitPointerLock()) : page.keyboard.press("Escape"));
      await until(false);
    }
  } finally {
    await browser.close();
  }
});

test("on a phone no match is discarded unasked, and a released replay plays, with a truthful pause button", async (t) => {
  const arena = await openArena(t, undefined, { viewport: { width: 375, height: 667 }, hasTouch: true });
  const { page } = arena;
  const tickAfter = (frames) => arena.run((frames) => pilot.wait(frames) ?? game.frame.tick, frames);
  await arena.press("Play alone");
  const tick = await tickAfter(30);
  await page.tap("#open-menu");
  for (const button of ["Play alone", "Start a shared match"]) {
    await arena.press(button);
    await arena.screenshot("arena-question");
    await (button === "Play alone" ? arena.press("Keep it") : page.keyboard.press("Escape"));
    assert.deepEqual([await tickAfter(5), await arena.run(() => game.way)], [tick, "alone"]);
  }

  await page.setInputFiles("#file", "../cmd/downbeat/testdata/v1/arena.replay");
  await arena.press("Discard it");
  await tickAfter(30);
  assert.match(await arena.text("#watched"), /Watching Player 1/i);
  await arena.press("Next player");
  await arena.press("Pause");
  const held = await tickAfter(1);
  await page.keyboard.press("Escape");
  await arena.press("Resume");
  assert.deepEqual([await tickAfter(10), await arena.text("#hold")], [held, "Play"]);
  assert.match(await arena.text("#watched"), /Watching Player 2/i);
  await arena.screenshot("arena-watching");
  await arena.press("Play");
  await arena.run(() => pilot.until(() => game.frame.tick === game.frame.lastTick));
  assert.deepEqual([await arena.text("#headline"), await arena.text("#hold")], ["", "Play again"]);
  await arena.press("Play again");
  assert.ok((await tickAfter(10)) <= 10);
  assert.deepEqual(arena.complaints, []);
});

test("a shared match waits, agrees, outlasts a reload, and says when its server is lost and it has gone", async (t) => {
  const own = await serveForAWhile("127.0.0.1:0");
  const host = await openArena(t, `${own.url}/?quality=high`);
  await host.page.selectOption("#gore", "Little");
  await host.press("Start a shared match");
  await host.until(() => game.frame.line.phase === "playing", { millis: 10 });
  const link = await host.page.inputValue("#link");
  const [guest, spectator] = await Promise.all([openArena(t, link), openArena(t, link)]);
  assert.equal(await guest.run(() => document.activeElement.id), "join");
  await guest.page.selectOption("#netcode", "lockstep");
  await guest.press("Join the match");
  await spectator.page.selectOption("#gore", "None");
  await spectator.press("Watch the match");

  const pages = [host, guest, spectator];
  const checked = pages.map(() => new Map());
  /** Runs every page, in turns, until a test of their frames passes. */
  async function together(done) {
    for (let turn = 0; turn < 4000; turn++) {
      const frames = await Promise.all(pages.map((arena) => arena.run(fightAWhile).then(JSON.parse)));
      for (const [i, frame] of frames.entries())
        checked[i].set(frame.checkedTick, frame.trouble || frame.checkedFingerprint);
      if (done(frames)) return frames;
    }
    assert.fail(`${done} never held`);
  }
  const bothIn = ({ players }) => players[0].alive && players[1].alive;
  const [{ tick: opened, secondsLeft }] = await together((frames) => frames.every(bothIn));
  assert.deepEqual([secondsLeft, await host.text("#situation")], [300, "Waiting room: 2 of 4 players are here."]);
  assert.match(await guest.text("#line"), /^Ping \d+ ms/);
  await host.screenshot("arena-waiting-host");
  await guest.screenshot("arena-waiting-guest");
  await host.press("Start the round");

  await host.page.keyboard.down("q");
  await host.run(() => pilot.wait(1));
  assert.ok(
    await host.run(() => game.frame.granted > 0.7 / 60 || game.frame.granted === 0),
    "the wheel does not slow it",
  );
  await host.page.keyboard.up("q");
  const frames = await together((frames) =>
    frames.every(({ players, seat }) => players[0].score > 0 && frames[Math.max(seat, 0)].remains.length > 0),
  );
  assert.ok(!frames[0].remains.some(({ counts }) => counts), "limbs are only drawn");
  assert.deepEqual([frames[2].remains, frames[2].stains], [[], []]);
  const common = [...checked[0].keys()].filter((tick) => tick > opened && checked.every((prints) => prints.has(tick)));
  assert.ok(common.length >= 3);
  for (const tick of common)
    assert.match(checked.map((prints) => prints.get(tick)).join(" "), /^([0-9a-f]{16}) \1 \1$/);
  await host.screenshot("arena-together");
  await spectator.screenshot("arena-spectator");

  await host.reload();
  await host.attach();
  const [back] = await together(([frame]) => frame.line.phase === "playing" && frame.players[0].score > 0);
  assert.deepEqual([back.seat, await host.offers()], [0, []]);
  await host.screenshot("arena-rejoined");
  assert.match(world.downbeat("replay", "verify", await save(guest)), /^Verified/);
  for (const arena of pages) assert.deepEqual(arena.complaints, []);

  own.end();
  await assert.rejects(async () => {
    for (;;) await fetch(own.url);
  });
  await host.wait(1);
  assert.match(await host.text("#headline"), /interrupted/i);
  await host.screenshot("arena-interrupted");
  await host.wait(10, 200);
  assert.match(await host.text("#remark"), /connection to the server was lost/);
  assert.deepEqual(await host.offers(), ["join", "spectate", "save", "alone", "host"]);
  await host.screenshot("arena-lost");
  await host.press("Join the match");
  assert.match(await host.text("#remark"), /does not answer/);
  await serveForAWhile(new URL(own.url).host);
  await host.press("Join the match");
  assert.match(await host.text("#remark"), /has ended/);
  assert.deepEqual(await host.offers(), ["alone", "host"]);
  await host.screenshot("arena-gone");
});

/** Draws a few frames, and returns the last as JSON, which is far quicker than Playwright's own encoding. */
function fightAWhile() {
  if (game.frame.seat >= 0) pilot.fight();
  pilot.wait(3);
  return JSON.stringify(game.frame);
}
