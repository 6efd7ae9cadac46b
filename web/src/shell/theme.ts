// Reads the theme that Go has written into the page: see internal/support/theme/dress.go.
import { make } from "../kit/dom";
import { loadSample, type Sample } from "../kit/sample";
import type { Theme } from "./game";

type Table = Record<string, string>;

interface Described {
  version: 1;
  title: string;
  colours: Table;
  images: Table;
  models: Table;
  sounds: Table;
}

interface PageTheme extends Theme {
  readonly sounds: Readonly<Record<string, Sample>>;
}

let theme: PageTheme | undefined;

/** The first call starts loading the sounds, which nothing waits for. */
export function pageTheme(): PageTheme {
  theme ??= readTheme();
  return theme;
}

function readTheme(): PageTheme {
  const described: Partial<Described> = JSON.parse(document.querySelector("[data-shell-theme]")?.textContent ?? "{}");
  const { title = document.title, colours = {}, images = {}, models = {} } = described;
  const sounds: Record<string, Sample> = {};
  for (const [name, url] of Object.entries(described.sounds ?? {})) {
    loadSample(url).then(
      (sample) => Object.assign(sounds, { [name]: sample }),
      (error) => console.warn(`The theme's ${url} is left out:`, error),
    );
  }
  noteBreadth();
  document.fonts.addEventListener("loadingdone", noteBreadth);
  return { title, colours, images, models, sounds };
}

/** Sums are sized for digits 0.6 em wide. `--breadth` tells their styles how much wider a theme's or a game's are. */
function noteBreadth(): void {
  const digits = document.body.appendChild(make("span"));
  Object.assign(digits.style, { font: "var(--ui-heading)", position: "fixed", width: "100ch" });
  const ems = digits.offsetWidth / 100 / Number.parseFloat(getComputedStyle(digits).fontSize);
  digits.remove();
  document.documentElement.style.setProperty("--breadth", Math.max(ems / 0.6, 1).toFixed(2));
}

/** The page's heading, for a game that has none. It is seen only if it is a theme's logo. */
export function makeHeading(untitled: string): HTMLElement {
  const { title, images } = pageTheme();
  if (!images.logo) return make("h1", { className: "unseen" }, title || untitled);
  return make("h1", { className: "corner-logo" }, make("img", { src: images.logo, alt: title }));
}
