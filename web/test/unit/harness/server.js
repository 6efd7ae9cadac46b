import { books } from "./books.js";

export const dollar = 1_000_000;

export const modes = [
  { name: "base", cost: 100, rtp: 0.96, hitRate: 0.4, maxWin: 5000, maxWinChance: 1e-4, digest: books.base.digest },
  { name: "bonus", cost: 500, rtp: 0.96, hitRate: 0.9, maxWin: 9000, maxWinChance: 1e-3, digest: books.bonus.digest },
];

export class Refused extends Error {
  constructor(code, details, status = 400) {
    super(code);
    this.answer = { status, json: { error: code, message: "no", ...details } };
  }
}

/** A game server for one player, in memory, which has the platform's protocol and no more. */
export class StandInServer {
  balance = 1000 * dollar;
  currency = "USD";
  /** Every round that has been played. */
  rounds = [];
  /** The multipliers of the rounds to come. The last goes on for ever. */
  draws = [3];
  /** The routes that were asked for, whether or not the request arrived. */
  asked = [];
  sessionID = "session";
  config = {
    defaultBetLevel: dollar,
    betLevels: [dollar, 5 * dollar, 500 * dollar],
    betModes: { base: { costMultiplier: 1 }, bonus: { costMultiplier: 5 } },
    jurisdiction: {},
  };
  #faults = [];

  get openRound() {
    return this.rounds.at(-1)?.active ? this.rounds.at(-1) : null;
  }

  count(route) {
    return this.asked.filter((asked) => asked === route).length;
  }

  /** Passes some requests to a route through `fault(deliver, signal)`. It returns a function that ends that. */
  intercept(route, fault, times = 1) {
    const entry = { route, fault, times };
    this.#faults.push(entry);
    return () => Object.assign(entry, { times: 0 });
  }

  async fetch(route, { body = "{}", headers = {}, signal } = {}) {
    this.asked.push(route);
    const deliver = (changes) => this.answer(route, { ...JSON.parse(body), ...changes }, headers["Idempotency-Key"]);
    const entry = this.#faults.find((entry) => entry.times > 0 && route.startsWith(entry.route));
    if (entry) entry.times--;
    return responseOf(await (entry ? entry.fault(deliver, signal) : deliver()));
  }

  answer(route, request = {}, key = undefined) {
    try {
      return { status: 200, json: structuredClone(this.handle(route, { sessionID: this.sessionID, ...request }, key)) };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return error.answer;
    }
  }

  handle(route, request) {
    if (route === "/demo/session") return { sessionID: this.sessionID };
    if (route.startsWith("/bet/replay/")) return { payoutMultiplier: 4.8, costMultiplier: 5, state: [{ wins: 4.8 }] };
    if (request.sessionID !== this.sessionID) throw new Refused("ERR_IS");
    const balance = () => ({ amount: this.balance, currency: this.currency });
    switch (route) {
      case "/wallet/authenticate":
        return { balance: balance(), config: this.config, round: this.openRound };
      case "/wallet/balance":
        return { balance: balance() };
      case "/wallet/play":
        return { round: this.play(request), balance: balance() };
      case "/wallet/end-round":
        this.endRound();
        return { balance: balance() };
      default:
        throw new Refused("NOT_FOUND", {}, 404);
    }
  }

  play(request) {
    const { amount, mode } = request;
    const costMultiplier = mode.toLowerCase() === "bonus" ? 5 : 1;
    if (this.openRound) throw new Refused("ERR_VAL");
    if (amount * costMultiplier > this.balance) throw new Refused("ERR_IPB");
    const drawn = this.draw(request);
    const [betID, payout] = [this.rounds.length + 1, Math.round(amount * drawn.payoutMultiplier)];
    const state = [{ wins: drawn.payoutMultiplier, betID }];
    this.balance -= amount * costMultiplier;
    this.rounds.push({ betID, amount, mode, payout, costMultiplier, active: payout > 0, state, ...drawn });
    return this.rounds.at(-1);
  }

  draw({ mode }) {
    const payoutMultiplier = this.draws.length > 1 ? this.draws.shift() : this.draws[0];
    return {
      payoutMultiplier,
      fair: { bookID: 41 + this.rounds.length, bookDigest: books[mode.toLowerCase()]?.digest },
    };
  }

  endRound() {
    const round = this.openRound;
    if (!round) throw new Refused("ERR_VAL");
    round.active = false;
    this.balance += round.payout;
  }
}

export function responseOf({ status, json }) {
  const arrayBuffer = async () => new TextEncoder().encode(json).buffer;
  return { ok: status === 200, status, json: async () => json, arrayBuffer };
}

// Faults, for `intercept`.

export const refusal = (status, error, details) => () => new Refused(error, details, status).answer;

export function dropRequest() {
  throw new TypeError("Failed to fetch");
}

export function dropAnswer(deliver) {
  deliver();
  dropRequest();
}

export const neverAnswer = (_, signal) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

export const rewrite = (change) => (deliver) => ({ status: 200, json: change(deliver().json) });
