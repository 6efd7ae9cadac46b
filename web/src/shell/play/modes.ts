import { type Guide, type Mode, sameName } from "../../games/tops/guide";
import { inHundredths } from "../hud/format";
import type { Account } from "../server/wallet";
import { WrongBooks } from "./troubles";

/** Returns the guide's modes that a server has and allows, by the server's spelling and at its cost. */
export function playableModes(guide: Guide, { betModes, jurisdiction }: Account["config"]): Mode[] {
  const listed = Object.entries(betModes ?? {});
  const served = guide.modes.flatMap((mode) => {
    if (listed.length === 0) return [mode]; // not every server lists its modes
    const match = listed.find(([name]) => sameName(name, mode.name));
    if (!match) return [];
    const [name, { costMultiplier }] = match;
    return [{ ...mode, name, cost: costMultiplier ? inHundredths(costMultiplier) : mode.cost }];
  });
  if (served.length === 0) throw new WrongBooks();
  // A mode that costs more than the cheapest is a feature to be bought.
  const cheapest = Math.min(...served.map(({ cost }) => cost));
  return served.filter(({ cost }) => !jurisdiction?.disabledBuyFeature || cost === cheapest);
}
