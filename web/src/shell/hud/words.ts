import type { Words } from "../game";
import { speakSocially as useSocialCatalogue } from "../text";

const usual: Words = { bet: "bet", Bet: "Bet", Cost: "Cost", Paytable: "Paytable" };
const social: Words = { bet: "play amount", Bet: "Amount", Cost: "Total", Paytable: "Win table" };

/** The terms that a social casino forbids. All other text is written to suit both kinds of site. */
export const words: Words = { ...usual };

export function speakSocially(): void {
  Object.assign(words, social);
  useSocialCatalogue();
}

/** The same words for a game, which can read them and not change them. */
export const lentWords: Words = Object.freeze({
  get bet() {
    return words.bet;
  },
  get Bet() {
    return words.Bet;
  },
  get Cost() {
    return words.Cost;
  },
  get Paytable() {
    return words.Paytable;
  },
});
