// The shell with a game that gives it only what it must. Its logic is tested in unit/, with no browser.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { layoutFaults, sizes, violations, withAxe } from "./harness/layout.js";
import { addNamesakes } from "./harness/namesakes.js";
import { dollars, post, World } from "./harness/world.js";

const shell = "../app/shell";
let world, server, site, page, won;

before(async () => {
  world = await World.start();
  const rigged = await world.rig({ duel_attack: (round) => round.payoutMultiplier > 1 });
  won = dollars(999 + rigged.rounds.duel_attack.payoutMultiplier);
  server = await world.serve(rigged);
  // The game never looks at a round's events, so any books will do.
  const manifest = await (await fetch(`${server}/guide.json`)).json();
  const modes = manifest.modes.filter(({ name }) => name.endsWith("attack"));
  site = world.path();
  for (const folder of [shell, "test/small-game"]) cpSync(folder, site, { recursive: true });
  writeFileSync(join(site, "guide.json"), JSON.stringify({ version: 1, game: "dial", modes, rules: null }));
  page = await world.host(site);
});
after(() => world.stop());

const open = (t, query = "", options = {}) =>
  world.open(t, `${page}?rgs_url=${server}&${query}`, { loaded: "body:not(.loading) #bar", ...options });

test("the shell's files hold nothing of any game", () => {
  for (const name of ["shell.js", "shell.css"]) {
    assert.doesNotMatch(readFileSync(join(shell, name), "utf8"), /\b[Tt]ops\b|[Ff]ight|Launch|[Dd]ownbeat|woff2|arena/);
  }
});

test("a small game plays quietly, in the mode that is chosen, and its banner does not stay", async (t) => {
  const game = await open(t, "", { prepare: withAxe, deviceScaleFactor: 2 });
  await game.press("Play");
  const { banner, balance, announcer } = (await game.untilIdle()).at(-1);
  assert.match(announcer, /^The dial is <full>\. You win/);
  assert.deepEqual([/win/i.test(banner), balance], [true, won]);
  assert.equal((await game.wait(2)).banner, "");
  assert.ok((await game.colours()) > 2);
  assert.equal(await game.page.getAttribute("canvas", "width"), String(2 * (800 - 44)), "all but the rail of tools");

  await game.choose({ mode: "Melee attack" });
  await game.press("Play");
  assert.equal(await game.page.getByRole("radio", { disabled: true }).count(), 3);
  await game.untilIdle(250);
  assert.equal(game.sent("play")[1].postDataJSON().mode, "melee_attack");
  const keys = await game.page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(new Set(keys.map((key) => key.split(".")[0])), new Set(["dial"]));
  assert.deepEqual(await violations(game), []);

  await game.press("Rules");
  assert.match(
    await game.text("#panel-body"),
    /watch the <b>dial<\/b>.*result is fixed.*Royale attack\t1\.0×\t96\.50%/s,
  );
  const symbols = game.page.getByRole("img", { name: "A dial" });
  const widths = (images) => Promise.all(images.map((image) => image.decode().then(() => image.naturalWidth)));
  assert.deepEqual(await symbols.evaluateAll(widths), [200, 200]);
  await game.screenshot("small-rules");
  assert.deepEqual(game.complaints, []);
});

test("a game can show money, and clear its own banner but not the result's", async (t) => {
  const game = await open(t, "currency=EUR");
  const banner = async (text) => {
    await game.page.evaluate((text) => shell.banner(text), text);
    return game.page.locator("#banner p").count();
  };
  await game.untilIdle();
  await game.choose({ amount: "€2.00" });
  assert.equal(await game.page.evaluate(() => shell.formatWin(18_450)), "€369.00");
  assert.deepEqual([await banner("Bonus"), await banner("")], [1, 0]);
  await game.press("Play");
  await game.untilIdle();
  assert.equal(await banner(""), 1);
});

/** Two seconds of a 500 Hz tone, as an 8-bit WAV file. */
function tone() {
  const rate = 8000;
  const samples = Buffer.from(
    Array.from({ length: 2 * rate }, (_, i) => 128 + 64 * Math.sin((2 * Math.PI * 500 * i) / rate)),
  );
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const format = words(16, 0x1_0001, rate, rate, 0x8_0001); // PCM in one channel, with a byte to a sample
  const parts = ["RIFF", words(36 + samples.length), "WAVEfmt ", format, "data", words(samples.length), samples];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

test("a recording can be loaded before any click, and follows mute and a hidden tab", async (t) => {
  const prepare = async (page) => {
    await page.addInitScript({ path: "test/harness/ear.js" });
    await page.route("**/tone.wav", (route) => route.fulfill({ body: tone() }));
  };
  const game = await open(t, "", { prepare });
  const load = (url) =>
    game.page.evaluate(
      (url) => shell.sound.load(url).then((sample) => Object.assign(window, { sample }).sample.seconds, String),
      url,
    );
  assert.match(await load("absent.wav"), /absent\.wav could not be loaded \(404\)/);
  assert.match(await load("dial.svg"), /dial\.svg is not audio/);
  assert.equal(await load("tone.wav"), 2);

  await game.page.keyboard.press("a");
  await game.page.evaluate(() => shell.sound.play(sample));
  await game.wait(1);
  await game.press("Mute");
  const [heard, muted, suspended] = await game.page.evaluate(async () => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    await ear.stop();
    return [ear.at(500, 0.3, 0.8), ear.loudness(1.3, 1.8), ear.suspended];
  });
  assert.deepEqual([heard > 0.2, muted < 1e-4, suspended], [true, true, true]);
});

for (const count of [7, 12, 20]) {
  test(`each of ${count} modes can be chosen at every size, and the picture keeps its room`, async (t) => {
    const names = Array.from({ length: count }, (_, i) => `place_violet_${i + 1}`);
    const alter = (change) => async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, json: change(await response.json()) });
    };
    const prepare = async (page) => {
      const betModes = Object.fromEntries(names.map((name) => [name, { costMultiplier: 1 }]));
      await withAxe(page);
      await page.route(
        "**/guide.json",
        alter((guide) => ({ ...guide, modes: names.map((name) => ({ ...guide.modes[0], name })) })),
      );
      await page.route(
        "**/authenticate",
        alter((account) => ({ ...account, config: { ...account.config, betModes } })),
      );
    };
    const game = await open(t, "", { prepare });
    await game.untilIdle();
    for (const [i, size] of sizes.entries()) {
      const [width, height] = size.split("x").map(Number);
      await game.page.setViewportSize({ width, height });
      await game.page.screenshot(); // the page learns of its size only when it is painted
      const [list, name] = [game.page.getByRole("combobox", { name: "Mode" }), names.at(-1 - i)];
      if (await list.isVisible()) await list.selectOption(name);
      else await game.page.check(`[value=${name}]`);
      await game.screenshot(`modes-${count}-${size}`);
      const { mode } = JSON.parse(await game.page.evaluate(() => localStorage["dial.preferences"])).fields;
      const picture = await game.page.locator("canvas").boundingBox();
      const scrolls = await game.page.locator("#modes").evaluate((row) => row.scrollHeight > row.clientHeight);
      assert.deepEqual([mode, scrolls, await layoutFaults(game)], [name, false, []], size);
      assert.ok(picture.height > 0.45 * height && picture.width > 0.6 * width, size);
    }
    assert.deepEqual(await violations(game), []);
  });
}

test("at every size the default look fits, and no control lies over the picture", async (t) => {
  const game = await open(t);
  const covering = () => {
    const picture = document.querySelector("canvas").getBoundingClientRect();
    const overlaps = ({ left, right, top, bottom }) =>
      Math.min(right - picture.left, picture.right - left, bottom - picture.top, picture.bottom - top) > 1;
    return [...document.querySelectorAll("button, input")].filter((control) =>
      overlaps(control.getBoundingClientRect()),
    ).length;
  };
  for (const size of sizes) {
    const [width, height] = size.split("x").map(Number);
    await game.page.setViewportSize({ width, height });
    await game.wait(2);
    await game.screenshot(`small-${size}-idle`);
    assert.deepEqual([await layoutFaults(game), await game.page.evaluate(covering)], [[], 0], size);
    await game.press("Play");
    await game.untilIdle(250);
    await game.screenshot(`small-${size}-win`);
    await game.page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
    assert.deepEqual(await layoutFaults(game), [], size);
  }
});

for (const [name, query, spoil] of [
  ["a drawing that throws", "break=draw", () => {}],
  ["a lost 2D context", "", () => document.querySelector("canvas").dispatchEvent(new Event("contextlost"))],
]) {
  test(`${name} hides the picture, and costs no win`, async (t) => {
    const game = await open(t, query);
    await game.press("Play");
    await game.page.evaluate(spoil);
    const { message } = (await game.until((hud) => hud.banner !== "")).at(-1);
    assert.deepEqual(
      [message, await game.page.locator("[inert] canvas").count()],
      ["This round cannot be shown. Its result stands. The dial is <full>.", 1],
    );
    assert.match(game.complaints[0], /^--mode duel_attack --id \d+ --take \d+: Error/);
    assert.equal((await game.untilIdle()).at(-1).balance, won);
    assert.equal(await game.page.locator("[inert]").count(), 0);
  });
}

test("rules that throw leave the shell's own", async (t) => {
  const game = await open(t, "break=rules");
  await game.press("Rules");
  assert.match(await game.text("#panel-body"), /could not be shown.*96\.50%.*malfunction voids/s);
});

/** Has the page load this script as its game's. */
const withScript = (body) => (page) =>
  page.route("**/game.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));

/** Has the page load a game that draws nothing. `alter(shell, game)` runs in the page, as the game is made. */
const withGame = (alter) =>
  withScript(`
    import { mountGame } from "./shell.js";
    const addNamesakes = ${addNamesakes};
    mountGame((shell) => {
      const game = { preview: () => ({ draw() {} }), rehearse: () => ({ ticks: 60, draw() {} }), rules: () => [] };
      (${alter})(shell, game);
      return game;
    });`);

async function sessionWithOpenWin() {
  const { sessionID } = await post(server, "demo/session", {});
  await post(server, "wallet/play", { sessionID, amount: 1e6, mode: "duel_attack" });
  return sessionID;
}

const balanceOf = async (sessionID) =>
  dollars((await post(server, "wallet/balance", { sessionID })).balance.amount / 1e6);

test("a game's elements may have the shell's ids, and it may change what it is lent", async (t) => {
  const prepare = withGame((shell) => {
    window.touched = addNamesakes(shell.element);
    const fail = () => {
      throw new Error("replaced");
    };
    shell.sound.drone().set = fail;
    Object.assign(shell.canvas(), { prepare: fail, wipe: fail });
  });
  const game = await open(t, `sessionID=${await sessionWithOpenWin()}`, { prepare });
  await game.untilIdle();
  await game.press("Rules");
  assert.match(await game.text("dialog"), /Starts a round/);
  assert.deepEqual([await game.text("footer #balance"), await game.page.evaluate(() => touched())], [won, []]);
  assert.deepEqual(game.complaints, []);
});

test("the chosen mode's preview comes back when that mode is chosen again", async (t) => {
  const prepare = withGame(({ element }, game) => {
    const scene = (textContent) => ({ ticks: 60, draw: () => Object.assign(element, { textContent }) });
    Object.assign(game, { preview: () => scene("preview"), rehearse: () => scene("take") });
  });
  const game = await open(t, "", { prepare });
  await game.untilIdle();
  await game.press("Play");
  await game.untilIdle();
  assert.equal(await game.text(".picture"), "take");
  await game.page.getByRole("radio", { checked: true }).click();
  await game.wait(0.1);
  assert.equal(await game.text(".picture"), "preview");
});

test("the shell's picker stands in while a failed preview hides the game's own", async (t) => {
  const prepare = withGame((_, game) => {
    game.picker = (choice) => Object.assign(window, { choice });
    game.preview = ({ name }) => (name === "melee_attack" ? undefined : { draw() {} });
  });
  const game = await open(t, "", { prepare });
  const standsIn = () => game.wait(0.1).then(() => game.page.isVisible("#modes"));
  await game.untilIdle();
  assert.equal(await standsIn(), false);
  await game.page.evaluate(() => choice.choose(choice.modes.find(({ name }) => name === "melee_attack")));
  assert.equal(await standsIn(), true);
  await game.page.getByRole("radio", { name: "Duel attack" }).click();
  assert.equal(await standsIn(), false);
});

test("the shell's picker stands in for one that rejects", async (t) => {
  const prepare = withGame((_, game) => Object.assign(game, { picker: () => Promise.reject(new Error("broken")) }));
  const game = await open(t, "", { prepare });
  await game.untilIdle();
  await game.wait(0.1);
  assert.equal(await game.page.getByRole("radio", { disabled: false }).count(), 3);
});

for (const [name, alter] of Object.entries({
  create: () => window.freeze(),
  draw: (_, game) => Object.assign(game, { rehearse: () => ({ ticks: 60, draw: window.freeze }) }),
})) {
  test(`once two tabs have frozen in ${name} and been closed, the next settles the win`, async (t) => {
    const sessionID = await sessionWithOpenWin();
    const context = await world.browser.newContext();
    t.after(() => context.close());
    await withGame(alter)(context);
    await context.addInitScript("window.freeze = () => { console.log('freezing'); for (;;); }");
    const visit = async (awaited) => {
      const tab = await context.newPage();
      await Promise.all([
        awaited(tab),
        tab.goto(`${page}?rgs_url=${server}&sessionID=${sessionID}`, { waitUntil: "commit" }),
      ]);
      await tab.close();
      return balanceOf(sessionID);
    };
    const frozen = (tab) => tab.waitForEvent("console", (message) => message.text() === "freezing");
    const told = (tab) => tab.getByText("cannot be shown").waitFor();
    assert.deepEqual(
      [await visit(frozen), await visit(frozen), await visit(name === "create" ? frozen : told)],
      ["$999.00", "$999.00", won],
    );
  });
}

test("quick reloads do not pass for a freeze", async (t) => {
  const game = await open(t, `sessionID=${await sessionWithOpenWin()}`);
  for (let load = 0; load < 4; load++) await game.reload();
  const frames = await game.untilIdle();
  assert.deepEqual([frames.some(({ message }) => message.includes("cannot")), frames.at(-1).balance], [false, won]);
});

/** Opens a page that loads just these modules. */
function openModules(t, names, options) {
  writeFileSync(
    join(site, "other.html"),
    names.map((name) => `<script src="${name}" type="module"></script>`).join(""),
  );
  return world.open(t, `${page}other.html?rgs_url=${server}`, options);
}

test("the failure of some other script does not stop a game", async (t) => {
  const game = await openModules(t, ["shell.js", "absent.js", "game.js"], { loaded: "body:not(.loading) #bar" });
  assert.deepEqual([game.sent("absent.js").length, (await game.untilIdle()).at(-1).message], [1, ""]);
});

test("a bundle that holds the shell gets no page that it has not asked for", async (t) => {
  const bundle = `${readFileSync(join(shell, "shell.js"), "utf8")}; throw new Error("its own affair");`;
  const game = await openModules(t, ["game.js"], { prepare: withScript(bundle), loaded: "body" });
  assert.deepEqual([game.complaints[0], await game.page.locator("body *").count()], ["Error: its own affair", 0]);
});

/** Makes the page's waits of a minute or more pass at once. */
function hurry() {
  const { setTimeout } = window;
  window.setTimeout = (fire, millis) => setTimeout(fire, millis >= 60_000 ? 0 : millis);
}

for (const [name, query, prepare, reason] of [
  [
    "a missing script",
    "",
    (page) => page.route("**/game.js", (route) => route.fulfill({ status: 404 })),
    "Its script could not be loaded.",
  ],
  ["a script with a syntax error", "", withScript("}"), "Unexpected token '}'"],
  ["a script that throws", "", withScript("await 0; throw new Error('Too soon.')"), "Too soon."],
  [
    "a script that never mounts",
    "",
    (page) => Promise.all([withScript("")(page), page.addInitScript(hurry)]),
    "Its script took more than 180 s.",
  ],
  ["a game that cannot start", "break=create", undefined, "Its create is broken."],
  [
    "a page with no manifest",
    "",
    (page) => page.route("**/guide.json", (route) => route.fulfill({ status: 404 })),
    "guide.json could not be loaded (404).",
  ],
]) {
  test(`${name} settles an open round, and takes no bet`, async (t) => {
    const game = await open(t, `${query}&sessionID=${await sessionWithOpenWin()}`, { prepare });
    const { message, balance } = (await game.until((hud) => hud.message.includes("could not start"))).at(-1);
    assert.ok(message.startsWith(`The game could not start. ${reason} This round was found open`), message);
    assert.equal(balance, won);
    await game.press("Play");
    assert.equal(game.sent("play").length, 0);
  });
}
