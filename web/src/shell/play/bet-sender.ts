import type { Environment } from "../environment";
import type { ManifestMode } from "../manifest";
import type { Proof } from "../proof/proof";
import type { Promised } from "../proof/receipt";
import { Refusal } from "../server/api";
import type { Placed } from "../server/protocol";
import type { Wallet } from "../server/wallet";
import type { Bet } from "./bet-selection";
import { findMode } from "./modes";
import { resultOf } from "./result";
import type { Bookmark, SessionRecord } from "./session-record";

/** Seeds that another tab keeps changing must not keep a bet going round for ever. */
const mostTries = 3;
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
  /** The server has not kept its word over it. */
  broken: boolean;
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

  constructor(private readonly parts: BetSenderParts) {}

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
    const { environment, wallet, session } = this.parts;
    const { unconfirmed } = session.now;
    if (!unconfirmed) return undefined;
    const { key, sentMillis = 0, promised } = unconfirmed;
    const answer = key && wallet.offers("cancel") ? await this.cancel(key) : undefined;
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
    // With no seeds the bet is still made, and a check will say that there is no record of it.
    const promised = this.proves ? await proof.seeds.promise(terms).catch(() => undefined) : undefined;
    const seeds = promised && { serverSeedHash: promised.terms.serverSeedHash, nonce: promised.terms.nonce };
    const bookVersion = `${mode.digest}-${mode.cost / 100}`;
    const expected = wallet.offers("expected") && { expected: { bookVersion, ...seeds } };
    // Another server's preflight may not allow the header.
    const key = wallet.offers("cancel") ? environment.randomToken() : undefined;

    session.change({ unconfirmed: { key, sentMillis: environment.now(), promised } });
    try {
      return this.accept(await wallet.post("/wallet/play", { amount, mode: name, ...expected }, key), promised);
    } catch (error) {
      const refused = error instanceof Refusal && (key ? isVerdict(error) : error.status < 500);
      if (refused) session.change({ unconfirmed: null });
      throw error;
    }
  }

  /** Returns nothing if the route is hidden, or the key does not get through. */
  private async cancel(key: string): Promise<Placed | { round: null } | undefined> {
    try {
      return await this.parts.wallet.post("/bet/cancel", {}, key);
    } catch (error) {
      if (error instanceof Refusal && error.isFinal) return undefined;
      throw error;
    }
  }

  private accept({ round, balance }: Placed, promised: Promised | undefined): Played {
    const { proof, session, modes } = this.parts;
    const { cost, payout } = resultOf(round, findMode(modes, round.mode));
    // The balance that comes with a closed round holds its win already, and would give it away.
    const bookmark = session.begin(round, cost, round.active ? balance.amount : balance.amount - payout);
    const receipt = promised && proof.record(promised, round);
    return { bookmark, standing: balance.amount, broken: receipt?.fault !== undefined };
  }
}

function isVerdict({ status, code }: Refusal): boolean {
  return status === 400 && verdicts.includes(code);
}
