import type { Archetype, Finisher } from "./frame.gen";

/** The books that the page was served or exported with. internal/games/tops/guide writes it. */
export interface Guide {
  modes: Mode[];
  rules: Rules | null;
}

/** `cost` and `maxWin` are in hundredths of the bet. */
export interface Mode {
  name: string;
  format: string;
  archetype: Archetype;
  tops: number;
  cost: number;
  rtp: number;
  hitRate: number;
  maxWin: number;
  maxWinChance: number;
  firstID: number;
  rounds: number;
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

export type Build = Record<"power" | "strike" | "guard" | "aim" | "energy", number>;

export async function loadGuide(): Promise<Guide> {
  const response = await fetch("guide.json", { cache: "no-cache" });
  if (!response.ok) throw new Error(`guide.json could not be loaded (${response.status})`);
  return response.json();
}

/** Servers differ over the letter case of a mode's name. */
export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** high_stakes is "High stakes". */
export function titleOf(name: string): string {
  return name.replace(/[_-]/g, " ").replace(/^./, (first) => first.toUpperCase());
}
