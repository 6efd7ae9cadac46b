import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "./harness/compile.js";

const load = compile(["./kit/format", "./shell/money", "./shell/text"]);

const catalogues = {
  en: { own: "Place a bet", apples: { one: "{count} apple", other: "{count} apples" } },
  "en-social": { own: "Play" },
  de: { own: "Setze", "label.win": "Gewinn", "figure.odds": "1 von {number}", "name.mode.low": "Niedrig" },
  es: {},
  pt: {},
  "pt-pt": {},
  pl: { apples: { one: "{count} jabłko", few: "{count} jabłka", other: "{count} jabłek" } },
};

/** A page of its own for each test, since social mode cannot be left. */
function open(lang) {
  const page = load();
  page.speak(catalogues, lang);
  return page;
}

const plain = (text) => text.replace(/\s/g, " ");

test("any lang gives a language that there is a catalogue for", () => {
  const expected = [
    ["de", ["de", "DE", " de", "de-AT", "de_CH.UTF-8"]],
    ["pt", ["pt", "PT", "pt-BR", "pt_br"]],
    ["pt-PT", ["pt-PT"]],
    ["pl", ["po", "pl"]],
    ["en", [null, "", "ar", "fi", "fr", "hi", "id", "ja", "ko", "ru", "tr", "zh", "vi", "en-social", "x_y\0", "-"]],
    ["en", ["constructor", "__proto__", "<b>", "d".repeat(10_000)]],
  ];
  for (const [tag, langs] of expected) for (const lang of langs) assert.equal(open(lang).language(), tag, lang);
});

test("a catalogue is found under a tag that browsers rename, or that has only a region", () => {
  const { speak, anyText } = open();
  const shown = (lang) => speak({ tl: { word: "panalo" }, "zh-cn": { word: "赢" } }, lang) ?? anyText("word");
  assert.deepEqual(["tl", "zh", "zh-TW"].map(shown), ["panalo", "赢", "赢"]);
});

test("a key falls back on English, then on the shell's own, then on itself", () => {
  const { anyText, modeName, speak } = open("de");
  const keys = ["label.win", "apples", "label.bet", "absent", "constructor"];
  assert.deepEqual(
    keys.map((key) => anyText(key, { count: 2000 })),
    ["Gewinn", "2.000 apples", "Bet", "absent", "constructor"],
  );
  assert.deepEqual(["low", "high_risk"].map(modeName), ["Niedrig", "High risk"]);
  speak(undefined, "de");
  assert.equal(anyText("label.win"), "Win");
});

test("a region falls back on its language before English", () => {
  const { speak, text } = open();
  speak({ pt: { "label.win": "Ganho", "label.bet": "Aposta" }, "pt-pt": { "label.win": "Prémio" } }, "pt-PT");
  assert.deepEqual([text("label.win"), text("label.bet"), text("label.mode")], ["Prémio", "Aposta", "Mode"]);
});

test("a plural follows the rules of the language that it is written in", () => {
  const apples = (lang, counts) => counts.map((count) => open(lang).anyText("apples", { count }));
  assert.deepEqual(apples("po", [1, 3, 5, 22]), ["1 jabłko", "3 jabłka", "5 jabłek", "22 jabłka"]);
  assert.deepEqual(apples("pt", [0, 1]), ["0 apples", "1 apple"]); // Portuguese would take 0 as singular
});

test("a value is put in as it is, and never read for placeholders", () => {
  const { text, richText } = open("en");
  assert.equal(text("result.youWin", { sum: "$& {multiple}", multiple: "<b>" }), "You win $& {multiple}, at <b>");
  const element = {};
  assert.equal(richText("result.returned", { sum: element })[1], element);
});

test("social mode is English, whether it is known before the catalogues or after", () => {
  const [early, late] = [open(), open("de")];
  let changes = 0;
  late.onWordingChange(() => changes++);
  for (const page of [early, late, late]) page.speakSocially();
  early.speak(catalogues, "de");
  for (const { language, anyText, money } of [early, late]) {
    assert.deepEqual(
      [language(), anyText("own"), anyText("label.bet"), anyText("label.win"), money(1500e6, "XSC")],
      ["en", "Play", "Amount", "Win", "1,500.00 SC"],
    );
  }
  assert.equal(changes, 1);
});

test("figures follow the language that is shown", () => {
  const figures = ({ multiplier, percent, odds }) =>
    [multiplier(123_450), multiplier(482), percent(0.965), odds(1e-4)].map(plain);
  assert.deepEqual(figures(open("de")), ["1.234,5×", "4,82×", "96,50 %", "1 von 10.000"]);
  assert.deepEqual(figures(open("ar")), ["1,234.5×", "4.82×", "96.50%", "1 in 10,000"]);
});

test("money has its local symbol, and every digit", () => {
  const largest = Number.MAX_SAFE_INTEGER;
  for (const [lang, micros, currency, expected] of [
    ["en", 10e6, "RUB", "₽10.00"],
    ["en", 10e6, "try", "₺10.00"],
    ["en", 10e6, "NGN", "₦10.00"],
    ["en", 10e6, "PEN", "S/ 10.00"],
    ["en", 10e6, "USD", "$10.00"],
    ["en", 10e6, "CAD", "CA$10.00"],
    ["en", 10e6, "MXN", "MX$10.00"],
    ["en", 10e6, "CLP", "CL$10"],
    ["en", 10e6, "CNY", "CN¥10.00"],
    ["en", 10e6, "AED", "AED 10.00"],
    ["en", 10e6, "ZZZ", "ZZZ 10.00"],
    ["en", 150_000e6, "JPY", "¥150,000"],
    ["en", 10e6, "XGC", "10.00 GC"],
    ["en", 10e6, "XSC", "10.00 SC"],
    ["en", 10e6, "XEC", "10.00 SC"],
    ["en", 10e6, "USDT", "10.00 USDT"],
    ["en", 1, "USD", "$0.000001"],
    ["en", 4800, "XEC", "0.0048 SC"],
    ["en", -2.5e6, "EUR", "-€2.50"],
    ["en", largest, "USD", "$9,007,199,254.740991"],
    ["de", 1234.5e6, "EUR", "1.234,50 €"],
    ["de", 10e6, "RUB", "10,00 ₽"],
    ["de", 1234.5e6, "XGC", "1.234,50 GC"],
    ["pt", 1234.5e6, "BRL", "R$ 1.234,50"],
    ["pt", 10e6, "USD", "US$ 10,00"],
    ["es", 10e6, "MXN", "10,00 MX$"],
    ["es", 10e6, "GBP", "10,00 £"],
  ]) {
    assert.equal(plain(open(lang).money(micros, currency)), expected);
  }
});
