// shell.loadStage with real Go wasm, on a static host, under a strict content security policy.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { World } from "./harness/world.js";

const fixture = "./test/testdata/rehearsal";
let world, url;

before(async () => {
  world = await World.start({ books: false });
  const site = world.path();
  for (const folder of ["../app/shell", fixture]) cpSync(folder, site, { recursive: true });
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  execFileSync("go", ["build", "-o", join(site, "go/game.wasm"), fixture], { env });
  cpSync("dist/wasm_exec.js", join(site, "go/wasm_exec.js"));
  cpSync(join(site, "go/game.wasm"), join(site, "alone.wasm"));
  url = await world.host(site);
});
after(() => world.stop());

async function open(t, prepare) {
  const { page } = await world.open(t, url, { loaded: "#ready", prepare });
  return { page, rehearse: (...args) => page.evaluate((args) => window.rehearse(...args), args) };
}

test("a refusal, a panic or an exit costs one take, and not those that wait behind it", async (t) => {
  const { page } = await open(t);
  const largest = "18446744073709551615";
  const asked = [
    ["play", largest],
    ["refuse", 1],
    ["panic", 2],
    ["play", 3],
    ["exit", 4],
    ["play", 5],
  ];
  assert.deepEqual(await page.evaluate((asked) => Promise.all(asked.map((args) => rehearse(...args))), asked), [
    [largest, { X: 4 }],
    "event 0: no such event",
    "panic: off the board",
    ["3", { X: 4 }],
    "the game's wasm exited with status 3",
    ["5", { X: 4 }],
  ]);
});

test("an endless loop is ended, and the next take gets a fresh worker", async (t) => {
  // The test runs the page's timers out itself.
  const holdTimers = () => {
    const { setTimeout } = window;
    window.setTimeout = (fire, millis) => {
      if (millis < 1000) return setTimeout(fire, millis);
      window.runOut = fire;
    };
  };
  const { page, rehearse } = await open(t, (page) => page.addInitScript(holdTimers));
  const looping = page.waitForEvent("console", (message) => message.text() === "looping");
  const [answer, ended] = [rehearse("loop", 1), page.workers()[0].waitForEvent("close")];
  await looping;
  await page.evaluate(() => runOut());
  assert.equal(await answer, "the game's wasm did not answer in 10 s");
  await ended;
  assert.deepEqual(await rehearse("play", 2), ["2", { X: 4 }]);
});

test("the Go side is told the mode and the rules", async (t) => {
  const { rehearse } = await open(t);
  assert.equal(await rehearse("echo", 1), 'high {"rows":8}');
});

test("a missing file is named", async (t) => {
  const { page } = await open(t);
  assert.match(await page.evaluate(() => load("absent.wasm")), /absent\.wasm could not be loaded \(404\)/);
  assert.match(await page.evaluate(() => load("alone.wasm")), /wasm_exec\.js/);
});
