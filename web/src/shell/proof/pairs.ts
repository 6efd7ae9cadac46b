import { type Storage, StoredMap } from "../../kit/store";
import type { Seeds } from "../server/protocol";

/** What this browser knows of one pair of seeds. It is stored, so its names must not change. */
export interface Pair {
  /** The client seeds that were sent for it, each of them new, and chosen after its hash had been seen. */
  chosen?: string[];
  /** The books that were public when it was first heard of. */
  lineup?: string;
  /** As the server first gave them. */
  clientSeed?: string;
  nextHash?: string;
  /** It took the place of a pair that the server had ended unasked. */
  afterRetirement?: boolean;
  /** The server has contradicted itself over it. */
  broken?: boolean;
  ended?: boolean;
}

const mostPairs = 50;

/** The pairs of seeds that any tab has met, by the hash of the server seed. */
export class Pairs {
  private readonly map: StoredMap<Pair>;

  constructor(storage: Storage, key: string) {
    this.map = new StoredMap(storage, key, mostPairs);
  }

  get(hash: string): Pair {
    return this.map.get(hash) ?? {};
  }

  change(hash: string, changes: Pair): void {
    this.map.set(hash, { ...this.get(hash), ...changes });
  }

  /** Returns the hashes of those whose server seed must have been revealed by now. */
  ended(): Set<string> {
    return new Set([...this.map.all()].filter(([, pair]) => pair.ended).map(([hash]) => hash));
  }

  /** Notes a client seed that is about to be sent. One that the server has seen before protects nobody. */
  choose(hash: string, clientSeed: string, lineup: string): void {
    const uses = ({ chosen = [], clientSeed: used }: Pair) => used === clientSeed || chosen.includes(clientSeed);
    const known = [...this.map.all().values()].some(uses);
    const pair = this.get(hash);
    this.change(hash, {
      lineup: pair.lineup ?? lineup,
      chosen: [...(pair.chosen ?? []), ...(known ? [] : [clientSeed])],
    });
  }

  /** Notes what the server says of the present pair. Only its nonce may ever change. */
  observe({ serverSeedHash, nextServerSeedHash: nextHash, clientSeed }: Seeds, lineup: string): void {
    const pair = this.get(serverSeedHash);
    if (pair.nextHash === undefined) {
      this.change(serverSeedHash, { clientSeed, nextHash, lineup: pair.lineup ?? lineup });
    } else if (pair.nextHash !== nextHash || pair.clientSeed !== clientSeed) {
      this.change(serverSeedHash, { broken: true });
    }
  }
}
