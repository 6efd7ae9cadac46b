// The shell's only public face. docs/shell.md describes it.
import type { CreateGame } from "./game";
import { completeHead } from "./hud/head";
import { mountPage } from "./page";
import { isLoadedByPage, watchScripts } from "./script-watch";

export type * from "./game";
export type { Frame } from "./stage/frame";

/** Builds the page around a game, and runs it. Call it once. At `studio.html` it builds the studio instead. */
export function mountGame<Rules = unknown, Details = unknown>(create: CreateGame<Rules, Details>): void {
  // The document keeps this, since a game may have bundled a second copy of the shell.
  const { dataset } = document.documentElement;
  if ("mounted" in dataset) return;
  Object.assign(dataset, { mounted: "" });

  // The shell hands a game's rules and details on, and never looks inside them.
  const opaque = create as CreateGame;
  completeHead();
  if (location.pathname.endsWith("/studio.html")) {
    void import("./studio.js").then(({ mountStudio }) => mountStudio(opaque));
  } else {
    void mountPage(opaque);
  }
}

// A game that has been mounted by then is left alone.
if (isLoadedByPage(import.meta.url)) watchScripts((error) => mountGame(() => Promise.reject(error)));
