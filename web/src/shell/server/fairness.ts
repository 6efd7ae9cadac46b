import type { Answer, Book, HistoryPage, PastRound, Recording, Round, Seeds } from "./protocol";
import type { Wallet } from "./wallet";

const startingSeed = "default";
const mostRotations = 3;

/** Our own server's routes, for history and the fair draw. Another server may have neither. */
export class FairnessClient {
  /** The server seed in use was made by a server that knew the client seed. */
  private exposed = false;

  constructor(
    private readonly wallet: Wallet,
    readonly randomSeed: () => string,
  ) {}

  /** Reports which of the routes that a server names do answer, since a proxy may hide them. */
  async discover(named: string[]): Promise<{ history: boolean; fair: boolean }> {
    const works = (name: string, probe: () => Promise<unknown>) =>
      named.includes(name) &&
      probe().then(
        () => true,
        () => false,
      );
    const [history, fair] = await Promise.all([
      works("history", () => this.history(null, 1)),
      works("fair", () => this.leaveDefaultSeed()),
    ]);
    return { history, fair };
  }

  history(before: number | null, limit = 10): Promise<HistoryPage> {
    return this.wallet.post("/player/history", { before, limit });
  }

  recording({ mode, fair }: PastRound): Promise<Recording> {
    return this.wallet.server.recording("-", fair.bookVersion ?? fair.bookDigest, mode, String(fair.bookID));
  }

  seeds(): Promise<Seeds> {
    return this.wallet.post("/fair/seeds", {});
  }

  rotate(clientSeed: string): Promise<Answer<"/fair/rotate">> {
    return this.wallet.post("/fair/rotate", { clientSeed });
  }

  /** Returns a book's table, and the hash of its other file. */
  async book(digest: string): Promise<{ table: ArrayBuffer; eventsSha256: string }> {
    const { server } = this.wallet;
    const [{ eventsSha256 }, table] = await Promise.all([
      server.get<Book>("fair", "books", digest),
      server.download("fair", "books", digest, "table.csv"),
    ]);
    return { table, eventsSha256 };
  }

  /** Chooses a client seed again if a round shows that the server has retired the last. A failure is retried after the next. */
  async reseedAfter(round: Round): Promise<void> {
    if (this.exposed || round.fair?.clientSeed === startingSeed) await this.leaveDefaultSeed().catch(() => {});
  }

  /** Replaces the starting client seed, which the server knew beforehand, with one that it could not. */
  private async leaveDefaultSeed(): Promise<void> {
    let seeds = await this.seeds();
    this.exposed ||= seeds.clientSeed === startingSeed;
    for (let tries = 0; this.exposed && tries < mostRotations; tries++) {
      const promised = seeds.nextServerSeedHash;
      seeds = await this.rotate(this.randomSeed());
      this.exposed = seeds.serverSeedHash !== promised; // the pair was retired, and this seed made after ours was sent
    }
  }
}

export function randomSeed(): string {
  return hex(crypto.getRandomValues(new Uint8Array(16)));
}

export function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
