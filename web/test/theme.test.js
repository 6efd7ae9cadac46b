import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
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
