// A game's script can fail before it ever reaches the shell, and the player may have a round to collect.
import { realTimer } from "../kit/timer";
import { startMillis } from "./scene/guarded-game";

/** Reports whether the page has a script element for the shell itself. A bundle that holds the shell has another name. */
export function isLoadedByPage(moduleURL: string): boolean {
  return [...document.scripts].some(({ src }) => src === moduleURL && new URL(src).pathname.endsWith("/shell.js"));
}

/** Calls `giveUp` when a script of the page's own origin fails, and when the time to start is up. */
export function watchScripts(giveUp: (error: unknown) => void): void {
  realTimer(startMillis, () => giveUp(new Error(`Its script took more than ${startMillis / 1000} s.`)));
  // What fails need not be the game's script, so every other has its turn first.
  const allHaveRun = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  const note = (url: string, error: unknown) => {
    if (url.startsWith(`${location.origin}/`)) void allHaveRun.then(() => giveUp(error));
  };
  const listener = (event: Event) => {
    const { target } = event;
    if (event instanceof ErrorEvent) note(event.filename, event.error);
    else if (target instanceof HTMLScriptElement) note(target.src, new Error("Its script could not be loaded."));
  };
  addEventListener("error", listener, true); // an element's error does not bubble, but can be captured
}
