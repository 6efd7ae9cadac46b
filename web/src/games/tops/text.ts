// The shell's wording and figures, for every part of the game. The game's own catalogues are in wording/.
import type { Format, Shell } from "downbeat-shell";
import { titleOf } from "../../kit/format";
import type { Archetype, Finisher } from "./frame.gen";
import type english from "./wording/en.json";

/** The shell's keys that the game uses too. */
type ShellKey =
  | `label.${"cost" | "mode" | "multiplier"}`
  | `rules.${"anyWin" | "howToPlay" | "maxWin" | "maxWinOdds" | "modes" | "multiples" | "paytable" | "rtp"}`
  | "figure.price";

export type Key = Exclude<keyof typeof english, "version"> | ShellKey;

let lent: Pick<Shell, "text" | "format">;

/** Comes before anything is worded. */
export function borrowWording(shell: Pick<Shell, "text" | "format">): void {
  lent = shell;
}

/** A server can turn the page to social English after the game is made, so ask again for each scene. */
export function text(key: Key, values?: Record<string, string | number>): string {
  return lent.text(key, values);
}

export const number: Format["number"] = (value) => lent.format.number(value);
export const multiplier: Format["multiplier"] = (hundredths) => lent.format.multiplier(hundredths);
export const percent: Format["percent"] = (share, digits) => lent.format.percent(share, digits);
export const odds: Format["odds"] = (chance) => lent.format.odds(chance);

export function topName(archetype: Archetype): string {
  return text(`name.top.${archetype}`);
}

export function finisherName(finisher: Finisher): string {
  return text(`name.finisher.${finisher}`);
}

/** Settings can add formats, which a catalogue need not name. */
export function formatName(format: string): string {
  const key = `name.mode.${format}`;
  const name = lent.text(key);
  return name === key ? titleOf(format) : name;
}
