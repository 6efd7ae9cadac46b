import { logic } from "./logic.js";

/** A view that keeps what a page would show, and takes a test's orders as a page takes a player's. */
export class RecordingView {
  message = "";
  kinds = [];
  /** Each balance that has been on show, and each result. */
  balances = [];
  results = [];
  #takeOrder;

  get balance() {
    return this.balances.at(-1);
  }

  get idle() {
    return this.#takeOrder !== undefined;
  }

  order(order) {
    const take = this.#takeOrder;
    this.#takeOrder = undefined;
    take(order);
  }

  // What follows is the shell's side.

  say(...messages) {
    this.kinds = messages.map(({ kind }) => kind);
    this.message = logic.sentences(messages);
    this.tryAgain = undefined;
  }

  ask(...messages) {
    this.say(...messages);
    return new Promise((resolve) => {
      this.tryAgain = resolve;
    });
  }

  showBalance({ amount }) {
    if (amount !== this.balance) this.balances.push(amount);
  }

  async showResult(result, balance) {
    this.results.push(result);
    if (balance !== undefined) this.showBalance({ amount: balance });
  }

  nextOrder() {
    return new Promise((resolve) => {
      this.#takeOrder = resolve;
    });
  }

  nextPress = this.nextOrder;
  obey = (flags) => Object.assign(this, { flags });
  offer = (selection) => Object.assign(this, { selection });
  offerHistory = (routes) => Object.assign(this, { routes });
  showBet = (amount, costHundredths) => Object.assign(this, { cost: (amount * costHundredths) / 100 });
  beginRound = (round) => Object.assign(this, { round });
  endRound = () => Object.assign(this, { round: undefined });
  showAutoplay = (_, stopAutoplay) => Object.assign(this, { stopAutoplay });
  endAutoplay = () => Object.assign(this, { stopAutoplay: undefined });
}
