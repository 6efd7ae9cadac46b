import type { Stage } from "../game";
import { Rehearser } from "./rehearser";
import { takeOf } from "./take";
import { readTrace } from "./trace";

/** Loads a game's wasm, whose address is relative to the page. `rules` is JSON, and goes with every round. */
export async function loadStage<Setup, State, Pulse>(
  url: string | URL,
  rules: string,
): Promise<Stage<Setup, State, Pulse>> {
  const rehearser = await Rehearser.load(new URL(url, document.baseURI));
  return {
    async rehearse(events, number, mode, draw) {
      const request = { events: JSON.stringify(events), take: String(number), mode: mode.name, rules };
      const text = await rehearser.rehearse(request);
      return takeOf(readTrace<Setup, State, Pulse>(text), draw);
    },
  };
}
