// What the top game's Go side adds to the page's manifest.
import type { Mode, Shell } from "downbeat-shell";
import type { Archetype, Finisher } from "./frame.gen";

export type TopsShell = Shell<Rules, Details>;
export type TopsMode = Mode<Details>;

export interface Details {
  format: string;
  archetype: Archetype;
  tops: number;
  /** The share of the player's strikes that land, over the weighed book. Rounds of another form give none. */
  aim?: number;
}

export interface Rules {
  paytable: Record<Finisher, number>;
  builds: Record<Archetype, Build>;
  step: number;
  stepsEvery: number;
  bounty: number;
  most: number;
  fullEnergy: number;
  falterPercent: number;
}

export type Build = Record<"power" | "strike" | "guard" | "energy", number>;
