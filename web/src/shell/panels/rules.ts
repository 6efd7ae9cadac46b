import { archetypeNames, type Finisher, finisherNames } from "../../games/tops/frame.gen";
import { type Mode, type Rules, titleOf } from "../../games/tops/guide";
import { type Content, find, make, makeTable } from "../../kit/dom";
import { inHundredths, multiplier, percent } from "../hud/format";
import { words } from "../hud/words";
import type { Jurisdiction } from "../server/wallet";
import { definitions, openPanel, paragraph, section } from "./panel";

const disclaimer = [
  "A malfunction voids all plays and all wins.",
  "You need a steady connection to play. If it drops, reload the game to finish your round.",
  "RTP is the average return over a great many plays, and says nothing of any one.",
  "What you see is an illustration, and no real device. Wins are settled by the server, never by events in your browser.",
];

/** Every figure here comes from the books' own settings and tables. */
export function openRules(rules: Rules | null, modes: Mode[], flags: Jurisdiction): void {
  void openPanel(
    "Rules",
    "wide",
    section(
      "How to play",
      paragraph(
        `Pick a top, a mode and a ${words.bet}, and launch. Your top is the gold one. Its strikes build a multiplier. `,
        `If it is the last one spinning, you win your ${words.bet} times that multiplier, times the finish.`,
      ),
      make(
        "p",
        { className: "plainly" },
        make("b", {}, "The result is fixed before the fight begins. "),
        "The server draws it when you launch, and the fight is a performance of that result. ",
        "Nothing that you do or see during the fight can change it.",
      ),
    ),
    ...(rules ? [paytable(rules), building(rules)] : []),
    modeTable(modes),
    ...(rules ? [topTable(rules, modes)] : []),
    buttonGuide(flags),
    section("Please note", make("ul", {}, ...disclaimer.map((sentence) => make("li", {}, sentence)))),
  );
}

const times = (multiple: number) => multiplier(inHundredths(multiple));

function paytable({ paytable, most, falterPercent }: Rules): HTMLElement {
  const ways: Record<Finisher, string> = {
    Spin: "It runs out of power",
    Over: "It is thrown out of the bowl",
    Burst: "It is shattered by a critical strike",
  };
  return section(
    words.Paytable,
    makeTable(
      ["Finish", "What ends your last rival", "Wins", "At most"],
      finisherNames.map((name) => [
        name,
        ways[name],
        `${paytable[name]} × the multiplier`,
        times(paytable[name] * most),
      ]),
    ),
    paragraph(
      `A top can be thrown or shattered once it is down to ${falterPercent}% of its power. `,
      "If your top is knocked out, the round wins nothing.",
    ),
  );
}

function building({ step, stepsEvery, bounty, most }: Rules): HTMLElement {
  return section(
    "The multiplier",
    paragraph(`It starts at 0, and rises in steps of ${times(step)} to at most ${times(most)}.`),
    definitions([
      [
        "Hit",
        `One step when your top attacks and hits, and one more for every ${stepsEvery} in its combo of hits in a row.`,
      ],
      ["Critical", "As a hit, plus one step and half of the steps so far. It counts as a counter-strike too."],
      ["Surge", "A strike on a full energy meter adds twice as much."],
      ["Knock-out", `${times(bounty)} for each rival that you put out, other than the last.`],
    ]),
  );
}

/** Modes of one format share a row if their figures are the same. */
function modeTable(modes: Mode[]): HTMLElement {
  const rows = new Map<string, { figures: string[]; modes: Mode[] }>();
  for (const mode of modes) {
    const odds = `1 in ${Math.round(1 / mode.maxWinChance).toLocaleString("en")}`;
    const { tops, cost, rtp, hitRate, maxWin } = mode;
    const figures = [String(tops), multiplier(cost), percent(rtp), percent(hitRate, 1), multiplier(maxWin), odds];
    const key = `${mode.format} ${figures}`;
    rows.set(key, { figures, modes: [...(rows.get(key)?.modes ?? []), mode] });
  }
  const name = (alike: Mode[]) => {
    const format = alike[0]?.format ?? "";
    const whole = alike.length === modes.filter((mode) => mode.format === format).length;
    return whole ? titleOf(format) : `${titleOf(format)}: ${alike.map((mode) => mode.archetype).join(", ")}`;
  };
  return section(
    "Modes",
    makeTable(
      ["Mode", "Tops", words.Cost, "RTP", "Any win", "Maximum win", "Its odds"],
      [...rows.values()].map((row) => [name(row.modes), ...row.figures]),
    ),
    paragraph(`Multiples are of your ${words.bet}.`),
  );
}

function topTable({ builds }: Rules, modes: Mode[]): HTMLElement {
  const offered = archetypeNames.filter((name) => modes.some((mode) => mode.archetype === name));
  return section(
    "Tops",
    makeTable(
      ["Top", "Power", "Strike", "Guard", "Aim", "Energy"],
      offered.map((name) => {
        const { power, strike, guard, aim, energy } = builds[name];
        return [name, String(power), String(strike), `${guard}%`, `${aim}%`, String(energy)];
      }),
    ),
    paragraph("These shape the story of a fight. Your chances are the mode's, as given above."),
  );
}

/** Lists the buttons that this player has, by their own icons. */
function buttonGuide(flags: Jurisdiction): HTMLElement {
  const meanings: Record<string, string> = {
    launch: flags.disabledSpacebar ? "Starts a round." : "Starts a round. So does the space bar.",
    less: `Lowers your ${words.bet}.`,
    more: `Raises your ${words.bet}.`,
    auto: "Plays a run of rounds, within limits that you set. Press it again to stop.",
    speed: "Turbo: shows fights faster.",
    skip: "Goes straight to the result.",
    history: "Lists your rounds, to watch again.",
    fairness: "Sets your seed, and checks past draws.",
    mute: "Turns the sound off or on.",
    fullscreen: "Fills the screen.",
    rules: "Opens these rules.",
  };
  const entries = Object.entries(meanings).flatMap(([id, meaning]): [Content, Content][] => {
    const control = document.getElementById(id);
    if (!control || (id === "skip" ? flags.disabledSlamstop : control.hidden)) return [];
    const sign = id === "launch" ? control.textContent : find("svg", control).cloneNode(true);
    return [[sign, meaning]];
  });
  return section("Buttons", definitions(entries));
}
