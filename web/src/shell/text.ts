// All that the page says to a player comes through here. docs/languages.md describes the catalogues.
import { number, setLocale, titleOf } from "../kit/format";
import english from "./wording/en.json";
import socialEnglish from "./wording/en-social.json";

/** The shell's own keys. A game's are any string. */
export type Key = Exclude<keyof typeof english, "version">;

/** What a sentence's placeholders stand for. A number is written the local way, and `count` chooses among plurals. */
export type Values<Other = never> = Record<string, string | number | Other>;

type Plural = Partial<Record<Intl.LDMLPluralRule, string>>;
type Catalogue = Record<string, string | Plural>;

/** By lower-case language tag, with "en-social" for what a social casino says instead. */
export type Catalogues = Record<string, Catalogue>;

/** The shell's English is built in, so that a page can say why nothing else has loaded. */
const builtIn = { english: entriesOf(english), social: entriesOf(socialEnglish) };

let catalogues = new Map<string, Catalogue>();
let asked = "en";
let social = false;
/** The catalogue that is shown, and its tag as browsers have it: tl is fil. */
let chosen = "en";
let shown = "en";
const listeners: (() => void)[] = [];

function entriesOf({ version: _, ...entries }: typeof english | typeof socialEnglish): Catalogue {
  return entries;
}

/** Speaks the language that `lang` names, or English if there is no catalogue for it. */
export function speak(loaded: Catalogues | undefined, lang: string | null): void {
  catalogues = new Map(Object.entries(loaded ?? {}));
  asked = lang ?? "en";
  change();
}

/** From now on speaks English without gambling words, whatever language was asked for. */
export function speakSocially(): void {
  if (social) return;
  social = true;
  change();
}

/** The tag of the language that is shown. */
export function language(): string {
  return shown;
}

export function onWordingChange(listener: () => void): void {
  listeners.push(listener);
}

function change(): void {
  chosen = social ? "en" : nearestCatalogue(asked);
  shown = Intl.getCanonicalLocales(chosen)[0] ?? "en";
  setLocale(shown);
  for (const listener of listeners) listener();
}

function nearestCatalogue(lang: string): string {
  const [first = "", region] = lang.trim().toLowerCase().split(/[-_]/);
  const base = first === "po" ? "pl" : first; // the platform's own code for Polish
  const tags = [...catalogues.keys()].filter((tag) => tag.split("-")[0] === base && tag !== "en-social");
  return [`${base}-${region}`, base].find((tag) => tags.includes(tag)) ?? tags[0] ?? "en";
}

export function text(key: Key, values?: Values): string {
  return anyText(key, values);
}

/** As `text`, for a sentence with elements in it, such as a sum in bold. */
export function richText<Element extends object>(key: Key, values: Values<Element>): (string | Element)[] {
  return fill(sentenceOf(key, values), values);
}

/** As `text`, for a game's keys too. A key that no catalogue has is returned as it is. */
export function anyText(key: string, values: Values = {}): string {
  return fill(sentenceOf(key, values), values).join("");
}

/** 0.0001 is "1 in 10,000". */
export function odds(chance: number): string {
  return text("figure.odds", { number: Math.round(1 / chance) });
}

/** Without wording of its own, high_risk is "High risk". */
export function modeName(name: string): string {
  const key = `name.mode.${name}`;
  const worded = anyText(key);
  return worded === key ? titleOf(name) : worded;
}

function sentenceOf(key: string, { count }: Values<object>): string {
  const local = social
    ? [catalogues.get("en-social"), builtIn.social]
    : [catalogues.get(chosen), catalogues.get(chosen.replace(/-.*/, ""))];
  const source = [...local, catalogues.get("en"), builtIn.english].find((each) => each && Object.hasOwn(each, key));
  const entry = source?.[key] ?? key;
  if (typeof entry === "string") return entry;
  const rules = new Intl.PluralRules(local.includes(source) ? shown : "en");
  return entry[rules.select(Number(count))] ?? entry.other ?? key;
}

function fill<Other>(sentence: string, values: Values<Other>): (string | Other)[] {
  // Splitting on a group leaves the placeholders' names at the odd places.
  return sentence.split(/\{(\w+)\}/).map((piece, place) => {
    if (place % 2 === 0) return piece;
    const value = Object.hasOwn(values, piece) ? values[piece] : undefined;
    return typeof value === "number" ? number(value) : (value ?? `{${piece}}`);
  });
}
