import type { ManifestMode } from "../manifest";
import type { FairRoutes } from "../server/fair-routes";
import type { Seeds } from "../server/protocol";
import type { Wallet } from "../server/wallet";
import type { Pairs } from "./pairs";
import type { Promised, Statement, Terms } from "./receipt";

const startingSeed = "default";
const mostRotations = 3;

export interface SeedKeeperParts {
  wallet: Wallet;
  routes: FairRoutes;
  pairs: Pairs;
  /** The manifest's. */
  modes: ManifestMode[];
  randomToken(): string;
}

/** A change of seeds that is known to have been made. */
export interface Rotation {
  seeds: Seeds;
  /** The pair that was shown, if that is the one that ended. Its seed is missing if the answer was lost. */
  ended?: { serverSeedHash: string; serverSeed?: string };
  /** The server has started other seeds than it undertook to. */
  broken: boolean;
}

/**
 * Follows the player's seeds, and keeps what the server has promised of them.
 * Its requests go one at a time, so each answer is newer than the last.
 */
export class SeedKeeper {
  private readonly lineup: string;
  private sessionID = "";
  private seeds: Seeds | undefined;
  /** `seeds` may have been overtaken. */
  private stale = true;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: SeedKeeperParts) {
    // 64 bits of a digest are too many to match with another book.
    this.lineup = parts.modes.map(({ digest = "", cost }) => `${digest.slice(0, 16)}-${cost}`).join();
  }

  /** Asks for the present seeds, and replaces any that would prove nothing. */
  refresh(): Promise<Seeds> {
    return this.inTurn(() => {
      this.stale = true;
      return this.secure();
    });
  }

  /** Returns what holds for the next bet, for all that this page knows. */
  promise(bet: Omit<Terms, "serverSeedHash" | "clientSeed" | "nonce">): Promise<Promised> {
    return this.inTurn(async () => {
      const seeds = await this.secure();
      const { serverSeedHash, clientSeed, nonce } = seeds;
      const { broken, afterRetirement } = this.parts.pairs.get(serverSeedHash);
      const interrupted = afterRetirement && nonce === 0 ? "interrupted" : undefined;
      this.stale = true; // until the bet has been answered as promised
      return {
        terms: { ...bet, serverSeedHash, clientSeed, nonce },
        binding: this.parts.wallet.offers("expected"),
        doubt: this.isOwn(seeds) ? interrupted : "knownSeed",
        fault: broken ? "pair" : undefined,
      };
    });
  }

  /** Notes a round that has just been played, so that the next needs no request. */
  advance({ serverSeedHash, nonce }: Statement): void {
    if (serverSeedHash !== this.seeds?.serverSeedHash || nonce !== this.seeds.nonce) return;
    this.seeds = { ...this.seeds, nonce: nonce + 1 };
    this.stale = false;
  }

  /** Ends the pair that the player has been shown, and starts the next with their seed. */
  change(shown: Seeds, clientSeed: string): Promise<Rotation> {
    return this.inTurn(() => this.rotate(shown, clientSeed));
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private async secure(): Promise<Seeds> {
    const { wallet, pairs, randomToken } = this.parts;
    if (this.sessionID !== wallet.sessionID) this.seeds = undefined; // a new demo is another player
    this.sessionID = wallet.sessionID;
    const before = this.seeds;
    let seeds = before && !this.stale ? before : await this.look();
    const { lineup = this.lineup } = pairs.get(seeds.serverSeedHash);
    // A server that knew both seeds before it chose the books could steer every draw.
    if (seeds.clientSeed !== startingSeed && lineup === this.lineup) return seeds;

    const retired = before !== undefined && before.serverSeedHash !== seeds.serverSeedHash;
    for (let tries = 0; tries < mostRotations && !this.isOwn(seeds); tries++) {
      if (retired) pairs.change(seeds.nextServerSeedHash, { afterRetirement: true });
      await this.rotate(seeds, randomToken()).catch((error) => {
        if (this.stale) throw error; // otherwise the seeds are known, and it can be tried again
      });
      seeds = this.seeds ?? seeds;
    }
    return seeds;
  }

  private isOwn({ serverSeedHash, clientSeed }: Seeds): boolean {
    const { chosen = [], lineup } = this.parts.pairs.get(serverSeedHash);
    return chosen.includes(clientSeed) && lineup === this.lineup;
  }

  private async rotate(shown: Seeds, clientSeed: string): Promise<Rotation> {
    const { wallet, routes, pairs } = this.parts;
    const { serverSeedHash, nextServerSeedHash: promised } = shown;
    pairs.choose(promised, clientSeed, this.lineup);
    this.stale = true;
    try {
      const { revealed, ...seeds } = await routes.rotate(clientSeed, promised);
      const asPromised = seeds.serverSeedHash === promised;
      const broken = seeds.clientSeed !== clientSeed || (!asPromised && wallet.offers("expected"));
      this.hear(seeds);
      if (broken) pairs.change(seeds.serverSeedHash, { broken });
      return { seeds, broken, ...(asPromised && { ended: { serverSeedHash, serverSeed: revealed?.serverSeed } }) };
    } catch (error) {
      // The answer may have been lost, or be that to a second copy of the request.
      const seeds = await this.look();
      if (seeds.serverSeedHash !== promised || seeds.clientSeed !== clientSeed) throw error;
      return { seeds, broken: false, ended: { serverSeedHash } };
    }
  }

  private async look(): Promise<Seeds> {
    const { routes, pairs } = this.parts;
    const ended = pairs.ended(); // as of now, since another tab may end a pair while the answer is on its way
    const seeds = await routes.seeds();
    if (ended.has(seeds.serverSeedHash)) pairs.change(seeds.serverSeedHash, { broken: true });
    this.hear(seeds);
    return seeds;
  }

  private hear(seeds: Seeds): void {
    const { pairs } = this.parts;
    const before = this.seeds?.serverSeedHash;
    if (before && before !== seeds.serverSeedHash) pairs.change(before, { ended: true });
    pairs.observe(seeds, this.lineup);
    this.seeds = seeds;
    this.stale = false;
  }
}
