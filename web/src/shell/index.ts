// The shell's only public face. docs/shell.md describes it.
import type { CreateGame } from "./game";
import { completeHead } from "./hud/head";
import { mountPage } from "./page";

export type * from "./game";
export type { Frame } from "./stage/frame";

/** Builds the page around a game, and runs it. Call it once. At `studio.html` it builds the studio instead. */
export function mountGame<Rules = unknown, Details = unknown>(create: CreateGame<Rules, Details>): void {
  // The shell hands a game's rules and details on, and never looks inside them.
  const opaque = create as CreateGame;
  completeHead();
  if (location.pathname.endsWith("/studio.html")) {
    void import("./studio.js").then(({ mountStudio }) => mountStudio(opaque));
  } else {
    void mountPage(opaque);
  }
}
