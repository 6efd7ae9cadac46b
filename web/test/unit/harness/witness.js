import assert from "node:assert/strict";
import { RecordingView } from "./view.js";

/** What really happened at one tab, over all its reloads. It holds each thing that the tab says against the ledger. */
export class Witness {
  /** The rounds that this tab's requests made, and those of them whose result it has told. */
  played = [];
  told = new Set();
  net = 0;
  /** The latest bet that was sent: its `rounds`, and whether the page has `denied` that there are any. */
  bet = { rounds: [], denied: false };
  /** How often each kind of message has been said. */
  said = {};
  /** The page catches what its view throws, so a broken assertion is kept for the test. */
  failure;
  /** The place among `balances` of the one on show. */
  #since = 0;

  /** `balances` is each that the ledger has held, in order. */
  constructor(server, balances) {
    Object.assign(this, { server, balances });
  }

  /** Notes a request as it leaves the page, and returns what delivers it. */
  send(route, { body = "{}", headers = {} } = {}, view) {
    const request = JSON.parse(body);
    if (route === "/wallet/play") {
      this.bet = { rounds: [], denied: false };
      const cost = request.amount * (request.mode === "bonus" ? 5 : 1);
      this.#hold(() => assert.ok(cost <= view.balance, "a bet was sent that the balance on show cannot cover"));
    }
    const { bet, server } = this;
    return () => {
      const before = server.rounds.length;
      const answer = server.answer(route, request, headers["Idempotency-Key"]);
      if (server.balance !== this.balances.at(-1)) this.balances.push(server.balance);
      bet.rounds.push(...server.rounds.slice(before));
      this.played.push(...server.rounds.slice(before));
      this.#hold(() =>
        assert.ok(bet.rounds.length <= (bet.denied ? 0 : 1), "a bet was played twice, or after it was denied"),
      );
      return answer;
    };
  }

  /** An order begins with no bet. */
  order() {
    this.bet = { rounds: [], denied: false };
  }

  makeView = (tab) => {
    const view = new RecordingView();
    const check = (method, rule) => {
      const act = view[method].bind(view);
      view[method] = (...args) => {
        const outcome = act(...args);
        this.#hold(() => rule(...args));
        return outcome;
      };
    };
    check("say", () => this.#onMessages(view));
    check("showBalance", ({ amount }) => this.#onBalance(amount));
    check("showResult", (result) => this.#onResult(result, view));
    check("nextOrder", () => this.#onIdle(tab.records.session.now));
    return view;
  };

  #onMessages({ kinds }) {
    for (const kind of kinds) this.said[kind] = (this.said[kind] ?? 0) + 1;
    assert.ok(!kinds.includes("promiseBroken") && !kinds.includes("unexpected"), String(kinds));
    if (!kinds.includes("betNotPlaced") && !kinds.includes("refused")) return;
    this.bet.denied = true;
    assert.deepEqual(this.bet.rounds, [], "a round was denied");
  }

  #onBalance(amount) {
    this.#since = this.balances.indexOf(amount, this.#since);
    assert.ok(this.#since >= 0, `${amount} was never the balance, or is older than the one before it`);
  }

  /** The game's description of a round is its id. */
  #onResult({ description, amount, cost, payout }, { kinds }) {
    const round = this.server.rounds[Number(description) - 1];
    assert.deepEqual([amount, cost, payout], [round.amount, round.amount * round.costMultiplier, round.payout]);
    assert.ok(!round.active, "a win was told before it was credited");
    if (kinds.includes("foundOpen")) return;
    assert.ok(this.played.lastIndexOf(round) >= 0, "another tab's round was told as this one's");
    assert.ok(!this.told.has(round), "a round was told twice");
    this.told.add(round);
    this.net += payout - cost;
  }

  #onIdle({ netMicros, unknownBets }) {
    assert.equal(netMicros, this.net, "the net position");
    assert.ok(this.played.length - this.told.size <= unknownBets, "a round was neither told nor said to be unknown");
  }

  #hold(rule) {
    try {
      rule();
    } catch (error) {
      this.failure ??= error;
    }
  }
}
