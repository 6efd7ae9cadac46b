export const dollar = 1_000_000;

export const modes = [
  { name: "base", cost: 100, rtp: 0.96, hitRate: 0.4, maxWin: 5000, maxWinChance: 1e-4 },
  { name: "bonus", cost: 500, rtp: 0.96, hitRate: 0.9, maxWin: 9000, maxWinChance: 1e-3 },
];

class Refused extends Error {}

/** A game server for one player, in memory, which follows the platform's protocol. */
export class StandInServer {
  balance = 1000 * dollar;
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
  seeds = { serverSeedHash: "hash 0", nextServerSeedHash: "hash 1", clientSeed: "default", nonce: 0 };
  #rotations = 0;
  #faults = [];

  get openRound() {
    return this.rounds.find((round) => round.active) ?? null;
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

  async fetch(route, { body = "{}", signal } = {}) {
    this.asked.push(route);
    const deliver = () => this.answer(route, JSON.parse(body));
    const entry = this.#faults.find((entry) => entry.times > 0 && route.startsWith(entry.route));
    if (entry) entry.times--;
    const { status, json } = await (entry ? entry.fault(deliver, signal) : deliver());
    return { ok: status === 200, status, json: async () => json };
  }

  answer(route, request = { sessionID: this.sessionID }) {
    try {
      return { status: 200, json: structuredClone(this.#handle(route, request)) };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return refusal(400, error.message)();
    }
  }

  #handle(route, request) {
    if (route === "/demo/session") return { sessionID: this.sessionID };
    if (route.startsWith("/bet/replay/")) return { payoutMultiplier: 4.8, costMultiplier: 5, state: [{ wins: 4.8 }] };
    if (request.sessionID !== this.sessionID) throw new Refused("ERR_IS");
    const balance = () => ({ amount: this.balance, currency: "USD" });
    switch (route) {
      case "/wallet/authenticate":
        return { balance: balance(), config: this.config, round: this.openRound };
      case "/wallet/balance":
        return { balance: balance() };
      case "/wallet/play":
        return { round: this.#play(request), balance: balance() };
      case "/wallet/end-round":
        this.#endRound();
        return { balance: balance() };
      case "/fair/seeds":
        return this.seeds;
      case "/fair/rotate":
        return this.#rotate(request);
      default:
        throw new Refused("NOT_FOUND");
    }
  }

  #play({ amount, mode }) {
    const costMultiplier = mode.toLowerCase() === "bonus" ? 5 : 1;
    if (this.openRound) throw new Refused("ERR_VAL");
    if (amount * costMultiplier > this.balance) throw new Refused("ERR_IPB");
    const payoutMultiplier = this.draws.length > 1 ? this.draws.shift() : this.draws[0];
    const payout = Math.round(amount * payoutMultiplier);
    const [betID, state] = [this.rounds.length + 1, [{ wins: payoutMultiplier }]];
    const fair = { clientSeed: this.seeds.clientSeed, bookID: 40 + betID };
    this.balance -= amount * costMultiplier;
    this.rounds.push({
      betID,
      amount,
      mode,
      payout,
      payoutMultiplier,
      costMultiplier,
      active: payout > 0,
      state,
      fair,
    });
    return this.rounds.at(-1);
  }

  #endRound() {
    const round = this.openRound;
    if (!round) throw new Refused("ERR_VAL");
    round.active = false;
    this.balance += round.payout;
  }

  #rotate({ clientSeed }) {
    const serverSeedHash = this.seeds.nextServerSeedHash;
    this.#rotations++;
    this.seeds = { serverSeedHash, nextServerSeedHash: `hash ${this.#rotations + 1}`, clientSeed, nonce: 0 };
    return this.seeds;
  }
}

// Faults, for `intercept`.

export const refusal = (status, error) => () => ({ status, json: { error, message: "no" } });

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
