// Whatever is put into words, in the player's language.

import { item } from "./maths.js";

/** @import { Call } from "./calls.js" */
/** @import { RulesSection } from "./shell.js" */
/** @import { Mode, Shell } from "./types.js" */

/** @param {Shell} shell @param {string} colour */
export const colourName = (shell, colour) => shell.text(`name.colour.${colour}`);

/** @param {Shell} shell @param {Mode} mode */
export const modeTitle = (shell, { bet, colour }) =>
  shell.text("race.mode", { colour: colourName(shell, colour), bet: shell.text(`name.bet.${bet}`) });

/** @param {Shell} shell @param {number} place From 1. */
export const ordinal = (shell, place) => shell.text(`place.${place}`);

/** Writes a time to the hundredth, and never as nothing. @param {Shell} shell @param {number} seconds */
export function secondsText({ language }, seconds) {
  return Math.max(seconds, 0.01).toLocaleString(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

/** @param {Shell} shell @param {Call} call */
export function callText(shell, { kind, colour, figure = 0, marginSeconds = 0 }) {
  if (kind === "count") return String(figure);
  const values = {
    colour: colour ? colourName(shell, colour) : "",
    place: colour && figure ? ordinal(shell, figure) : "",
    seconds: secondsText(shell, marginSeconds),
  };
  return kind === "photo" && figure > 1 ? shell.text("call.photoPlace", values) : shell.text(`call.${kind}`, values);
}

/** Tells a round's result. @param {Shell} shell @param {string[]} order @param {Mode} mode */
export function describe(shell, order, { colour }) {
  const [first, second, third] = [0, 1, 2].map((place) => colourName(shell, item(order, place)));
  const podium = shell.text("result.podium", /** @type {Record<string, string>} */ ({ first, second, third }));
  const own = {
    colour: colourName(shell, colour),
    place: ordinal(shell, order.indexOf(colour) + 1),
    field: order.length,
  };
  return `${podium} ${shell.text("result.yours", own)}`;
}

/** @param {Shell} shell @param {Mode[]} modes @param {readonly string[]} colours @returns {RulesSection[]} */
export function rulesOf(shell, modes, colours) {
  const { text, format } = shell;
  // Modes that differ only in colour share a row.
  const rows = modes.map(({ bet, places, pays, hitRate, rtp }) => [
    text(`name.bet.${bet}`),
    text("picker.places", { count: places }),
    format.multiplier(pays),
    format.percent(hitRate),
    format.percent(rtp),
  ]);
  const numbers = colours.map((colour, index) => `${index + 1} ${colourName(shell, colour)}`).join(", ");
  return [
    {
      title: text("rules.howToPlay"),
      paragraphs: [text("rules.play"), text("rules.line"), text("rules.numbers", { numbers })],
    },
    {
      title: text("rules.paytable"),
      table: {
        headings: ["picker.bet", "rules.finishes", "rules.pays", "rules.chance", "rules.rtp"].map((key) => text(key)),
        rows: [...new Map(rows.map((row) => [row.join(), row])).values()],
      },
      notes: [text("rules.cost")],
      listsModes: true,
    },
    { title: text("rules.casting"), paragraphs: [text("rules.drawn"), text("rules.cast"), text("rules.chosen")] },
  ];
}
