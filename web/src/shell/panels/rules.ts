import { type Content, find, make, makeTable } from "../../kit/dom";
import { multiplier, odds, percent } from "../../kit/format";
import type { Mode, RulesImage, RulesSection } from "../game";
import { words } from "../hud/words";
import type { GuardedGame } from "../scene/guarded-game";
import type { Jurisdiction } from "../server/protocol";
import { definitions, openPanel, paragraph, section } from "./panel";

const disclaimer = [
  "A malfunction voids all plays and all wins.",
  "You need a steady connection to play. If it drops, reload the game to finish your round.",
  "RTP is the average return over a great many plays, and says nothing of any one.",
  "What you see is an illustration, and no real device. Wins are settled by the server, never by events in your browser.",
];

/** The game's own rules, inside what every game must say. */
export function openRules(game: GuardedGame, modes: Mode[], flags: Jurisdiction): void {
  const given = game.rules(modes) ?? [
    { title: "How to play", paragraphs: ["The game's own rules could not be shown."] },
  ];
  const [first = section("How to play"), ...others] = given.map(render);
  first.append(fixedResult(game.roundName));
  void openPanel(
    "Rules",
    "wide",
    first,
    ...others,
    ...(given.some(({ listsModes }) => listsModes) ? [] : [modeTable(game, modes)]),
    buttonGuide(game.roundName, flags),
    section("Please note", make("ul", {}, ...disclaimer.map((sentence) => make("li", {}, sentence)))),
  );
}

function render({ title, paragraphs = [], table, terms = [], notes = [] }: RulesSection): HTMLElement {
  return section(
    title,
    ...paragraphs.map((text) => paragraph(text)),
    ...(table
      ? [
          makeTable(
            table.headings,
            table.rows.map((row) => row.map(renderCell)),
          ),
        ]
      : []),
    ...(terms.length > 0 ? [definitions(terms.map(([term, meaning]) => [renderCell(term), meaning]))] : []),
    ...notes.map((text) => paragraph(text)),
  );
}

function renderCell(cell: string | RulesImage): Content {
  return typeof cell === "string" ? cell : make("img", { src: cell.image, alt: cell.alt });
}

function fixedResult(roundName: string): HTMLElement {
  return make(
    "p",
    { className: "plainly" },
    make("b", {}, `The result is fixed before the ${roundName} begins. `),
    "The server draws it first, and what you see is a performance of that result. ",
    `Nothing that you do or see during the ${roundName} can change it.`,
  );
}

function modeTable(game: GuardedGame, modes: Mode[]): HTMLElement {
  const rows = modes.map((mode) => {
    const { cost, rtp, hitRate, maxWin, maxWinChance } = mode;
    return [
      game.modeTitle(mode),
      multiplier(cost),
      percent(rtp),
      percent(hitRate, 1),
      multiplier(maxWin),
      odds(maxWinChance),
    ];
  });
  return section(
    "Modes",
    makeTable(["Mode", words.Cost, "RTP", "Any win", "Maximum win", "Its odds"], rows),
    paragraph(`Multiples are of your ${words.bet}.`),
  );
}

/** Lists the buttons that this player has, by their own icons. */
function buttonGuide(roundName: string, flags: Jurisdiction): HTMLElement {
  const meanings: Record<string, string> = {
    launch: flags.disabledSpacebar ? "Starts a round." : "Starts a round. So does the space bar.",
    less: `Lowers your ${words.bet}.`,
    more: `Raises your ${words.bet}.`,
    auto: "Plays a run of rounds, within limits that you set. Press it again to stop.",
    speed: `Turbo: shows each ${roundName} faster.`,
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
