// Shows takes that a game's Go side rehearses. What this file exports is public, and permanent.

import type { Take } from "../game";
import type { Frame } from "./frame";
import { Rehearser } from "./rehearser";
import { takeOf } from "./take";
import { readTrace } from "./trace";

/** A game's simulation, as wasm. The three types are those of its Go side, as JSON has them. */
export interface Stage<Setup = unknown, State = unknown, Pulse = unknown> {
  /** Rehearses one take of a round. It rejects if the Go side refuses the round, crashes or takes too long. */
  rehearse(events: unknown[], number: bigint, draw: (frame: Frame<Setup, State, Pulse>) => void): Promise<Take>;
}

/** Loads a game's wasm, whose address is relative to the page. Go's wasm_exec.js must lie beside it. */
export async function loadStage<Setup = unknown, State = unknown, Pulse = unknown>(
  url: string | URL,
): Promise<Stage<Setup, State, Pulse>> {
  const rehearser = await Rehearser.load(new URL(url, document.baseURI));
  return {
    async rehearse(events, number, draw) {
      const text = await rehearser.rehearse(events, number);
      return takeOf(readTrace<Setup, State, Pulse>(text), draw);
    },
  };
}
