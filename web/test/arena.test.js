import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { World } from "./harness/world.js";

let world, server;

before(async () => {
  world = await World.start({ books: false });
  server = await world.run(`${world.folder}/downbeat`, ["arena", "serve", "--addr", "127.0.0.1:0"]);
});
after(() => world.stop());

async function openArena(t, url = `${server}/?quality=high`, options = {}) {
  const prepare = (page) =>
    Promise.all(["pilot", "ear"].map((name) => page.addInitScript({ path: `test/harness/${name}.js` })));
  const arena = await world.open(t, url, {
    prepare,
    loaded: "dialog[open]",
    viewport: { width: 1100, height: 620 },
    ...options,
  });
  await arena.page.evaluate(async () => {
    window.game = (await import("./arena.js")).game;
    // A headless browser gives the pointer up whenever another page takes it.
    document.querySelector("canvas").requestPointerLock = () => {};
  });
  arena.run = (script, given) => arena.page.evaluate(script, given);
  return arena;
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
  window.shot = { id: corpse.remains.id, forearm, corpse };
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

  const bonesOf = (id) => game.frame.remains.find((remains) => remains.id === id).bones;
  const [id, replay] = [await arena.run(() => shot.id), await save(arena)];
  const [fingerprint] = (await arena.text("#remark")).match(/[0-9a-f]{16}/);
  assert.match(world.downbeat("replay", "verify", replay), new RegExp(`of arena, to the fingerprint ${fingerprint}`));

  const played = await arena.run(bonesOf, id);
  await arena.page.setInputFiles("#file", replay);
  await arena.page.waitForSelector("#scrub:visible");
  await arena.run(() => pilot.wait(2));
  await arena.page.locator("#scrub").fill(await arena.page.getAttribute("#scrub", "max"));
  await arena.run(() => pilot.wait(2));
  await arena.screenshot("arena-replay");
  assert.deepEqual(await arena.run(bonesOf, id), played);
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

test("two pages and a spectator join by link, by rollback and in lockstep, and agree", async (t) => {
  const host = await openArena(t);
  await host.press("Start a shared match");
  const link = await host.page.inputValue("#link");
  await host.press("Resume");
  const [guest, spectator] = [await openArena(t, link), await openArena(t, link)];
  await guest.page.selectOption("#netcode", "lockstep");
  await guest.press("Join the match");
  await spectator.press("Watch the match");

  const pages = [host, guest, spectator];
  const checked = pages.map(() => new Map());
  /** Runs every page, in turns, until a test of their frames passes. */
  async function together(done) {
    for (let turn = 0; turn < 4000; turn++) {
      const frames = await Promise.all(
        pages.map((arena) =>
          arena.run(() => {
            if (game.frame.seat >= 0) pilot.fight();
            pilot.wait(2);
            const { checkedTick, checkedFingerprint, tick, trouble, players, remains } = game.frame;
            return {
              checkedTick,
              checkedFingerprint,
              tick,
              trouble,
              players,
              counts: remains.map(({ counts }) => counts),
            };
          }),
        ),
      );
      for (const [i, frame] of frames.entries())
        checked[i].set(frame.checkedTick, frame.trouble || frame.checkedFingerprint);
      if (done(frames)) return frames;
    }
    assert.fail(`${done} never held`);
  }
  const bothIn = ({ players }) => players[0].alive && players[1].alive;
  const [{ tick: opened }] = await together((frames) => frames.every(bothIn));
  await host.page.keyboard.down("q");
  await host.run(() => pilot.wait(1));
  assert.ok(
    await host.run(() => game.frame.granted > 0.7 / 60 || game.frame.granted === 0),
    "the wheel does not slow it",
  );
  await host.page.keyboard.up("q");
  const frames = await together((frames) =>
    frames.every(({ counts, checkedTick }) => counts.length > 0 && checkedTick > opened + 240),
  );

  assert.ok(
    frames.every(({ counts }) => !counts.includes(true)),
    "limbs are only drawn",
  );
  const common = [...checked[0].keys()].filter((tick) => tick > opened && checked.every((prints) => prints.has(tick)));
  assert.ok(common.length >= 3);
  for (const tick of common)
    assert.match(checked.map((prints) => prints.get(tick)).join(" "), /^([0-9a-f]{16}) \1 \1$/);
  await host.run(() => pilot.lookAt(game.frame.players[1 - game.frame.seat].eye));
  await host.screenshot("arena-together");
  assert.match(world.downbeat("replay", "verify", await save(guest)), /^Verified/);
  for (const arena of pages) assert.deepEqual(arena.complaints, []);
});
