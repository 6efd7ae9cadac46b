import { inHundredths } from "../../kit/format";
import type { Mode } from "../game";
import type { Config } from "../server/protocol";

/** Servers differ over the letter case of a mode's name. */
function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function findMode<M extends Mode>(modes: M[], name: string): M | undefined {
  return modes.find((mode) => sameName(mode.name, name));
}

/** Returns a mode's name as a server spells it. */
export function serverName({ betModes }: Config, mode: Mode): string {
  return Object.keys(betModes ?? {}).find((name) => sameName(name, mode.name)) ?? mode.name;
}

/** Returns the manifest's modes that a server has and allows, at its cost. */
export function playableModes(modes: Mode[], config: Config): Mode[] {
  const served = modes.flatMap((mode) => {
    if (Object.keys(config.betModes ?? {}).length === 0) return [mode]; // not every server lists its modes
    const listed = config.betModes?.[serverName(config, mode)];
    if (!listed) return [];
    const cost = listed.costMultiplier ? inHundredths(listed.costMultiplier) : mode.cost;
    return [cost === mode.cost ? mode : Object.freeze({ ...mode, cost })];
  });
  // A mode that costs more than the cheapest is a feature to be bought.
  const cheapest = Math.min(...served.map(({ cost }) => cost));
  return served.filter(({ cost }) => !config.jurisdiction?.disabledBuyFeature || cost === cheapest);
}
