import { words } from "../hud/words";
import { Refusal, Unanswered } from "../server/api";

/** The server offers no mode that this game can play. */
export class WrongBooks extends Error {}

export interface Trouble {
  text: string;
  /** Trying again may cure it, with nothing for the player to do. */
  passing: boolean;
}

/** Puts an error in the player's terms. The server's own text is never shown, as it may hold forbidden words. */
export function explain(error: unknown): Trouble {
  const lasting = (text: string) => ({ text, passing: false });
  const passing = (text: string) => ({ text, passing: true });
  if (error instanceof Unanswered) return passing("The server cannot be reached. A round that was under way is safe.");
  if (error instanceof WrongBooks)
    return lasting("This server holds the books of another game, so nothing can be played.");
  if (!(error instanceof Refusal)) return lasting("Something went wrong. A round that was under way is safe.");
  if (error.status === 429) return passing("The server is busy. Wait a moment.");
  switch (error.code) {
    case "ERR_IPB":
      return lasting(`Your balance is too low for this ${words.bet}.`);
    case "ERR_IS":
    case "ERR_ATE":
      return lasting("Your session has ended. Open the game again from the site that you play on. Any win is safe.");
    case "ERR_GLE":
      return lasting("A limit on your account does not allow this round.");
    case "ERR_LOC":
      return lasting("This game is not offered where you are.");
    case "ERR_MAINTENANCE":
      return passing("The server is down for maintenance. A round that was under way is safe.");
    case "NOT_FOUND":
      return lasting("The server has no such session or round. Check the link that brought you here.");
    default:
      return error.changedNothing
        ? lasting("The server did not accept that, and took nothing for it.")
        : passing("The server has a fault. A round that was under way is safe.");
  }
}
