import type { ManifestMode } from "../manifest";
import type { FairRoutes } from "../server/fair-routes";
import type { Seeds } from "../server/protocol";
import type { Wallet } from "../server/wallet";
import type { Knowledge, Pairs } from "./pairs";
import type { BetTerms, Promised, Statement } from "./receipt";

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
  ended?: { serverSeedHash: string; serverSeed?: string | undefined };
  /** The server has started other seeds than it undertook to. */
  broken: boolean;
}

/**
 * Follows the player's seeds, and keeps what the server has promised of them.
 * Its requests go one at a time, so each answer is newer than the last.
 */
export class SeedKeeper {
  private readonly lineup: string;
  /** They are forgotten whenever they may have been overtaken. */
  private present: Seeds | undefined;
  /** Those on which a bet is out. */
  private staked: Seeds | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: SeedKeeperParts) {
    // 64 bits of a digest are too many to match with another book.
    this.lineup = parts.modes.map(({ digest = "", cost }) => `${digest.slice(0, 16)}-${cost}`).join();
  }

  /** Asks for the present seeds, and replaces any that would prove nothing. */
  refresh(): Promise<Seeds> {
    return this.inTurn(async () => this.secure(await this.look()));
  }

  /** Returns what holds for the next bet, for all that this page knows. If the seeds cannot be had, that is little. */
  promise(bet: BetTerms): Promise<Promised> {
    const { wallet, pairs } = this.parts;
    const binding = wallet.offers("expected");
    const withSeeds = this.inTurn(async (): Promise<Promised> => {
      const seeds = await this.secure(this.present ?? (await this.look()));
      const { serverSeedHash, clientSeed, nonce } = seeds;
      const { broken, interrupted } = pairs.get(serverSeedHash);
      this.staked = seeds;
      this.present = undefined;
      return {
        terms: { ...bet, serverSeedHash, clientSeed, nonce },
        binding,
        doubt: this.isOwn(seeds) ? (interrupted ? "interrupted" : undefined) : "knownSeed",
        alarming: interrupted || clientSeed === startingSeed,
        fault: broken ? "pair" : undefined,
      };
    });
    return withSeeds.catch(() => ({ terms: bet, binding, doubt: "noRecord", alarming: true }));
  }

  /** Notes a round that has just been played. If it was as promised, the next needs no request. */
  advance({ serverSeedHash, nonce }: Statement): void {
    const { pairs } = this.parts;
    const { staked } = this;
    if (pairs.get(serverSeedHash).interrupted) pairs.change(serverSeedHash, { interrupted: false });
    if (serverSeedHash === staked?.serverSeedHash && nonce === staked.nonce)
      this.present = { ...staked, nonce: nonce + 1 };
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

  /** Replaces seeds that the server knew before it made its own, or before it chose the books. */
  private async secure(first: Seeds): Promise<Seeds> {
    const { pairs, randomToken } = this.parts;
    let seeds = first;
    if (seeds.clientSeed !== startingSeed && pairs.get(seeds.serverSeedHash).lineup === this.lineup) return seeds;

    for (let tries = 0; tries < mostRotations && !this.isOwn(seeds); tries++) {
      const next = seeds.nextServerSeedHash;
      if (pairs.get(seeds.serverSeedHash).interrupted) pairs.change(next, { interrupted: true });
      // A second try sends the same seed, so the server gains nothing by refusing the first.
      await this.rotate(seeds, pairs.get(next).chosen?.[0] ?? randomToken()).catch((error) => {
        if (!this.present) throw error;
      });
      seeds = this.present ?? seeds;
    }
    return seeds;
  }

  private isOwn({ serverSeedHash, clientSeed }: Seeds): boolean {
    const { chosen = [], reused, lineup } = this.parts.pairs.get(serverSeedHash);
    return chosen.includes(clientSeed) && !reused && lineup === this.lineup;
  }

  private async rotate(shown: Seeds, clientSeed: string): Promise<Rotation> {
    const { wallet, routes, pairs } = this.parts;
    const { serverSeedHash, nextServerSeedHash: promised } = shown;
    const known = pairs.knowledge(wallet.playerKey);
    pairs.choose(promised, clientSeed, this.lineup);
    this.present = undefined;
    try {
      const { revealed, ...seeds } = await routes.rotate(clientSeed, promised);
      const asPromised = seeds.serverSeedHash === promised;
      const broken = seeds.clientSeed !== clientSeed || (!asPromised && wallet.offers("expected"));
      this.hear(seeds, known);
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
    const { wallet, routes, pairs } = this.parts;
    this.present = undefined;
    const known = pairs.knowledge(wallet.playerKey);
    known.latest ??= await this.lastPlayed();
    return this.hear(await routes.seeds(), known);
  }

  /** A session that is new to this browser may be that of a player who is not. */
  private async lastPlayed(): Promise<string | undefined> {
    const { wallet, routes } = this.parts;
    const page = wallet.offers("history") ? await routes.history(null, 1).catch(() => undefined) : undefined;
    return page?.rounds[0]?.fair.serverSeedHash;
  }

  private hear(seeds: Seeds, known: Knowledge): Seeds {
    this.parts.pairs.observe(seeds, this.lineup, known);
    this.present = seeds;
    return seeds;
  }
}
