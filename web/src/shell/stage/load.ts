import type { Mode, Stage } from "../game";
import type { Rehearse } from "./messages";
import { Rehearser } from "./rehearser";
import { takeOf } from "./take";
import { readTrace } from "./trace";

/** Loads a game's wasm, whose address is relative to the page. `rules` is JSON, and goes with every round. */
export async function loadStage<Setup, State, Pulse>(
  url: string | URL,
  rules: string,
): Promise<Stage<Setup, State, Pulse>> {
  return stageOf(await Rehearser.load(url), rules);
}

export function stageOf<Setup, State, Pulse>(rehearser: Rehearser, rules: string): Stage<Setup, State, Pulse> {
  return {
    async rehearse(events, number, mode, draw) {
      const text = await rehearser.rehearse(requestFor(events, number, mode, rules));
      return takeOf(readTrace<Setup, State, Pulse>(text), draw);
    },
    showPhysics() {}, // the studio lends a stage that does
  };
}

export function requestFor(events: unknown[], number: bigint, mode: Mode, rules: string): Rehearse {
  return { events: JSON.stringify(events), take: String(number), mode: mode.name, rules };
}
