import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { layoutFaults, sizes } from "./harness/layout.js";
import { dollars, endsBy, World } from "./harness/world.js";

const bonbon = "../examples/themes/bonbon";
let world, books, round;

before(async () => {
  world = await World.start();
  const rigged = await world.rig({ duel_attack: endsBy("Burst") });
  [books, round] = [rigged.books, rigged.rounds.duel_attack];
});
after(() => world.stop());

const start = (...args) => world.run(join(world.folder, "downbeat"), [...args, "--addr=127.0.0.1:0"]);
const serve = (...flags) => start("serve", `--data=${world.path()}`, `--books=${books}`, "--log-level=warn", ...flags);

/** Runs in the page. The voices that the game makes are stopped at a set time, and recordings are not. */
function noteSounds() {
  window.started = { recorded: 0, synthesised: 0 };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.started.recorded++;
    start.apply(this, args);
  };
  AudioScheduledSourceNode.prototype.stop = () => window.started.synthesised++;
}

async function winOnce(game) {
  await game.press("Twirl");
  const frames = await game.untilIdle(250);
  assert.equal(frames.at(-1).balance, dollars(999 + round.payoutMultiplier));
  assert.ok(frames.some(({ names }) => names[0] === "You · Biscuit"));
  assert.ok(frames.some(({ banner }) => banner === "Crumble finish"));
}

test("a themed export plays quietly under the policy, from another origin", async (t) => {
  const site = world.path();
  world.downbeat("export", "--books", books, "--theme", bonbon, "--out", site);
  const page = await start("preview", site, `--rgs-url=${new URL(await serve()).host}`);
  const prepare = async (tab) => {
    await tab.addInitScript({ path: "test/harness/ear.js" });
    await tab.addInitScript(noteSounds);
  };
  const game = await world.open(t, page, { prepare, paints: true, viewport: { width: 400, height: 225 } });
  assert.equal(await game.page.getByRole("heading", { name: "Bonbon Brawl" }).count(), 1);
  await winOnce(game);
  assert.ok((await game.colours()) > 200);
  const { recorded, synthesised } = await game.page.evaluate(() => window.started);
  assert.ok(recorded > 10 && synthesised === 0, `${recorded} recorded sounds, and ${synthesised} of ours`);
  await game.press("Mute");
  await game.press("Rules");
  assert.match(await game.text("#panel-body"), /© Example Sweets Ltd/);
  assert.doesNotMatch(await game.page.content(), /downbeat/i);

  const keys = await game.page.evaluate(() => Object.keys(localStorage));
  assert.ok(keys.length > 0 && !/downbeat/i.test(keys.join()), String(keys));
  const asked = game.requests.map((request) => request.url()).join();
  assert.ok(asked.includes("models-bowl.glb") && !/tile-art|\/(text|display)\.woff2/.test(asked), asked);
  assert.deepEqual(game.complaints, []);
});

test("a theme's files may all fail in the browser, and its text stays text", async (t) => {
  const [theme, title] = [world.path(), '</title><script>alert("x")</script>'];
  cpSync(bonbon, theme, { recursive: true });
  const settings = readFileSync(join(theme, "theme.toml"), "utf8");
  const retitled = settings.replace(/^title.*/m, `title = '${title}'`).replace(/^(legal|logo) .*/gm, "");
  writeFileSync(join(theme, "theme.toml"), retitled);
  const spoil = (page) => page.route(/\.(glb|wav|svg|woff2)$/, (route) => route.fulfill({ body: "spoilt" }));
  const game = await world.open(t, await serve(`--theme=${theme}`), { prepare: spoil });
  assert.deepEqual([await game.page.title(), await game.page.textContent("#logo")], [title, title]);
  await winOnce(game);
  await game.press("Rules");
  assert.ok((await game.text("#panel-body")).includes(`${title}™. The game, its art and its sound are ©`));
  assert.match(game.complaints.join(), /theme\/models-bowl\.glb is left out/);
});

/** Runs in the page. Returns the lobby's words that leave their boxes, and its parts that lie on one another. */
function lobbyFaults() {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const boxOf = (element) => {
    if (!element.matches("h2, dt, b")) return element.getBoundingClientRect();
    const words = document.createRange();
    words.selectNodeContents(element);
    const { left, right } = words.getBoundingClientRect();
    const { top, bottom } = element.getBoundingClientRect();
    return { left, right, top, bottom };
  };
  const parts = all("#logo img, #profile h2, #traits dt, #picker label, #picker select");
  const gap = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  const collides = (part) => parts.some((other) => other !== part && gap(boxOf(part), boxOf(other)) < -1);
  const spills = (name) => boxOf(name).right > boxOf(name.parentElement).right + 1;
  const names = all("#formats b, #profile h2");
  return [...parts.filter(collides), ...names.filter(spills)].map((each) => each.textContent || each.alt);
}

test("the lobby holds a deep logo and long names in a wide font, on a floor as dark as its text", async (t) => {
  const theme = world.path();
  mkdirSync(join(theme, "wording"), { recursive: true });
  const logo = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="120"/>';
  const wording = {
    version: 1,
    "name.top.Attack": "Sycamore Seed",
    "name.mode.duel": "Échauffourée",
    "name.mode.melee": "Tempête de feuilles",
    "name.mode.royale": "Grande récolte",
    "trait.power": "Puissance",
    "trait.aim": "Précision",
  };
  const settings = "version = 1\ntitle = 'T'\nimages.logo = 'a.svg'\ncolours = {background = '#fed', accent = '#b30'}";
  const files = { "theme.toml": settings, "a.svg": logo, "wording/en.json": JSON.stringify(wording) };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(theme, name), text);
  const game = await world.open(t, await serve(`--theme=${theme}`));
  const { page } = game;
  await page.$eval("#arena", ({ style }) => {
    style.fontFamily = "'DejaVu Serif', serif";
    style.setProperty("--display", "700 1em / 1 'DejaVu Serif', serif");
  });
  await game.untilIdle();
  await page.waitForSelector("#arena.backed");
  const vignette = await page.$eval("#arena", (arena) => getComputedStyle(arena, "::before").content);
  assert.equal(vignette, "none", "on a light ground it would look like fog");
  for (const size of sizes) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } }); // the page learns its size when painted
    assert.deepEqual([...(await page.evaluate(lobbyFaults)), ...(await layoutFaults(game))], [], size);
    if (size === "400x225") await page.selectOption("#picker select", "melee");
  }
  assert.ok(await page.isChecked("input[value=melee]"));
});
