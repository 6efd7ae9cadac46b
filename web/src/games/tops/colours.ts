import { isLight, legible } from "./legible";
import { theme } from "./theme";

/** A top's colour comes from its seat, since two rivals may share an archetype. Only the player's is gold. */
const topColours = ["#ffbe1f", "#ff4365", "#2fb8ff", "#4fe07a"];

export function topColour(top: number): string {
  const { colours } = theme;
  const given = top === 0 ? (colours.player ?? colours.accent) : colours[`rival${top}`];
  return given ?? topColours[top] ?? "#ffffff";
}

/** A top's colour as it is used for figures, which lie on the page's background. */
export function topInk(top: number): string {
  const { background } = theme.colours;
  return background ? legible(topColour(top), background) : topColour(top);
}

/** Whether the theme's background is light, where the game's own is night. */
export function inDaylight(): boolean {
  const { background } = theme.colours;
  return background !== undefined && isLight(background);
}

/** A stadium's two kinds of light. */
export type Scheme = readonly [main: string, accent: string];

/** All are cool, so that sparks and the player's top stand out. */
const schemes: [Scheme, ...Scheme[]] = [
  ["#2f6bff", "#20e3ff"],
  ["#8a45ff", "#ff4fd8"],
  ["#00b8b0", "#4d7dff"],
  ["#d632b8", "#6a5cff"],
  ["#4a4dff", "#b36bff"],
  ["#1f9bff", "#e04fff"],
];

export function stadiumScheme(palette: number): Scheme {
  const [main, accent] = schemes[palette % schemes.length] ?? schemes[0];
  const { mainLight, accentLight } = theme.colours;
  return [mainLight ?? accentLight ?? main, accentLight ?? mainLight ?? accent];
}
