import type { Environment } from "../environment";
import type { ManifestMode } from "../manifest";
import type { Proof } from "../proof/proof";
import type { Promised, Receipt } from "../proof/receipt";
import { isFinal, Refusal } from "../server/api";
import type { Placed } from "../server/protocol";
import type { Wallet } from "../server/wallet";
import type { Bet } from "./bet-selection";
import type { Message } from "./messages";
import { findMode } from "./modes";
import { resultOf } from "./result";
import type { Bookmark, SessionRecord } from "./session-record";

/** Seeds that another tab keeps changing must not keep a bet going round for ever. */
const mostTries = 3;
/** A bet that cannot be settled must not keep the player from the table for ever. */
const mostFailedCancels = 6;
/** The server keeps a key's answer for 24 hours. After that, it could not tell a bet from none. */
const keyLifetimeMillis = 23 * 3_600_000;
/** A server gives these only after it has looked up the key, so no second copy of the request can have been played. */
const verdicts = ["ERR_VAL", "ERR_IPB", "ERR_GLE", "ERR_LOC"];

export interface BetSenderParts {
  environment: Pick<Environment, "now" | "randomToken">;
  wallet: Wallet;
  proof: Proof;
  session: SessionRecord;
  /** The manifest's. */
  modes: ManifestMode[];
}

/** A round of this tab's. */
export interface Played {
  bookmark: Bookmark;
  /** The balance that came with it. */
  standing: number;
  /** What the player should know of its draw. */
  warning: Message | undefined;
}

/** What became of a bet that was not answered. */
export type Fate = Played | "notPlaced" | "unknown";

/**
 * Sends bets, and learns what became of them. A bet is on record before it is sent, and stays there until
 * the server has said whether it was played. None is sent twice, so no fault can place a second.
 */
export class BetSender {
  /** The server's seeds can be had. */
  proves = false;
  private failedCancels = 0;

  constructor(private readonly parts: BetSenderParts) {}

  /** Finds whether a key reaches the server. A gateway that forbids its header would fail every bet that had one. */
  async tryKeys(): Promise<void> {
    const { environment, wallet, session } = this.parts;
    for (let tries = 0; wallet.offers("cancel") && !session.now.keysWork && tries < mostTries; tries++) {
      try {
        await wallet.post("/bet/cancel", {}, environment.randomToken());
        session.change({ keysWork: true });
      } catch (error) {
        if (isFinal(error)) return;
      }
    }
  }

  /** If it rejects and the session still has an unconfirmed bet, that is for `settle`. */
  async place(bet: Bet, serversName: string): Promise<Played> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.send(bet, serversName);
      } catch (error) {
        const overtaken = error instanceof Refusal && error.details.outdated === "seeds";
        if (!overtaken || tries === mostTries || this.parts.session.now.unconfirmed) throw error;
      }
    }
  }

  /** Settles the fate of the unconfirmed bet, if there is one. A bet that is still on its way is barred. */
  async settle(): Promise<Fate | undefined> {
    const { environment, session } = this.parts;
    const { unconfirmed } = session.now;
    if (!unconfirmed) return undefined;
    const { key, sentMillis = 0, promised } = unconfirmed;
    const answer = key ? await this.cancel(key) : undefined;
    if (answer?.round) return this.accept(answer, promised);
    if (answer && environment.now() - sentMillis < keyLifetimeMillis) {
      session.change({ unconfirmed: null });
      return "notPlaced";
    }
    session.abandonBet();
    return "unknown";
  }

  private async send({ mode, amount }: Bet, name: string): Promise<Played> {
    const { environment, wallet, proof, session } = this.parts;
    const terms = { mode: name, amount, cost: mode.cost, bookDigest: mode.digest };
    const promised = this.proves ? await proof.seeds.promise(terms) : undefined;
    const expected = wallet.offers("expected") && { expected: expectedOf(promised?.terms ?? terms) };
    const key = session.now.keysWork ? environment.randomToken() : undefined;

    session.change({ unconfirmed: { key, sentMillis: environment.now(), promised } });
    try {
      return this.accept(await wallet.post("/wallet/play", { amount, mode: name, ...expected }, key), promised);
    } catch (error) {
      const refused = error instanceof Refusal && (key ? isVerdict(error) : error.status < 500);
      if (refused) session.change({ unconfirmed: null });
      throw error;
    }
  }

  /** Returns nothing if the route is hidden, the key does not get through, or it fails while other routes work. */
  private async cancel(key: string): Promise<Placed | { round: null } | undefined> {
    try {
      const answer = await this.parts.wallet.post("/bet/cancel", {}, key);
      this.failedCancels = 0;
      return answer;
    } catch (error) {
      this.failedCancels++;
      if (!isFinal(error) && this.failedCancels < mostFailedCancels) throw error;
      this.failedCancels = 0;
      return undefined;
    }
  }

  private accept({ round, balance }: Placed, promised: Promised | undefined): Played {
    const { proof, session, modes } = this.parts;
    const { cost, payout } = resultOf(round, findMode(modes, round.mode));
    // The balance that comes with a closed round holds its win already, and would give it away.
    const bookmark = session.begin(round, cost, round.active ? balance.amount : balance.amount - payout);
    const warning = promised && warningOf(proof.record(promised, round), promised);
    return { bookmark, standing: balance.amount, warning };
  }
}

function expectedOf({ bookDigest, cost, serverSeedHash, nonce = 0 }: Promised["terms"]) {
  return { bookVersion: `${bookDigest}-${cost / 100}`, ...(serverSeedHash && { serverSeedHash, nonce }) };
}

function warningOf({ fault, doubt }: Receipt, { alarming }: Promised): Message | undefined {
  if (fault) return { kind: "promiseBroken" };
  return doubt && alarming ? { kind: "unproven", doubt } : undefined;
}

function isVerdict({ status, code }: Refusal): boolean {
  return status === 400 && verdicts.includes(code);
}
