import { type Storage, StoredMap } from "../../kit/store";
import type { Seeds } from "../server/protocol";

/** What this browser knows of one pair of seeds. It is stored, so its names must not change. */
export interface Pair {
  /** The client seeds that were sent for it, after its hash had been seen. */
  chosen?: string[];
  /** The server had seen one of those before, so it protects nobody. */
  reused?: boolean;
  /** The books that were public when it was first heard of. */
  lineup?: string;
  /** As the server first gave them. */
  clientSeed?: string;
  nextHash?: string;
  /** The server, or another browser, has had a say in which draw comes next, and no round has been played since. */
  interrupted?: boolean;
  /** The server has contradicted itself over it. */
  broken?: boolean;
  ended?: boolean;
}

/** What was known when a request left. Another tab may learn more while the answer is on its way. */
export interface Knowledge {
  player: string;
  /** The hash of the player's pair. */
  latest: string | undefined;
  ended: Set<string>;
}

const mostPairs = 50;

/** The pairs of seeds that any tab has met, by the hash of the server seed. */
export class Pairs {
  private readonly map: StoredMap<Pair>;
  /** Hashes, by player. */
  private readonly latest: StoredMap<string>;

  constructor(storage: Storage, key: string) {
    this.map = new StoredMap(storage, key, mostPairs);
    this.latest = new StoredMap(storage, `${key}.latest`, mostPairs);
  }

  get(hash: string): Pair {
    return this.map.get(hash) ?? {};
  }

  change(hash: string, changes: Pair): void {
    this.map.set(hash, { ...this.get(hash), ...changes });
  }

  knowledge(player: string): Knowledge {
    const ended = [...this.map.all()].filter(([, pair]) => pair.ended).map(([hash]) => hash);
    return { player, latest: this.latest.get(player), ended: new Set(ended) };
  }

  /** Notes a client seed that is about to be sent. A server that is offered a second can take the one that suits it. */
  choose(hash: string, clientSeed: string, lineup: string): void {
    const { chosen = [], ...pair } = this.get(hash);
    const begun = pair.clientSeed !== undefined;
    if (begun || chosen.includes(clientSeed)) return;
    const uses = (other: Pair) => other.clientSeed === clientSeed || other.chosen?.includes(clientSeed);
    this.change(hash, {
      chosen: [...chosen, clientSeed],
      lineup: pair.lineup ?? lineup,
      ...([...this.map.all().values()].some(uses) && { reused: true }),
      ...(chosen.length > 0 && { interrupted: true }),
    });
  }

  /** Notes what the server says of a player's present pair. Only its nonce may ever change. */
  observe(seeds: Seeds, lineup: string, { player, latest, ended }: Knowledge): void {
    const { serverSeedHash: hash, nextServerSeedHash: nextHash, clientSeed } = seeds;
    const pair = { clientSeed, nextHash, lineup, ...this.get(hash) };
    const contradicted = ended.has(hash) || pair.nextHash !== nextHash || pair.clientSeed !== clientSeed;
    this.change(hash, { ...pair, ...(contradicted && { broken: true }) });
    if (pair.ended) return; // another tab has moved on meanwhile
    this.latest.set(player, hash);
    if (latest === undefined || latest === hash) return;

    // A change of books must end a pair. One that this browser never met has no books on record.
    const hadCause = this.get(latest).lineup !== lineup;
    if (!hadCause && !this.wasAskedFor(latest, hash)) this.change(hash, { interrupted: true });
    this.change(latest, { ended: true });
  }

  /** Reports whether this browser asked for each change of seeds on the way from one pair to another. */
  private wasAskedFor(from: string, to: string): boolean {
    let hash = from;
    for (let changes = 0; changes < mostPairs && hash !== to; changes++) {
      hash = this.get(hash).nextHash ?? "";
      const { chosen = [], clientSeed = chosen[0] ?? "" } = this.get(hash);
      if (!chosen.includes(clientSeed)) return false;
    }
    return hash === to;
  }
}
