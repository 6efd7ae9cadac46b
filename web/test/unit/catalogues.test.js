// Holds the shipped catalogues to each other, to the code and to the platform's rules.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const shell = "web/src/shell";
const games = ["web/src/games/tops", "examples/plinko/site", "examples/race/site"];
const languages = ["de", "es", "pt"];

const patterns = readFileSync(join(root, "internal/support/wording/gambling-words.txt"), "utf8");
const gamblingWords = new RegExp(`\\b(re)?(${patterns.trim().split(/\r?\n/).join("|")})\\b`, "i");

function read(folder, language) {
  const file = join(root, folder, "wording", `${language}.json`);
  const { version: _, translator, ...entries } = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  return { translator, entries };
}

const forms = (entry) => (typeof entry === "string" ? [entry] : Object.values(entry));
const placeholders = (entry) => [...new Set(forms(entry).flatMap((form) => form.match(/\{\w+\}/g) ?? []))].sort();
const shapes = (entries) => Object.fromEntries(Object.entries(entries).map(([key, each]) => [key, placeholders(each)]));

function sourceOf(folder) {
  const files = readdirSync(join(root, folder), { recursive: true }).filter((name) => /\.(ts|js|html)$/.test(name));
  return files.map((name) => readFileSync(join(root, folder, name), "utf8")).join("\n");
}

for (const folder of [shell, ...games]) {
  const english = read(folder, "en").entries;

  test(`${folder}: each language has every key, with the same placeholders, and says that a model wrote it`, () => {
    for (const language of languages) {
      const { translator, entries } = read(folder, language);
      assert.match(translator, /^Model-translated/);
      assert.deepEqual(shapes(entries), shapes(english), language);
      for (const [key, entry] of Object.entries(english)) {
        if (typeof entry !== "string") assert.ok(entries[key].one && entries[key].other, `${language} ${key}`);
      }
    }
    for (const [key, entry] of Object.entries(read(folder, "en-social").entries)) {
      assert.deepEqual(placeholders(entry), placeholders(english[key]), `en-social ${key}`);
    }
  });

  test(`${folder}: no key is unused`, () => {
    const source = (folder === shell ? [shell, ...games] : [folder]).map(sourceOf).join("\n");
    const reworded = folder === shell ? {} : read(shell, "en").entries;
    // A family of keys is asked for with a template, which ends in the member's name.
    const asked = (key) => source.includes(`"${key}"`) || source.includes(`\`${key.replace(/[^.]+$/, "")}\${`);
    assert.deepEqual(
      Object.keys(english).filter((key) => !asked(key) && !(key in reworded)),
      [],
    );
  });
}

for (const game of games) {
  test(`${game}: its social wording, with the shell's, has no gambling word`, () => {
    const merge = (language) => ({ ...read(shell, language).entries, ...read(game, language).entries });
    const offences = (entries) =>
      Object.entries(entries).filter(([, entry]) =>
        gamblingWords.test(
          forms(entry)
            .join(" ")
            .replace(/\{\w+\}/g, ""),
        ),
      );
    assert.notDeepEqual(offences(merge("en")), []);
    assert.deepEqual(offences({ ...merge("en"), ...merge("en-social") }), []);
  });
}
