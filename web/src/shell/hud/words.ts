import type { Words } from "../game";

const usual: Words = { bet: "bet", Bet: "Bet", Cost: "Cost", Paytable: "Paytable" };
const social: Words = { bet: "play amount", Bet: "Amount", Cost: "Total", Paytable: "Win table" };

/** The terms that a social casino forbids. All other text is written to suit both kinds of site. */
export const words: Words = { ...usual };

export function speakSocially(): void {
  Object.assign(words, social);
}
