import type { RulesSection } from "downbeat-shell";
import { inHundredths } from "../../kit/format";
import { archetypeNames, finisherNames } from "./frame.gen";
import type { Rules, TopsMode } from "./manifest";
import { finisherName, formatName, type Key, multiplier, number, odds, percent, text, topName } from "./text";

/** Every figure here comes from the books' own settings and tables. */
export function describeRules(rules: Rules | null, modes: TopsMode[]): RulesSection[] {
  if (!rules) return [howToPlay(), modeTable(modes)];
  return [howToPlay(), paytable(rules), building(rules, modes), modeTable(modes), topTable(rules, modes)];
}

const times = (multiple: number) => multiplier(inHundredths(multiple));
const wholePercent = (hundredths: number) => percent(hundredths / 100, 0);
const texts = (...keys: Key[]) => keys.map((key) => text(key));

function howToPlay(): RulesSection {
  return { title: text("rules.howToPlay"), paragraphs: [text("rules.play")] };
}

/** It gives no largest win for a finisher, since only the books know which of those they hold. */
function paytable({ paytable, falterPercent }: Rules): RulesSection {
  const rows = finisherNames.map((name) => [
    finisherName(name),
    text(`finish.way.${name}`),
    text("finish.factor", { factor: paytable[name] }),
  ]);
  return {
    title: text("rules.paytable"),
    table: { headings: texts("finish.title", "finish.way", "finish.wins"), rows },
    notes: [text("finish.note", { percent: wholePercent(falterPercent) }), text("finish.cap")],
  };
}

function building({ step, stepsEvery, bounty, most }: Rules, modes: TopsMode[]): RulesSection {
  const highest = Math.min(inHundredths(most), Math.max(...modes.map(({ maxWin }) => maxWin), 0));
  return {
    title: text("multiplier.title"),
    paragraphs: [text("multiplier.steps", { step: times(step), most: multiplier(highest) })],
    terms: [
      [text("multiplier.hit"), text("multiplier.hitAdds", { count: stepsEvery })],
      [text("fight.critical"), text("multiplier.criticalAdds")],
      [text("multiplier.surge"), text("multiplier.surgeAdds")],
      [text("multiplier.knockOut"), text("multiplier.knockOutAdds", { bounty: times(bounty) })],
    ],
  };
}

/** Modes of one format share a row if their figures are the same. */
function modeTable(modes: TopsMode[]): RulesSection {
  const rows = new Map<string, { figures: string[]; modes: TopsMode[] }>();
  for (const mode of modes) {
    const { cost, rtp, hitRate, maxWin, maxWinChance } = mode;
    const figures = [multiplier(cost), percent(rtp), percent(hitRate, 1), multiplier(maxWin), odds(maxWinChance)];
    const key = `${mode.format} ${figures}`;
    rows.set(key, { figures, modes: [...(rows.get(key)?.modes ?? []), mode] });
  }
  const name = (alike: TopsMode[]) => {
    const { format, tops } = alike[0] as TopsMode;
    const whole = alike.length === modes.filter((mode) => mode.format === format).length;
    const title = text("rules.modeOfTops", { mode: formatName(format), count: tops });
    return whole ? title : `${title}: ${alike.map((mode) => topName(mode.archetype)).join(", ")}`;
  };
  return {
    title: text("rules.modes"),
    listsModes: true,
    table: {
      headings: texts("label.mode", "label.cost", "rules.rtp", "rules.anyWin", "rules.maxWin", "rules.maxWinOdds"),
      rows: [...rows.values()].map((row) => [name(row.modes), ...row.figures]),
    },
    notes: [text("rules.multiples")],
  };
}

/** Each mode's book has an aim of its own, so a top's may be a range. */
function aimAcross(modes: TopsMode[]): string {
  const aims = modes.flatMap(({ aim }) => aim ?? []);
  if (aims.length === 0) return "";
  return [...new Set([Math.min(...aims), Math.max(...aims)].map((aim) => percent(aim, 0)))].join("–");
}

function topTable({ builds }: Rules, modes: TopsMode[]): RulesSection {
  const offered = archetypeNames.filter((name) => modes.some((mode) => mode.archetype === name));
  const rows = offered.map((name) => {
    const { power, strike, guard, energy } = builds[name];
    const aim = aimAcross(modes.filter((mode) => mode.archetype === name));
    return [topName(name), number(power), number(strike), wholePercent(guard), aim, number(energy)];
  });
  return {
    title: text("rules.tops"),
    table: {
      headings: texts("picker.top", "trait.power", "trait.strike", "trait.guard", "trait.aim", "trait.energy"),
      rows,
    },
    notes: [text("rules.topsNote")],
  };
}
