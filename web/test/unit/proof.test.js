import assert from "node:assert/strict";
import { test } from "node:test";
import { books, drawRow, makeBook, sha256 } from "./harness/books.js";
import { FairServer, newServerSeed } from "./harness/fair-server.js";
import { dollar, dropAnswer, modes, Refused, refusal, rewrite } from "./harness/server.js";
import { MemoryStorage, Tab } from "./harness/tab.js";

const always = Number.POSITIVE_INFINITY;
const sit = (server = new FairServer(), options = {}) => Tab.open({ server, take: { ticks: 1 }, ...options });
const wordFor = ({ kind, fault, doubt }) => fault ?? doubt ?? kind;

async function play(tab, rounds) {
  for (let round = 0; round < rounds; round++) await tab.play();
}

async function changeSeeds({ proof }, clientSeed = proof.randomSeed()) {
  return proof.seeds.change(await proof.seeds.refresh(), clientSeed);
}

/** Checks every round of the history, and returns a word for each, from the first played. */
async function checkAll({ proof }) {
  const history = proof.history();
  const words = [];
  while (!history.complete) {
    for (const { claim } of await history.more()) words.unshift(wordFor(await proof.checker.check(claim)));
  }
  return [...words, ...Array(history.missing).fill("missing")];
}

const after = (server, method, change) => {
  const honest = server[method].bind(server);
  server[method] = (...args) => change(honest(...args), ...args);
};
const eachPast = (server, change) => after(server, "history", (page) => ({ ...page, rounds: page.rounds.map(change) }));
const withFair = (round, fair) => ({ ...round, fair: { ...round.fair, ...fair } });
const wouldWin = (server) =>
  drawRow(books.base, server.pair.serverSeed, server.pair.clientSeed, server.pair.nonce).payout > 0;
/** Cheats just before each draw, and takes the bet whatever it expected. */
const unbound = (cheat) => (server) => Object.assign(server, { honour: () => cheat(server) });
const reversed = makeBook(books.base.rows.map(({ payout }) => payout).reverse());

// Each begins once the page has chosen its seed.
const cheats = [
  [
    "reveals another seed than it hashed",
    "seed",
    (server) => eachPast(server, (round) => withFair(round, { serverSeed: "0" })),
  ],
  [
    "draws with another seed than it hashed",
    "draw",
    (server) => Object.assign(server, { drawRow: (book) => drawRow(book, "0", "0", server.pair.nonce) }),
  ],
  ["picks a losing round", "draw", (server) => Object.assign(server, { drawRow: (book) => book.rows[0] })],
  [
    "gives the right round a lower multiplier",
    "win",
    (server) => after(server, "drawRow", (row) => ({ ...row, payout: 0 })),
  ],
  [
    "pays less than the multiplier",
    "win",
    (server) => after(server, "play", (round) => Object.assign(round, { payout: round.payout / 2 })),
  ],
  [
    "takes a larger bet than was sent",
    "terms",
    (server) => after(server, "play", (round) => Object.assign(round, { amount: 2 * dollar })),
  ],
  [
    "charges another cost",
    "terms",
    (server) => after(server, "play", (round) => Object.assign(round, { costMultiplier: 2 })),
  ],
  [
    "swaps the client seed before a bet",
    "terms",
    unbound((server) => Object.assign(server.pair, { clientSeed: "its own" })),
  ],
  [
    "swaps the server seed before a bet",
    "terms",
    unbound((server) => Object.assign(server.pair, { serverSeed: newServerSeed() })),
  ],
  ["swaps the book before a bet", "terms", unbound((server) => server.replaceBook("base", reversed))],
  ["jumps a nonce as it takes a bet", "terms", unbound((server) => server.pair.nonce++)],
  [
    "serves another table than it drew from",
    "book",
    (server) => after(server, "book", (book) => ({ ...book, table: reversed.table })),
  ],
  [
    "passes over each winning nonce, as if another tab had played it",
    "skippedNonce",
    (server) =>
      after(server, "seeds", (seeds) => {
        if (server.drawing) return seeds;
        while (wouldWin(server)) server.pair.nonce++;
        return { ...seeds, nonce: server.pair.nonce };
      }),
    (server) => {
      if (wouldWin(server)) throw new Refused("ERR_VAL", { outdated: "seeds" });
    },
  ],
  [
    "winds the nonce back to a loss",
    "repeatedNonce",
    (server) => after(server, "play", (round) => Object.assign(server.pair, { nonce: 0 }) && round),
  ],
  [
    "swaps the next seed after showing its hash",
    "pair",
    (server) =>
      after(
        server,
        "play",
        (round) => Object.assign(server.pair, { nextSeed: newServerSeed(), nonce: round.fair.nonce + 2 }) && round,
      ),
  ],
  [
    "rewrites a round in the history",
    "history",
    (server) => eachPast(server, (round) => withFair(round, { clientSeed: "other" })),
  ],
  [
    "rewrites a win in the history",
    "history",
    (server) => eachPast(server, (round) => ({ ...round, payout: round.payout + 1 })),
  ],
  [
    "renumbers the history",
    "history",
    (server) => eachPast(server, (round) => ({ ...round, playedAt: "2026-01-01T00:00:00Z" })),
  ],
  [
    "keeps an ended pair's seed to itself",
    "withheldSeed",
    (server) => eachPast(server, (round) => withFair(round, { serverSeed: undefined })),
  ],
  [
    "leaves rounds out of the history",
    "missing",
    (server) => after(server, "history", (page) => ({ ...page, rounds: page.rounds.slice(1) })),
  ],
];

for (const [name, caughtAs, cheat, beforeDraw] of cheats) {
  test(`a server that ${name} is caught`, async () => {
    const tab = await sit();
    cheat(tab.server);
    if (beforeDraw) after(tab.server, "honour", () => beforeDraw(tab.server));
    await play(tab, 25);
    await changeSeeds(tab);
    const words = await checkAll(tab);
    assert.ok(words.includes(caughtAs), String(words));
  });
}

test("a server that ends a pair before a win is reported, however it goes about it", async () => {
  const ways = {
    "as a restore does": (tab) => tab.server.retire() ?? tab,
    "with a seed of its own": (tab) => tab.server.nextPair("its own") ?? tab,
    "over a reload": (tab) => tab.server.retire() ?? tab.reload(),
    "between two sessions": (tab) => {
      Object.assign(tab.server, { sessionID: "second" }).retire();
      return tab.reload({ sessionID: "second" });
    },
    "and hides the seeds": (tab) => {
      tab.server.intercept("/fair/seeds", refusal(500, "ERR_GEN"), always);
      return tab.server.retire() ?? tab;
    },
  };
  for (const [way, end] of Object.entries(ways)) {
    const before = await sit();
    await before.play();
    const tab = await end(before);
    await tab.play({ rounds: 5 });
    assert.deepEqual([tab.view.kinds, tab.server.rounds.length], [["unproven", "autoplayStopped"], 2], way);
  }
});

test("a server that refuses a client seed is sent the same one again", async () => {
  const server = new FairServer();
  const sent = [];
  const fetch = (route, request) => {
    if (route === "/fair/rotate") sent.push(JSON.parse(request.body).clientSeed);
    return server.fetch(route, request);
  };
  server.intercept("/fair/rotate", refusal(500, "ERR_GEN"), 7);
  const tab = await sit(server, { network: { fetch } });
  await tab.play();
  assert.deepEqual(tab.view.kinds, ["unproven"]);
  await tab.play();
  assert.deepEqual([tab.view.kinds, sent.length, new Set(sent).size], [[], 8, 1]);
});

test("a change of seeds checks each receipt, though rounds share an id or the seed is not in the answer", async () => {
  const audit = async (cheat) => {
    const tab = await sit();
    cheat(tab.server);
    await play(tab, 10);
    tab.server.intercept(
      "/fair/rotate",
      rewrite((seeds) => ({ ...seeds, revealed: undefined })),
    );
    const { ended } = await changeSeeds(tab);
    return tab.proof.checker.checkPair(ended.serverSeedHash, ended.serverSeed);
  };
  const falseFirst = (drawn) => ({
    ...drawn,
    roundID: -1,
    payoutMultiplier: drawn.fair.nonce ? drawn.payoutMultiplier : 7,
  });
  assert.deepEqual(await audit(() => {}), { verified: 10, doubtful: 0 });
  assert.equal((await audit((server) => after(server, "draw", falseFirst))).fault, "win");
  assert.equal(
    (await audit((server) => eachPast(server, (round) => withFair(round, { serverSeed: undefined })))).fault,
    "withheldSeed",
  );
});

test("a broken promise is told at once, and stops autoplay", async () => {
  const tab = await sit();
  tab.server.intercept("/wallet/play", (deliver) => {
    tab.server.answer("/fair/rotate", { clientSeed: "a proxy's" });
    return deliver({ expected: undefined });
  });
  await tab.play({ rounds: 10 });
  assert.deepEqual([tab.view.kinds, await checkAll(tab)], [["promiseBroken", "autoplayStopped"], ["terms"]]);
});

test("a change of seeds that starts other seeds than it should is caught", async () => {
  for (const cheat of [
    (deliver) => deliver({ clientSeed: "a proxy's" }),
    (deliver, server) => Object.assign(server.pair, { nextSeed: newServerSeed() }) && deliver({ expected: undefined }),
  ]) {
    const tab = await sit();
    tab.server.intercept("/fair/rotate", (deliver) => cheat(deliver, tab.server));
    assert.equal((await changeSeeds(tab)).broken, true);
    await tab.play();
    assert.deepEqual(await checkAll(tab), ["pair"]);
  }
});

test("a proxy that swaps the client seed and hides that it has is caught by the draw", async () => {
  const tab = await sit();
  const { server } = tab;
  await changeSeeds(tab, "mine");
  server.drawRow = (book) => drawRow(book, server.pair.serverSeed, "a proxy's", server.pair.nonce);
  await play(tab, 5);
  const { ended } = await changeSeeds(tab);
  assert.equal((await tab.proof.checker.checkPair(ended.serverSeedHash, ended.serverSeed)).fault, "draw");
  assert.equal((await tab.proof.checker.checkPair(sha256("another"), ended.serverSeed)).fault, "seed");
});

test("a server that goes back to a pair that has ended is caught", async () => {
  const tab = await sit();
  const { pair } = tab.server;
  await changeSeeds(tab);
  tab.server.pair = pair;
  await tab.play();
  assert.deepEqual(await checkAll(tab), ["pair"]);
});

test("books that change under a live pair never meet its seeds", async () => {
  const before = await sit();
  const { server } = before;
  const { serverSeed, nextSeed } = server.pair;
  server.replaceBook("base", reversed);
  const tab = await before.reload({ modes: [{ ...modes[0], digest: reversed.digest }, modes[1]] });
  await tab.play();
  await changeSeeds(tab);
  assert.notEqual(server.rounds[0].fair.serverSeedHash, sha256(serverSeed));
  assert.deepEqual([server.rounds[0].fair.serverSeedHash, await checkAll(tab)], [sha256(nextSeed), ["verified"]]);
});

test("an honest server's rounds are sealed, and then verified, in any tab", async () => {
  const tab = await sit();
  const other = await tab.beside();
  for (const each of [tab, other, other, tab]) await each.play();
  assert.deepEqual(await checkAll(tab), Array(4).fill("sealed"));
  const { ended } = await changeSeeds(other);
  assert.deepEqual(await other.proof.checker.checkPair(ended.serverSeedHash, ended.serverSeed), {
    verified: 4,
    doubtful: 0,
  });
  await tab.play();
  await changeSeeds(tab);
  assert.deepEqual(await checkAll(await tab.reload()), Array(5).fill("verified"));
});

test("a lost answer, a double click or another tab's change of seeds accuses nobody", async () => {
  const tab = await sit();
  const { proof, server } = tab;
  await tab.play();
  server.intercept("/fair/rotate", dropAnswer);
  assert.deepEqual([(await changeSeeds(tab, "first")).broken, server.pair.clientSeed], [false, "first"]);
  await tab.play();

  const shown = await proof.seeds.refresh();
  const clicks = await Promise.all([proof.seeds.change(shown, "second"), proof.seeds.change(shown, "second")]);
  assert.deepEqual(
    clicks.map(({ broken }) => broken),
    [false, false],
  );
  await tab.play();

  const stale = await proof.seeds.refresh();
  await changeSeeds(await tab.beside(), "third");
  await assert.rejects(proof.seeds.change(stale, "fourth"), ({ details }) => details.outdated === "seeds");
  await tab.play();
  await changeSeeds(tab);
  assert.deepEqual([await checkAll(tab), server.rounds[3].fair.clientSeed], [Array(4).fill("verified"), "third"]);
});

test("an answer that another tab's change of seeds overtakes accuses nobody", async () => {
  const tab = await sit();
  const other = await tab.beside();
  const { serverSeed } = tab.server.pair;
  tab.server.intercept("/fair/seeds", async (deliver) => {
    const answer = deliver();
    await changeSeeds(other);
    return answer;
  });
  await tab.proof.seeds.refresh();
  assert.equal(tab.records.pairs.get(sha256(serverSeed)).broken, undefined);
});

test("what this browser cannot vouch for is said, and is no accusation", async () => {
  const tab = await sit();
  const { server } = tab;
  const elsewhere = await tab.beside({ localStorage: new MemoryStorage() });
  await elsewhere.play();
  await tab.play();
  server.retire();
  await play(tab, 2);
  await changeSeeds(elsewhere);
  await tab.play();
  for (let use = 0; use < 2; use++) {
    await changeSeeds(tab, "lucky");
    await tab.play();
  }
  server.intercept("/fair/seeds", refusal(500, "ERR_GEN"), always);
  const blind = await tab.reload();
  await blind.play();
  server.answer("/fair/rotate");
  const expected = [
    "noRecord",
    "interrupted",
    "interrupted",
    "verified",
    "knownSeed",
    "verified",
    "knownSeed",
    "noRecord",
  ];
  assert.deepEqual(await checkAll(blind), expected);
  assert.ok(server.rounds.every(({ fair }) => fair.clientSeed !== "default"));
});

test("a server that takes no conditions is not accused when its seeds move on", async () => {
  const tab = await sit(new FairServer(["history", "fair"]));
  await tab.play();
  tab.server.retire();
  await play(tab, 2);
  tab.server.intercept("/fair/rotate", (deliver) => tab.server.retire() ?? deliver());
  assert.equal((await changeSeeds(tab)).broken, false);
  assert.deepEqual(await checkAll(tab), ["verified", "changed", "interrupted"]);
});

test("over plain HTTP a draw is not checked, and a broken promise still is", async () => {
  const tab = await sit(new FairServer(), { secure: false });
  await tab.play();
  tab.server.intercept(
    "/wallet/play",
    rewrite((answer) => ({ ...answer, round: withFair(answer.round, { nonce: 9 }) })),
  );
  await tab.play();
  await changeSeeds(tab);
  assert.deepEqual(await checkAll(tab), ["insecure", "terms"]);
});

test("routes that a proxy hides are not offered, and those that only fail for now are", async () => {
  for (const [status, offered] of [
    [404, false],
    [503, true],
  ]) {
    const server = new FairServer();
    for (const route of ["/fair/", "/player/"]) server.intercept(route, refusal(status), always);
    const tab = await sit(server);
    await tab.play();
    assert.deepEqual([tab.view.routes, server.rounds.length], [{ history: offered, fair: offered }, 1]);
  }
});
