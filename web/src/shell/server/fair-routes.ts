import type { Answer, Book, HistoryPage, PastRound, Recording, Round, Seeds } from "./protocol";
import type { Wallet } from "./wallet";

const recentRounds = 20;

/** Our own server's routes, for history and the fair draw. Another server may have neither. */
export class FairRoutes {
  constructor(private readonly wallet: Wallet) {}

  history(before: number | null, limit: number): Promise<HistoryPage> {
    return this.wallet.post("/player/history", { before, limit });
  }

  /** Reports whether the history shows that a recent round is not on record, as after a restore. */
  async hasLost({ roundID, playedAt }: Round): Promise<boolean> {
    if (!this.wallet.offers("history") || roundID === undefined) return false;
    const page = await this.history(null, recentRounds).catch(() => undefined);
    if (!page || page.rounds.some((past) => past.roundID === roundID && past.playedAt === playedAt)) return false;
    return page.next === null || page.next <= roundID;
  }

  recording({ mode, fair }: PastRound): Promise<Recording> {
    return this.wallet.server.recording("-", fair.bookVersion ?? fair.bookDigest, mode, String(fair.bookID));
  }

  seeds(): Promise<Seeds> {
    return this.wallet.post("/fair/seeds", {});
  }

  /** A server that honours `expected` starts the server seed with that hash, or none. */
  rotate(clientSeed: string, nextServerSeedHash: string): Promise<Answer<"/fair/rotate">> {
    const expected = this.wallet.offers("expected") && { expected: { nextServerSeedHash } };
    return this.wallet.post("/fair/rotate", { clientSeed, ...expected });
  }

  async presentBooks(): Promise<Book[]> {
    return (await this.wallet.server.get<{ modes: Book[] }>("fair", "books")).modes;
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
}
