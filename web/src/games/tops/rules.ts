import type { RulesSection, Words } from "downbeat-shell";
import { inHundredths, multiplier, odds, percent, titleOf } from "../../kit/format";
import { archetypeNames, type Finisher, finisherNames } from "./frame.gen";
import type { Rules, TopsMode } from "./manifest";

/** Every figure here comes from the books' own settings and tables. */
export function describeRules(rules: Rules | null, modes: TopsMode[], words: Words): RulesSection[] {
  if (!rules) return [howToPlay(words), modeTable(modes, words)];
  return [howToPlay(words), paytable(rules, words), building(rules), modeTable(modes, words), topTable(rules, modes)];
}

const times = (multiple: number) => multiplier(inHundredths(multiple));

function howToPlay({ bet }: Words): RulesSection {
  const sentences = [
    `Pick a top, a mode and a ${bet}, and launch. Your top is the gold one. Its strikes build a multiplier.`,
    `If it is the last one spinning, you win your ${bet} times that multiplier, times the finish.`,
  ];
  return { title: "How to play", paragraphs: [sentences.join(" ")] };
}

function paytable({ paytable, most, falterPercent }: Rules, words: Words): RulesSection {
  const ways: Record<Finisher, string> = {
    Spin: "It runs out of power",
    Over: "It is thrown out of the bowl",
    Burst: "It is shattered by a critical strike",
  };
  const rows = finisherNames.map((name) => [
    name,
    ways[name],
    `${paytable[name]} × the multiplier`,
    times(paytable[name] * most),
  ]);
  const sentences = [
    `A top can be thrown or shattered once it is down to ${falterPercent}% of its power.`,
    "If your top is knocked out, the round wins nothing.",
  ];
  return {
    title: words.Paytable,
    table: { headings: ["Finish", "What ends your last rival", "Wins", "At most"], rows },
    notes: [sentences.join(" ")],
  };
}

function building({ step, stepsEvery, bounty, most }: Rules): RulesSection {
  return {
    title: "The multiplier",
    paragraphs: [`It starts at 0, and rises in steps of ${times(step)} to at most ${times(most)}.`],
    terms: [
      [
        "Hit",
        `One step when your top attacks and hits, and one more for every ${stepsEvery} in its combo of hits in a row.`,
      ],
      ["Critical", "As a hit, plus one step and half of the steps so far. It counts as a counter-strike too."],
      ["Surge", "A strike on a full energy meter adds twice as much."],
      ["Knock-out", `${times(bounty)} for each rival that you put out, other than the last.`],
    ],
  };
}

/** Modes of one format share a row if their figures are the same. */
function modeTable(modes: TopsMode[], words: Words): RulesSection {
  const rows = new Map<string, { figures: string[]; modes: TopsMode[] }>();
  for (const mode of modes) {
    const { tops, cost, rtp, hitRate, maxWin, maxWinChance } = mode;
    const figures = [
      String(tops),
      multiplier(cost),
      percent(rtp),
      percent(hitRate, 1),
      multiplier(maxWin),
      odds(maxWinChance),
    ];
    const key = `${mode.format} ${figures}`;
    rows.set(key, { figures, modes: [...(rows.get(key)?.modes ?? []), mode] });
  }
  const name = (alike: TopsMode[]) => {
    const format = alike[0]?.format ?? "";
    const whole = alike.length === modes.filter((mode) => mode.format === format).length;
    return whole ? titleOf(format) : `${titleOf(format)}: ${alike.map((mode) => mode.archetype).join(", ")}`;
  };
  return {
    title: "Modes",
    listsModes: true,
    table: {
      headings: ["Mode", "Tops", words.Cost, "RTP", "Any win", "Maximum win", "Its odds"],
      rows: [...rows.values()].map((row) => [name(row.modes), ...row.figures]),
    },
    notes: [`Multiples are of your ${words.bet}.`],
  };
}

function topTable({ builds }: Rules, modes: TopsMode[]): RulesSection {
  const offered = archetypeNames.filter((name) => modes.some((mode) => mode.archetype === name));
  const rows = offered.map((name) => {
    const { power, strike, guard, aim, energy } = builds[name];
    return [name, String(power), String(strike), `${guard}%`, `${aim}%`, String(energy)];
  });
  return {
    title: "Tops",
    table: { headings: ["Top", "Power", "Strike", "Guard", "Aim", "Energy"], rows },
    notes: ["These shape the story of a fight. Your chances are the mode's, as given above."],
  };
}
