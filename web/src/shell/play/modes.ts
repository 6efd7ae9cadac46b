import { inHundredths } from "../../kit/format";
import type { Mode } from "../game";
import type { ManifestMode } from "../manifest";
import type { Book, Config } from "../server/protocol";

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

/** Returns the manifest's modes that a server has and allows. */
export function playableModes(modes: ManifestMode[], config: Config): ManifestMode[] {
  const listsModes = Object.keys(config.betModes ?? {}).length > 0; // not every server does
  const served = modes.filter((mode) => !listsModes || config.betModes?.[serverName(config, mode)]);
  // A mode that costs more than the cheapest is a feature to be bought.
  const cheapest = Math.min(...served.map(({ cost }) => cost));
  return served.filter(({ cost }) => !config.jurisdiction?.disabledBuyFeature || cost === cheapest);
}

/** Reports whether a server gives a mode another cost or book, so that the page's paytable and odds would be wrong. */
export function differsFromServer(mode: ManifestMode, config: Config, books: Book[]): boolean {
  const cost = config.betModes?.[serverName(config, mode)]?.costMultiplier;
  const digest = books.find(({ name }) => sameName(name, mode.name))?.digest;
  return Boolean((cost && inHundredths(cost) !== mode.cost) || (digest && digest !== mode.digest));
}
