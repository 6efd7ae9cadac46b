// The theme that the game wears. internal/games/tops/slots.go lists the slots that are read here and by the stage.
import type { Theme } from "downbeat-shell";
import type { Archetype } from "./frame.gen";

export let theme: Theme;

/** Comes before anything is drawn. */
export function wearTheme(lent: Theme): void {
  theme = lent;
}

/** Names an archetype's own slot, as in attackBlade. */
export function slotOf(archetype: Archetype, thing: "Blade" | "Ratchet" | "Bit" | "Emblem"): string {
  return archetype.toLowerCase() + thing;
}
