import { books, drawRow, sha256 } from "./books.js";
import { dollar, Refused, StandInServer } from "./server.js";

let seedsMade = 0;
export const newServerSeed = () => sha256(`server seed ${++seedsMade}`);

/** A stand-in with all that our own server adds: idempotency keys, the fair draw, history and refills. */
export class FairServer extends StandInServer {
  books = { ...books };
  /** Every book that it has served. */
  archive = Object.values(books);
  pair = { serverSeed: newServerSeed(), nextSeed: newServerSeed(), clientSeed: "default", nonce: 0 };
  /** Server seeds, by their hashes. */
  revealed = new Map();
  #retired = false;
  #firstAnswers = new Map();

  constructor(extraRoutes = ["history", "fair", "cancel", "expected"]) {
    super();
    this.config.extraRoutes = extraRoutes;
  }

  /** The pair is replaced when it is next used. */
  retire() {
    this.#retired = true;
  }

  replaceBook(mode, book) {
    this.books[mode] = book;
    this.archive.push(book);
  }

  answer(route, request, key) {
    if (route === "/bet/cancel" && !key) return new Refused("ERR_VAL").answer;
    if (!key || request.sessionID !== this.sessionID) return super.answer(route, request);
    const barred = () => new Refused("ERR_VAL").answer;
    const first = this.#firstAnswers.get(key) ?? (route === "/bet/cancel" ? barred() : super.answer(route, request));
    this.#firstAnswers.set(key, first);
    return route === "/bet/cancel" && first.status !== 200 ? { status: 200, json: { round: null } } : first;
  }

  handle(route, request) {
    const [, digest, file] = route.match(/^\/fair\/books\/(\w+)(\/table.csv)?/) ?? [];
    if (digest) return this.book(digest)[file ? "table" : "about"];
    if (route === "/fair/books")
      return { modes: Object.entries(this.books).map(([name, { digest }]) => ({ name, digest })) };
    if (request.sessionID !== this.sessionID) return super.handle(route, request);
    switch (route) {
      case "/fair/seeds":
        return this.seeds();
      case "/fair/rotate":
        return this.rotate(request);
      case "/player/history":
        return this.history(request);
      case "/demo/refill":
        this.balance = Math.max(this.balance, 1000 * dollar);
        return super.handle("/wallet/balance", request);
      default:
        return super.handle(route, request);
    }
  }

  book(digest) {
    const { table, eventsSha256 } = this.archive.find((book) => book.digest === digest);
    return { table, about: { eventsSha256 } };
  }

  seeds() {
    this.#renew();
    const { serverSeed, nextSeed, clientSeed, nonce } = this.pair;
    return { serverSeedHash: sha256(serverSeed), nextServerSeedHash: sha256(nextSeed), clientSeed, nonce };
  }

  rotate({ clientSeed = this.pair.clientSeed, expected }) {
    const holds = !this.#retired && expected?.nextServerSeedHash === sha256(this.pair.nextSeed);
    if (expected && !holds) throw new Refused("ERR_VAL", { outdated: "seeds" });
    const revealed = { serverSeed: this.pair.serverSeed, clientSeed: this.pair.clientSeed };
    this.nextPair(clientSeed);
    return { ...this.seeds(), revealed };
  }

  nextPair(clientSeed) {
    const { serverSeed, nextSeed } = this.pair;
    this.revealed.set(sha256(serverSeed), serverSeed);
    this.pair = {
      serverSeed: this.#retired ? newServerSeed() : nextSeed,
      nextSeed: newServerSeed(),
      clientSeed,
      nonce: 0,
    };
    this.#retired = false;
  }

  history({ before, limit = 10 }) {
    this.#renew();
    const end = before ? this.rounds.findLastIndex(({ roundID }) => roundID === before) : this.rounds.length;
    const rounds = this.rounds.slice(Math.max(end - limit, 0), end).reverse();
    const withSeed = (round) => ({
      ...round,
      fair: { ...round.fair, serverSeed: this.revealed.get(round.fair.serverSeedHash) },
    });
    return { rounds: rounds.map(withSeed), next: end > limit ? rounds.at(-1).roundID : null };
  }

  draw({ mode, expected }) {
    this.honour(expected ?? {}, `${this.books[mode].digest}-${mode === "bonus" ? 5 : 1}`);
    const { nextServerSeedHash: _, ...seeds } = this.seeds();
    const { id, payout } = this.drawRow(this.books[mode]);
    this.pair.nonce++;
    const roundID = this.rounds.length + 1;
    const fair = { ...seeds, bookID: id, bookDigest: this.books[mode].digest };
    return { roundID, playedAt: new Date(roundID).toISOString(), payoutMultiplier: payout / 100, fair };
  }

  honour({ bookVersion, serverSeedHash, nonce }, version) {
    if (bookVersion && bookVersion !== version) throw new Refused("ERR_VAL", { outdated: "books" });
    const holds = !this.#retired && serverSeedHash === sha256(this.pair.serverSeed) && nonce === this.pair.nonce;
    if (serverSeedHash && !holds) throw new Refused("ERR_VAL", { outdated: "seeds" });
  }

  drawRow(book) {
    return drawRow(book, this.pair.serverSeed, this.pair.clientSeed, this.pair.nonce);
  }

  #renew() {
    if (this.#retired) this.nextPair("default");
  }
}
