import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { layoutFaults } from "./harness/layout.js";
import { World } from "./harness/world.js";

let world;

before(async () => {
  world = await World.start();
});
after(() => world.stop());

/** Returns the page's language, and each of its texts and labels. */
const read = ({ page }) =>
  page.evaluate(() => ({
    lang: document.documentElement.lang,
    texts: [...document.body.querySelectorAll("*")].flatMap(({ title, ariaLabel, childNodes }) => [
      title,
      ariaLabel,
      ...[...childNodes].map((node) => node.nodeValue),
    ]),
  }));

/** Returns the texts of one language that another has worded differently. */
async function onlyIn(server, language, other) {
  const { wording } = await (await fetch(`${server}/guide.json`)).json();
  const shared = Object.values(wording[other]);
  return Object.values(wording[language]).filter((text) => !shared.includes(text));
}

test("a German player on the narrowest phone meets no English, and nothing is cut short", async (t) => {
  const server = await world.serve();
  const game = await world.open(t, `${server}/?lang=de&currency=RUB`, { viewport: { width: 320, height: 568 } });
  assert.equal((await game.wait(0.1)).balance, "1.000,00\u00a0₽");
  assert.deepEqual(await layoutFaults(game), []);
  await game.press("Start");
  await game.wait(0.5);
  await game.press("Weiter");
  await game.untilIdle(250);
  await game.press("Regeln");
  assert.match(await game.text("#panel"), /Duell \(2 Kreisel\)\s+1,0×\s+96,50\s%/);
  assert.deepEqual(await layoutFaults(game), []);

  const [{ lang, texts }, english] = [await read(game), await onlyIn(server, "en", "de")];
  assert.deepEqual([lang, ...texts.filter((text) => english.includes(text))], ["de"]);
  assert.deepEqual(game.complaints, []);
});

test("a social casino's flag turns a German page to English", async (t) => {
  const server = await world.serve({ settings: "[jurisdiction]\nsocialCasino = true" });
  const game = await world.open(t, `${server}/?lang=de&currency=XEC`);
  assert.equal((await game.wait(0.1)).balance, "1,000.00 SC");
  const [{ lang, texts }, german] = [await read(game), await onlyIn(server, "de", "en")];
  assert.deepEqual([lang, ...texts.filter((text) => german.includes(text))], ["en"]);
});
