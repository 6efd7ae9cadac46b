import type { Message } from "../play/messages";
import { words } from "./words";

const safe = "A round that was under way is safe.";

export function sentence(message: Message): string {
  switch (message.kind) {
    case "cannotStart":
      return `The game could not start. ${message.reason}`;
    case "cannotReplay":
      return `This round cannot be replayed. ${sentence(message.cause)}`;
    case "notShown":
      return `This round cannot be shown. Its result stands. ${message.description}`.trim();
    default:
      return plainSentences()[message.kind];
  }
}

/** A function, since `words` changes in a social casino. */
function plainSentences() {
  return {
    unreachable: `The server cannot be reached. ${safe}`,
    busy: "The server is busy. Wait a moment.",
    maintenance: `The server is down for maintenance. ${safe}`,
    serverFault: `The server has a fault. ${safe}`,
    unexpected: `Something went wrong. ${safe}`,
    wrongBooks: "This server holds the books of another game, so nothing can be played.",
    lowBalance: `Your balance is too low for this ${words.bet}.`,
    sessionEnded: "Your session has ended. Open the game again from the site that you play on. Any win is safe.",
    accountLimit: "A limit on your account does not allow this round.",
    wrongPlace: "This game is not offered where you are.",
    notFound: "The server has no such session or round. Check the link that brought you here.",
    refused: "The server did not accept that, and took nothing for it.",
    newDemo: "Your demo had ended. This is a new one.",
    betNotPlaced: "Your last round did not start. Your balance is unchanged.",
    betLost: "Your last round was played while you were cut off. It did not win.",
    balanceChanged: "Your balance changed while you were cut off. It is now up to date.",
    autoplayWon: "Autoplay stopped at a win of the size that you chose.",
    autoplayLimit: "Autoplay stopped at the limit that you chose.",
  };
}
