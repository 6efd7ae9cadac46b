import { setText } from "../kit/dom";
import { loadStylesheet } from "../kit/stylesheet";
import { insertParts, part } from "../shell/hud/parts";
import { reasonOf } from "../shell/scene/guard";
import { pageTheme } from "../shell/theme";
import markup from "./layout.html";

/** Fills the game's page. It resolves once that is styled, since a game may measure its element as it starts. */
export async function buildLayout(picture: HTMLElement): Promise<void> {
  document.title = `${pageTheme().title} studio`;
  document.body.classList.add("loading");
  await loadStylesheet(new URL("./studio.css", import.meta.url));
  insertParts(markup);
  part("studio-picture").prepend(picture);
}

/** Shows a message over the picture, or with none takes it away. */
export function say(text: string): void {
  setText(part("message"), text);
}

/** Says what went wrong. The console gets the error itself, for its stack. */
export function complain(about: string, error: unknown): void {
  say(`${about}: ${reasonOf(error)}`);
  console.error(error);
}
