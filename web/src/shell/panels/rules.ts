import { type Content, find, make, makeTable } from "../../kit/dom";
import { multiplier, percent } from "../../kit/format";
import type { Mode, RulesImage, RulesSection } from "../game";
import { allParts } from "../hud/parts";
import type { GuardedGame } from "../scene/guarded-game";
import type { Jurisdiction } from "../server/protocol";
import { type Key, odds, text } from "../text";
import { pageTheme } from "../theme";
import { definitions, openPanel, paragraph, section } from "./panel";

const disclaimer: Key[] = [
  "disclaimer.malfunction",
  "disclaimer.connection",
  "disclaimer.rtp",
  "disclaimer.illustration",
];

/** The game's own rules, inside what every game must say. */
export function openRules(game: GuardedGame, modes: Mode[], flags: Jurisdiction): void {
  const given = game.rules(modes) ?? [{ title: text("rules.howToPlay"), paragraphs: [text("rules.missing")] }];
  const [first = section(text("rules.howToPlay")), ...others] = given.map(render);
  first.append(fixedResult());
  void openPanel(
    text("button.rules"),
    "wide",
    first,
    ...others,
    ...(given.some(({ listsModes }) => listsModes) ? [] : [modeTable(game, modes)]),
    buttonGuide(flags),
    section(
      text("disclaimer.title"),
      make("ul", {}, ...disclaimer.map((key) => make("li", {}, text(key)))),
      legalNotice(),
    ),
  );
}

function legalNotice(): HTMLElement {
  const { title } = pageTheme();
  const notice = paragraph(text("disclaimer.legal", { title: title || text("page.title") }));
  notice.style.whiteSpace = "pre-line";
  return notice;
}

function render({ title, paragraphs = [], table, terms = [], notes = [] }: RulesSection): HTMLElement {
  return section(
    title,
    ...paragraphs.map((words) => paragraph(words)),
    ...(table
      ? [
          makeTable(
            table.headings,
            table.rows.map((row) => row.map(renderCell)),
          ),
        ]
      : []),
    ...(terms.length > 0 ? [definitions(terms.map(([term, meaning]) => [renderCell(term), meaning]))] : []),
    ...notes.map((words) => paragraph(words)),
  );
}

function renderCell(cell: string | RulesImage): Content {
  return typeof cell === "string" ? cell : make("img", { src: cell.image, alt: cell.alt });
}

function fixedResult(): HTMLElement {
  return make("p", { className: "plainly" }, make("b", {}, text("rules.fixed")), " ", text("rules.drawnFirst"));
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
  const headings: Key[] = ["label.mode", "label.cost", "rules.rtp", "rules.anyWin", "rules.maxWin", "rules.maxWinOdds"];
  const table = makeTable(
    headings.map((key) => text(key)),
    rows,
  );
  return section(text("rules.modes"), table, paragraph(text("rules.multiples")));
}

/** Lists the buttons that this player has, by their own icons. */
function buttonGuide(flags: Jurisdiction): HTMLElement {
  const meanings: Record<string, Key> = {
    launch: flags.disabledSpacebar ? "guide.start" : "guide.startOrSpace",
    less: "guide.lower",
    more: "guide.raise",
    auto: "guide.autoplay",
    speed: "guide.turbo",
    skip: "guide.skip",
    history: "guide.history",
    mute: "guide.mute",
    fullscreen: "guide.fullscreen",
    rules: "guide.rules",
  };
  const entries = Object.entries(meanings).flatMap(([id, meaning]): [Content, Content][] => {
    const [control] = allParts(`#${id}`);
    if (!control || (id === "skip" ? flags.disabledSlamstop : control.hidden)) return [];
    const sign = id === "launch" ? control.textContent : find("svg", control).cloneNode(true);
    return [[sign, text(meaning)]];
  });
  return section(text("guide.title"), definitions(entries));
}
