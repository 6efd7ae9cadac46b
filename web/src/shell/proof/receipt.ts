// What the page was promised of a round, and what it was then told. All of this is stored, so its names must not change.
import { inHundredths } from "../../kit/format";
import type { PastRound, Round } from "../server/protocol";

/** What a player asks for. `cost` is in hundredths of the bet. */
export interface BetTerms {
  mode: string;
  amount: number;
  cost: number;
  bookDigest: string;
}

/** All that fixes a round's result, except for the server seed. */
export interface Terms extends BetTerms {
  serverSeedHash: string;
  clientSeed: string;
  nonce: number;
}

/** The server's account of a round. */
export interface Statement extends Terms {
  roundID: number;
  playedAt: string;
  bookID: number;
  hundredths: number;
  payout: number;
}

/** Why a draw that repeats still proves less than it might. None of these shows that the server has cheated. */
export type Doubt = "noRecord" | "knownSeed" | "interrupted" | "changed";

/** A way in which the server has cheated, or something between it and the page has. */
export type Fault =
  "terms" | "pair" | "repeatedNonce" | "skippedNonce" | "history" | "withheldSeed" | "seed" | "book" | "draw" | "win";

/** What the page knows before it sends a bet. */
export interface Promised {
  terms: BetTerms & Partial<Terms>;
  /** The server has said that it will refuse the bet rather than play it on other terms. */
  binding: boolean;
  doubt?: Doubt | undefined;
  /** A server could steer results by doing this often, so the player is to hear of the doubt at once. */
  alarming?: boolean;
  fault?: Fault | undefined;
}

/** The page's own record of a round. Unless it has a doubt or a fault, its terms are those that were promised. */
export interface Receipt {
  /** Whose it is, as `playerKey` has it. */
  player: string;
  round: Statement;
  doubt?: Doubt | undefined;
  fault?: Fault | undefined;
}

export function statementOf(round: Round | PastRound): Statement {
  const { roundID = 0, playedAt = "", mode, amount, payout = 0, costMultiplier = 0, payoutMultiplier = 0 } = round;
  const { bookDigest = "", serverSeedHash = "", clientSeed = "", nonce = -1, bookID = -1 } = round.fair ?? {};
  const terms = { mode, amount, cost: inHundredths(costMultiplier), bookDigest, serverSeedHash, clientSeed, nonce };
  return { ...terms, roundID, playedAt, bookID, hundredths: inHundredths(payoutMultiplier), payout };
}

/** Holds the answer to a bet against what was promised. */
export function makeReceipt(player: string, { terms, binding, doubt, fault }: Promised, answer: Round): Receipt {
  const round = statementOf(answer);
  if (agrees(terms, round)) return { player, round, doubt, fault };
  // A server that is not bound may have moved on to other seeds or books, but a pair has only one client seed.
  const samePair = terms.serverSeedHash === round.serverSeedHash;
  const fixed = { mode: terms.mode, amount: terms.amount, ...(samePair && { clientSeed: terms.clientSeed ?? "" }) };
  return binding || !agrees(fixed, round) ? { player, round, fault: "terms" } : { player, round, doubt: "changed" };
}

/** Reports whether a statement has each of some values. */
export function agrees(values: Partial<Statement>, round: Statement): boolean {
  return (Object.keys(values) as (keyof Statement)[]).every((key) => values[key] === round[key]);
}

/** A ledger that has been restored gives ids out again, so an id alone does not name a round. */
export function isSameRound(a: Statement, b: Statement): boolean {
  return a.roundID === b.roundID && a.playedAt === b.playedAt;
}

/** Leaves out repeats, since a tab that was duplicated in mid-round keeps a second receipt. */
export function distinct(rounds: Statement[]): Statement[] {
  return [...new Map(rounds.map((round) => [JSON.stringify(round), round])).values()];
}

/** Reports whether a round used the same pair of seeds as another, so many bets before it. */
export function isBefore(earlier: Statement, round: Statement, bets: number): boolean {
  return earlier.serverSeedHash === round.serverSeedHash && earlier.nonce === round.nonce - bets;
}
