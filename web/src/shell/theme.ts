// Reads the theme that Go has written into the page: see internal/support/theme/dress.go.
import { make } from "../kit/dom";
import { loadSample, type Sample } from "../kit/sample";
import type { Theme } from "./game";

type Table = Record<string, string>;

interface Described {
  version: 1;
  title: string;
  legal: string;
  colours: Table;
  images: Table;
  models: Table;
  sounds: Table;
}

interface PageTheme extends Theme {
  /** It is empty unless the theme gives one. */
  readonly legal: string;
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
  const { title = document.title, legal = "", colours = {}, images = {}, models = {} } = described;
  const sounds: Record<string, Sample> = {};
  for (const [name, url] of Object.entries(described.sounds ?? {})) {
    loadSample(url).then(
      (sample) => Object.assign(sounds, { [name]: sample }),
      (error) => console.warn(`The theme's ${url} is left out:`, error),
    );
  }
  return { title, legal, colours, images, models, sounds };
}

/** The page's heading, for a game that has none. It is seen only if it is a theme's logo. */
export function makeHeading(untitled: string): HTMLElement {
  const { title, images } = pageTheme();
  if (!images.logo) return make("h1", { className: "unseen" }, title || untitled);
  return make("h1", { className: "corner-logo" }, make("img", { src: images.logo, alt: title }));
}
