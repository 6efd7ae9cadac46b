import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FairServer } from "./harness/fair-server.js";
import { logic } from "./harness/logic.js";
import { dollar, modes, StandInServer } from "./harness/server.js";
import { MemoryStorage, Tab } from "./harness/tab.js";

test("what the released top game left in a browser still opens", async () => {
  const sample = JSON.parse(readFileSync(new URL("testdata/v1/records.json", import.meta.url)));
  const stored = (name) => new MemoryStorage(Object.entries(sample[name]));
  const { sessionID, bookmark } = JSON.parse(sample.sessionStorage["downbeat.visit"]).fields;
  const server = Object.assign(new StandInServer(), { sessionID });
  server.config.betModes = {};
  const tab = await Tab.open({
    server,
    name: "downbeat",
    sessionID: null,
    modes: ["duel_attack", "duel_defense"].map((name) => ({ ...modes[0], name })),
    take: { ticks: 600 },
    localStorage: stored("localStorage"),
    sessionStorage: stored("sessionStorage"),
  });
  await tab.untilIdle();
  assert.deepEqual([tab.takes, tab.drawn[0].tick], [[BigInt(bookmark.take)], bookmark.tick]);
  assert.deepEqual(tab.records.preferences.now, { mode: "duel_defense", amount: 5 * dollar, speed: 2, muted: true });
  assert.equal(tab.records.session.now.netMicros, bookmark.round.payout - 5 * dollar);
  assert.equal(server.count("/demo/session"), 0);
});

test("a stored demo, choice, unanswered bet, pair of seeds and receipt still open", async () => {
  const sample = JSON.parse(readFileSync(new URL("testdata/v1/proof.json", import.meta.url)));
  const stored = (name) => new MemoryStorage(Object.entries(sample[name]));
  const server = Object.assign(new FairServer(), sample.server);
  server.intercept("/bet/cancel", () => ({ status: 200, json: sample.lostAnswer }));
  const storage = { localStorage: stored("localStorage"), sessionStorage: stored("sessionStorage") };
  const tab = await Tab.open({ server, sessionID: null, ...storage });
  await tab.untilIdle();
  const { seeds, checker } = tab.proof;
  const { ended } = await seeds.change(await seeds.refresh(), "next");
  assert.deepEqual(await checker.checkPair(ended.serverSeedHash, ended.serverSeed), { verified: 2, doubtful: 0 });
  const { view } = await tab.beside();
  assert.deepEqual([view.selection.bet.cost, server.count("/demo/session")], [25 * dollar, 0]);
});

test("choices outlast a reload, and two games on one origin share nothing", async () => {
  const tab = await Tab.open({ sessionID: null });
  tab.view.selection.chooseMode("bonus");
  tab.view.selection.chooseAmount(5 * dollar);
  const costOf = async (name) => (await tab.reload({ name })).view.selection.bet.cost;
  assert.deepEqual([await costOf("toy"), await costOf("other")], [25 * dollar, dollar]);
  const { localStorage, sessionStorage } = tab.options;
  const owners = [...localStorage.keys(), ...sessionStorage.keys()].map((key) => key.split(".")[0]);
  assert.deepEqual(new Set(owners), new Set(["toy", "other"]));
});

test("without the game's name nothing is stored and no demo is opened", async () => {
  for (const sessionID of [null, "session"]) {
    const tab = await Tab.open({ sessionID, loadManifest: () => Promise.reject(new Error("no manifest")) });
    await tab.until(() => tab.view.tryAgain);
    tab.records.preferences.change({ muted: true });
    const { localStorage, sessionStorage } = tab.options;
    assert.match(tab.view.message, /could not start\. no manifest/);
    assert.deepEqual([localStorage.size, sessionStorage.size, tab.server.count("/demo/session")], [0, 0, 0]);
  }
});

test("a manifest that fails twice is tried again, and the tab keeps its demo", async () => {
  const before = await Tab.open({ sessionID: null });
  let tries = 0;
  const loadManifest = async () => (++tries < 3 ? assert.fail() : { game: "toy", modes });
  const tab = await before.reload({ loadManifest });
  await tab.untilIdle();
  assert.equal(tab.server.count("/demo/session"), 1);
});

test("storage that is forbidden, damaged or from the future does not stop play", async () => {
  const forbid = () => assert.fail("forbidden");
  const holding = (text) => ({ getItem: () => text, setItem() {} });
  for (const storage of [{ getItem: forbid, setItem: forbid }, holding("{"), holding('{"version":2}')]) {
    const tab = await Tab.open({ sessionID: null, localStorage: storage, sessionStorage: storage });
    await tab.play();
    assert.equal(tab.view.balance, 1002 * dollar);
  }
});

test("a table is read whatever its byte-order mark", () => {
  const utf16 = Buffer.from("\ufeff1,2,3", "utf16le");
  for (const bytes of [Buffer.from("1,2,3"), Buffer.from("\ufeff1,2,3"), utf16, Buffer.from(utf16).swap16()]) {
    assert.equal(logic.decodeText(new Uint8Array(bytes).buffer), "1,2,3");
  }
});
