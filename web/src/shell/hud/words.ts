import { speakSocially as useSocialCatalogue } from "../text";

const usual = { bet: "bet", Bet: "Bet", Cost: "Cost", Paytable: "Paytable" };
const social = { bet: "play amount", Bet: "Amount", Cost: "Total", Paytable: "Win table" };

/** The terms that a social casino forbids. All other text is written to suit both kinds of site. */
export const words = { ...usual };

export function speakSocially(): void {
  Object.assign(words, social);
  useSocialCatalogue();
}
