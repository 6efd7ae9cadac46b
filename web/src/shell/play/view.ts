import type { Balance, Jurisdiction, PastRound } from "../server/protocol";
import type { Limits } from "./autoplay";
import type { Bet, BetSelection } from "./bet-selection";
import type { Message } from "./messages";

/** What the player wants next. A bet with limits is the first of an autoplay. */
export type Order = { bet: Bet; limits?: Limits } | { watch: PastRound } | { refill: true };

/** How a round came out. Sums are in millionths. */
export interface Result {
  /** The bet. */
  amount: number;
  cost: number;
  payout: number;
  hundredths: number;
  /** What happened, in the game's own words, if it has any. */
  description?: string;
  /** The game's own figures, in hundredths, if their product is exactly the multiplier. */
  factors?: number[];
}

/** What play and a replay both need of the page. The logic says what happened, and the view finds the words. */
export interface RoundView {
  /** Shows messages until the next, or with none clears them. */
  say(...messages: Message[]): void;
  /** Shows a trouble and any other messages, and resolves when the player asks to try again. */
  ask(trouble: Message, ...messages: Message[]): Promise<void>;
  /** Clears the last win, and offers to skip until `endRound`. A past round is one from the history. */
  beginRound(kind: "present" | "past"): void;
  /** Resolves when the player has had time to see the result. `balance` is shown once the win has been. */
  showResult(result: Result, balance?: number): Promise<void>;
  endRound(): void;
}

export interface PlayView extends RoundView {
  obey(flags: Jurisdiction): void;
  showBalance(balance: Balance): void;
  offer(selection: BetSelection): void;
  offerHistory(routes: { history: boolean; fair: boolean }): void;
  /** Unlocks the controls until the player has used them. */
  nextOrder(): Promise<Order>;
  showAutoplay(roundsLeft: number, stop: () => void): void;
  endAutoplay(): void;
}

export interface ReplayView extends RoundView {
  showBet(amount: number, costHundredths: number): void;
  /** Resolves when the player presses Play. */
  nextPress(): Promise<void>;
}
