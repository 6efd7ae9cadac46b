import { refusal, responseOf } from "./server.js";

/** Returns numbers from 0 up to 1. It is Mulberry32. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** It is longer than the page waits for an answer. */
const longestDelayMillis = 40_000;

/** Loses, delays and repeats requests and answers, and so reorders them. A request outlives the page that sent it. */
export class BadNetwork {
  calm = false;
  /** How often each mishap has happened. */
  tally = {};
  #millis = 0;
  #due = [];

  /** With no `repeatsBets` a bet arrives at most once, since only an idempotency key can make up for more. */
  constructor(random, repeatsBets) {
    Object.assign(this, { random, repeatsBets });
  }

  step(millis) {
    this.#millis += millis;
    const ripe = this.#due.filter(({ at }) => at <= this.#millis);
    this.#due = this.#due.filter(({ at }) => at > this.#millis);
    for (const { act } of ripe) act();
  }

  /** `deliver` hands the request to the server, and returns its answer. */
  carry(route, deliver, signal) {
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      const cut = () => reject(new TypeError("Failed to fetch"));
      const giveBack = (answer) => {
        if (this.#befalls("answer dropped", 0.03)) cut();
        else if (this.#befalls("answer made an error", 0.01)) resolve(responseOf(refusal(502, "")()));
        else this.#perhapsLater("answer delayed", () => resolve(responseOf(answer)));
      };
      const arrive = () => giveBack(this.#befalls("rate limited", 0.01) ? refusal(429, "ERR_RATE")() : deliver());

      if (this.#befalls("request dropped", 0.02)) return cut();
      if (signal && this.#befalls("request swallowed", 0.002)) return undefined;
      const mayRepeat = this.repeatsBets || route !== "/wallet/play";
      if (mayRepeat && this.#befalls("request repeated", 0.04)) this.#later(arrive);
      return this.#perhapsLater("request delayed", arrive);
    });
  }

  #befalls(mishap, chance) {
    const befalls = !this.calm && this.random() < chance;
    if (befalls) this.tally[mishap] = (this.tally[mishap] ?? 0) + 1;
    return befalls;
  }

  #perhapsLater(mishap, act) {
    if (this.#befalls(mishap, 0.06)) this.#later(act);
    else act();
  }

  /** Most delays are short. */
  #later(act) {
    this.#due.push({ at: this.#millis + longestDelayMillis * this.random() ** 6, act });
  }
}
