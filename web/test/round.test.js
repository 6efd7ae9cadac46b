import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { changes, dollars, endsBy, loses, World } from "./harness/world.js";

let world, server, rounds;

before(async () => {
  world = await World.start();
  const rigged = await world.rig({
    duel_attack: endsBy("Burst"),
    melee_balance: endsBy("Over"),
    duel_stamina: endsBy("Spin"),
    royale_defense: loses,
    duel_balance: (round) => round.payoutMultiplier > 0 && round.payoutMultiplier <= 1,
  });
  rounds = rigged.rounds;
  server = await world.serve(rigged);
});
after(() => world.stop());

/** Holds every figure that the HUD showed, in order, to the book's. */
function assertShowsTheBook(frames, { state: [launch, ...beats] }) {
  for (const [seat, top] of launch.tops.entries()) {
    const own = (key) =>
      beats.filter((beat) => beat.tops?.includes(seat)).map((clash) => clash[key][clash.tops.indexOf(seat)]);
    const shown = (key) => changes(frames.map((frame) => frame[key][seat]));
    assert.deepEqual(shown("rpm"), changes([top.rpm, ...own("rpm")]));
    assert.deepEqual(shown("energy"), changes([0, ...own("energy")]));
    const dies = beats.some((beat) => beat.victim === seat);
    const combos = own("combo").map((combo) => (combo > 1 ? `Combo ${combo}` : ""));
    assert.deepEqual(shown("combo"), changes(["", ...combos, ...(dies ? [""] : [])]));
    assert.ok(frames[0].names[seat].endsWith(top.archetype));
  }
  const multipliers = [0, ...beats.map((beat) => beat.multiplierAfter)];
  assert.deepEqual(changes(frames.map((frame) => frame.multiplier)), changes(multipliers));

  const [first] = beats;
  const contact = frames.find((frame) => frame.rpm[first.tops[1]] === first.rpm[1]);
  const damage = launch.tops[first.tops[1]].rpm - first.rpm[1];
  assert.equal(contact.callouts[1], first.tiers[0] === "Miss" ? "miss" : `−${damage}`);
  const last = beats.findLast((beat) => beat.tops);
  const finish = frames.find((frame) => last.tops.every((seat, side) => frame.rpm[seat] === last.rpm[side]));
  if (launch.tops.length === 2) assert.deepEqual(finish.callouts, [], "a finishing blow has no figures");
  assert.equal(frames.at(-1).out, launch.tops.length - 1);
}

for (const name of ["duel_attack", "melee_balance", "duel_stamina", "royale_defense"]) {
  test(`${name} shows the book's figures, gives nothing away, and pays what it says`, async (t) => {
    const [mode, top] = name.split("_");
    const round = rounds[name];
    const game = await world.open(t, server, { paints: true });
    assert.equal((await game.wait(0.1)).balance, "$1,000.00");

    const frames = await game.play({ top, mode, amount: "$2.00" });

    assertShowsTheBook(frames, round);
    const banners = changes(frames.map((frame) => frame.banner));
    const finish = round.state.some(({ victim }) => victim === 0) ? [] : [`${round.state.at(-1).finisher} finish`];
    assert.deepEqual(banners.slice(0, -1), ["3", "2", "1", "Go!", ...finish]);
    assert.match(banners.at(-1), round.payoutMultiplier > 0 ? /^(\w+ w|W)in$/ : /^No win$/);
    const early = frames.filter((frame) => frame.banner !== banners.at(-1));
    assert.deepEqual(changes(early.map(({ balance, win, announcer }) => [balance, win, announcer].join())), [
      "$998.00,–,The fight is on.",
    ]);
    const [win, balance] = [dollars(2 * round.payoutMultiplier), dollars(998 + 2 * round.payoutMultiplier)];
    assert.deepEqual([frames.at(-1).win, frames.at(-1).balance], [win, balance]);
    assert.ok(frames.at(-1).announcer.includes(round.payoutMultiplier > 0 ? `You win ${win}` : "No win"));
    assert.ok(frames.at(-1).announcer.endsWith(`Balance ${balance}.`));
    assert.ok(Math.max(...frames.map((frame) => frame.drawCalls)) < 100);
    assert.ok((await game.colours()) > 200);
    assert.deepEqual(game.complaints, []);
  });
}

test("a win counts up to the server's figure, and the balance waits for it", async (t) => {
  const game = await world.open(t, server);
  const counting = (await game.play({ top: "Attack", amount: "$5.00" })).filter((frame) => frame.win !== "–");
  const sums = changes(counting.map((frame) => Number(frame.win.replace(/[$,]/g, ""))));
  assert.ok(sums.length > 10);
  assert.deepEqual(
    sums,
    sums.toSorted((a, b) => a - b),
  );
  assert.equal(dollars(sums.at(-1)), dollars(5 * rounds.duel_attack.payoutMultiplier));
  assert.ok(counting.every((frame) => frame.balance === "$995.00" || frame.win === dollars(sums.at(-1))));
  assert.match(await game.page.getAttribute("#arena", "data-ending"), /^(win|bigWin)$/);
});

test("a return that is no larger than the bet is not celebrated", async (t) => {
  const game = await world.open(t, server);
  const frames = await game.play({ top: "Balance", mode: "Duel" });
  const sum = dollars(rounds.duel_balance.payoutMultiplier);
  assert.deepEqual(changes(frames.map((frame) => frame.win)), ["–", sum]);
  assert.equal(frames.at(-1).banner, `Returned ${sum}`);
  assert.equal(await game.page.locator(".gain, #banner .win").count(), 0);
  assert.deepEqual(
    [await game.page.getAttribute("#arena", "data-ending"), await game.page.textContent("#verdict")],
    ["returned", "Fight over"],
  );
});

test("turbo and skip change how long a round takes, and nothing else", async (t) => {
  const game = await world.open(t, server);
  const lengths = [];
  for (const speed of ["normal", "turbo", "super turbo"]) {
    const frames = await game.play({ top: "Stamina" }, 25);
    assertShowsTheBook(frames, rounds.duel_stamina);
    lengths.push(frames.length);
    await game.press(`Speed: ${speed}`);
  }
  assert.deepEqual(
    lengths.map((length) => Math.round(lengths[0] / length)),
    [1, 2, 4],
  );

  for (const seconds of [0.2, 4]) {
    await game.launch();
    await game.wait(seconds);
    await game.press("Skip");
    const [first] = await game.untilIdle();
    assert.deepEqual([first.multiplier, first.out], [rounds.duel_stamina.payoutMultiplier, 1]);
  }
  assert.equal(await game.text("#balance"), dollars(1000 + 5 * (rounds.duel_stamina.payoutMultiplier - 1)));
});
