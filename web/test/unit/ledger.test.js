// Long, seeded runs in which all that the page says is held against the ledger. harness/witness.js has the rules.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BadNetwork, seededRandom } from "./harness/bad-network.js";
import { FairServer } from "./harness/fair-server.js";
import { dollar, StandInServer } from "./harness/server.js";
import { MemoryStorage, Tab } from "./harness/tab.js";
import { Witness } from "./harness/witness.js";

const seed = Number(process.env.SEED ?? 1);
const stepMillis = 250;

/** One player in two tabs of one browser, on a bad line, while the operator moves their money. */
class Evening {
  random = seededRandom(seed);
  verdicts = {};
  reloads = 0;

  static async begin(server) {
    const evening = new Evening();
    const network = new BadNetwork(evening.random, server instanceof FairServer);
    Object.assign(evening, { server, network, balances: [server.balance], seats: [] });
    const localStorage = new MemoryStorage();
    for (let seat = 0; seat < 2; seat++) evening.seats.push(await evening.#sit(localStorage));
    return evening;
  }

  async #sit(localStorage) {
    const { server, network } = this;
    const seat = { witness: new Witness(server, this.balances) };
    const fetch = (route, request) =>
      network.carry(route, seat.witness.send(route, request, seat.tab?.view), request?.signal);
    const game = { describe: ([{ betID }]) => String(betID) };
    const { makeView } = seat.witness;
    seat.tab = await Tab.open({ server, localStorage, network: { fetch }, makeView, game, take: { ticks: 20 } });
    return seat;
  }

  async step() {
    this.network.step(stepMillis);
    for (const { tab, witness } of this.seats) {
      await tab.step(stepMillis);
      tab.drawn.length = 0;
      if (witness.failure) throw witness.failure;
    }
  }

  async play(rounds) {
    while (this.server.rounds.length < rounds) {
      this.#operate();
      for (const seat of this.seats) await this.#act(seat);
      await this.step();
      if (this.#chance(0.0003)) await this.rest();
    }
    await this.rest();
  }

  /** Once the line has been good for a while, every tab shows the ledger's balance, and says nothing stale. */
  async rest() {
    this.network.calm = true;
    for (let step = 0; step < 80_000 / stepMillis; step++) await this.step();
    for (const { tab } of this.seats) {
      assert.deepEqual([tab.view.idle, tab.view.balance], [true, this.server.balance], tab.view.message);
      const { kinds, balance, selection } = tab.view;
      const passing = [
        "betWaiting",
        "unreachable",
        "busy",
        "serverFault",
        ...(balance >= selection.bet.cost ? ["lowBalance"] : []),
      ];
      assert.deepEqual(
        kinds.filter((kind) => passing.includes(kind)),
        [],
      );
    }
    this.network.calm = false;
  }

  #chance(share) {
    return this.random() < share;
  }

  #pick(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  /** Sums are odd, so that a balance seldom comes back by chance. */
  #operate() {
    const { server } = this;
    if (this.#chance(0.01)) server.balance += Math.floor(this.random() * 300 * dollar);
    if (this.#chance(0.002)) server.balance = Math.floor(this.random() ** 4 * server.balance);
    if (this.#chance(0.002)) server.answer("/wallet/end-round"); // as its sweep does
    if (this.#chance(0.0005)) server.retire?.();
    if (server.balance !== this.balances.at(-1)) this.balances.push(server.balance);
  }

  async #act(seat) {
    const { tab, witness } = seat;
    if (this.#chance(0.008)) {
      seat.tab = await tab.reload();
      this.reloads++;
    } else if (tab.view.idle && this.server instanceof FairServer && this.#chance(0.01)) {
      this.#check(tab.proof).catch(() => {}); // the line may not allow it
    } else if (tab.view.idle && this.#chance(0.4)) {
      tab.view.selection.chooseMode(this.#pick(["base", "base", "bonus"]));
      tab.view.selection.chooseAmount(this.#pick([1, 1, 5]) * dollar);
      witness.order();
      await tab.bet(this.#chance(0.1) ? { rounds: 8 } : undefined);
    }
  }

  /** Changes the seeds, perhaps with a double click, and checks the latest rounds. */
  async #check({ seeds, checker, randomSeed }) {
    const count = (kind, times = 1) => Object.assign(this.verdicts, { [kind]: (this.verdicts[kind] ?? 0) + times });
    const shown = await seeds.refresh();
    const [{ ended, broken }] = await Promise.all([
      seeds.change(shown, randomSeed()),
      this.#chance(0.3) && seeds.change(shown, randomSeed()).catch(() => {}),
    ]);
    if (broken) count("failed");
    if (ended?.serverSeed) {
      const { verified, doubtful, fault } = await checker.checkPair(ended.serverSeedHash, ended.serverSeed);
      count("verified", verified);
      count("consistent", doubtful);
      if (fault) count("failed");
    }
    const history = this.#pick(this.seats).tab.proof.history();
    const entries = await history.more();
    if (history.missing > 0) count("failed");
    count((await checker.check(this.#pick(entries).claim)).kind);
  }

  /** How often some kinds of message have been said. */
  said(...kinds) {
    return kinds.map((kind) => this.seats.reduce((sum, { witness }) => sum + (witness.said[kind] ?? 0), 0));
  }
}

test(`over 10,000 rounds the page never disagrees with the ledger, or accuses it (SEED=${seed})`, async (t) => {
  const evening = await Evening.begin(new FairServer());
  await evening.play(10_000);
  const { network, reloads, verdicts } = evening;
  t.diagnostic(JSON.stringify({ ...network.tally, reloads, verdicts }));
  assert.deepEqual([evening.said("betUnknown"), verdicts.failed], [[0], undefined]);
  // A run in which little went wrong would prove little.
  const met = [
    reloads,
    ...Object.values(network.tally),
    ...evening.said("betNotPlaced", "betWaiting", "foundOpen", "lowBalance"),
  ];
  assert.ok(Math.min(...met) >= 30 && verdicts.verified > 3000, String(met));
});

test(`nor does it against a server with no idempotency keys, where it may only not know (SEED=${seed})`, async () => {
  const server = new StandInServer();
  const random = seededRandom(seed);
  server.draws = Array.from({ length: 3000 }, () => [0, 0, 0.5, 3.3][Math.floor(4 * random())]);
  const evening = await Evening.begin(server);
  await evening.play(2000);
  const [unknown, denied] = evening.said("betUnknown", "betNotPlaced");
  assert.ok(unknown > 30 && denied === 0, `${unknown} unknown, ${denied} denied`);
});
