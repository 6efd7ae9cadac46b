import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { faultsAtEverySize } from "./harness/layout.js";
import { changes, dollars, endsBy, loses, post, World } from "./harness/world.js";

let world, server, books, rounds;

// A game of our own: other names, another paytable, and a mode that costs three bets.
const ownGame = `
  rtp = 0.96
  [paytable]
  burst = 6
  [multiplier]
  most = 20
  [[formats]]
  name = "spar"
  tops = 2
  players = ["stamina", "defense"]
  bands = [{ min = 0, max = 0, share = 1, chance = 0.6 }, { min = 1, max = 5, share = 1, chance = 0.4 }]
  [[formats]]
  name = "high_noon"
  tops = 4
  cost = 3
  players = ["defense"]
  bands = [{ min = 0, max = 0, share = 1, chance = 0.6 }, { min = 2, max = 20, share = 1, chance = 0.4 }]`;

before(async () => {
  world = await World.start();
  ({ books, rounds } = await world.rig({
    duel_attack: loses,
    duel_stamina: (round) => endsBy("Spin")(round) && round.payoutMultiplier >= 2,
  }));
  server = await world.serve({ books });
});
after(() => world.stop());

const rowsOf = (game) =>
  game.page
    .locator("#panel tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")));

async function startAutoplay(game, choices) {
  await game.press("Autoplay");
  for (const [name, label] of Object.entries(choices)) await game.page.getByLabel(name).selectOption({ label });
  await game.press("Start autoplay");
  await game.until((hud) => !hud.idle);
}

test("the rules, modes and paytable are the books' own, and a costly mode is confirmed", async (t) => {
  const own = world.generate(ownGame);
  const game = await world.open(t, await world.serve({ books: own }));
  await game.press("Rules");
  const [rules, rows] = [await game.text("#panel-body"), await rowsOf(game)];
  assert.ok(rows.some((row) => /^Burst\|.*\|6 × the multiplier$/.test(row)));
  const { maxWin } = JSON.parse(world.downbeat("book", "stats", own, "--json")).modes.at(-1);
  assert.ok(
    rows.some((row) => row.startsWith("High noon (4 tops)|3.0×|96.00%|") && row.includes(`|${maxWin.toFixed(1)}×|`)),
    rows,
  );
  const multiples = rules.match(/[\d.]+(?=×)/g).map(Number);
  assert.equal(Math.max(...multiples), maxWin, "nothing is promised that the books cannot pay");
  for (const point of [
    /result is fixed before the fight/,
    /performance of that result/,
    /malfunction voids/,
    /steady connection/,
    /reload the game/,
    /great many plays/,
    /illustration/,
    /settled by the server/,
    /space bar/,
    /Turns the sound off/,
  ]) {
    assert.match(rules, point);
  }
  await game.press("Close");

  assert.equal(await game.page.getByRole("radio").count(), 4);
  assert.equal(await game.page.isVisible("#price"), false);
  await game.choose({ mode: "High noon", amount: "$200.00" });
  assert.match(await game.text("#price"), /^Cost \(3\.0×\)\s+\$600\.00$/i);
  assert.deepEqual(await faultsAtEverySize(game, "costly"), []);
  await game.launch({ amount: "$1.00" });
  assert.match(await game.text("#panel-body"), /takes \$3\.00 from your balance/);
  await game.press("Cancel");
  assert.equal((await game.wait(1)).balance, "$1,000.00");
  await game.launch();
  await game.press("Confirm");
  const [first] = (await game.until((hud) => hud.scene === "launch")).slice(-1);
  assert.deepEqual([first.balance, first.names[0], game.sent("play").length], ["$997.00", "You · Defense", 1]);

  const strict = await world.open(
    t,
    await world.serve({ books: own, settings: "[jurisdiction]\ndisabledBuyFeature = true" }),
  );
  assert.deepEqual(await strict.page.locator("#formats b").allTextContents(), ["Spar"]);
});

test("every bet level is offered, and the choices outlast a reload", async (t) => {
  const game = await world.open(t, server);
  const { config } = await post(server, "wallet/authenticate", await post(server, "demo/session", {}));
  assert.deepEqual(
    await game.page.locator("#bet option").allTextContents(),
    config.betLevels.map((level) => dollars(level / 1e6)),
  );
  await game.choose({ top: "Defense", mode: "Melee" });
  for (const name of ["Raise the bet", "Raise the bet", "Raise the bet", "Lower the bet"]) await game.press(name);
  await game.reload();
  await game.launch();
  const { amount, mode } = game.sent("play")[0].postDataJSON();
  assert.deepEqual([amount, mode], [5e6, "melee_defense"]);
});

test("currencies are shown in their own way, in any language", async (t) => {
  const shown = { EUR: "€1,000.00", JPY: "¥1,000", XGC: "1,000.00 GC", XSC: "1,000.00 SC", KWD: "KWD\u00a01,000.000" };
  for (const [currency, balance] of Object.entries(shown)) {
    const game = await world.open(t, `${server}/?currency=${currency}&lang=${currency === "EUR" ? "ar" : "x_y%00"}`);
    assert.equal((await game.wait(0.1)).balance, balance);
    assert.deepEqual(game.complaints, []);
    await game.page.close();
  }
});

test("autoplay needs confirming, and stops at its limits or the player's word", async (t) => {
  const game = await world.open(t, server);
  await game.press("Speed: normal");
  await game.press("Speed: turbo");
  await game.press("Autoplay");
  await game.page.keyboard.press("Escape");
  await game.wait(1);
  assert.equal(game.sent("play").length, 0);

  const run = async (choices, meanwhile) => {
    const before = game.sent("play").length;
    await startAutoplay(game, choices);
    await meanwhile?.();
    const { message } = (await game.untilIdle(250)).at(-1);
    return [game.sent("play").length - before, message];
  };
  assert.deepEqual(await run({ Rounds: "25", "Stop when down by": "$5.00" }), [
    5,
    "Autoplay stopped at the limit that you chose.",
  ]);
  assert.deepEqual(await run({ Rounds: "25" }, () => game.press("Stop autoplay, 24 rounds left")), [1, ""]);
  await game.choose({ top: "Stamina", amount: "$1.00" });
  assert.deepEqual(await run({ "Stop at a win of": "$2.00" }), [
    1,
    "Autoplay stopped at a win of the size that you chose.",
  ]);
});

test("a jurisdiction's flags take features away, and put figures on show", async (t) => {
  const flags = ["Fullscreen", "Turbo", "Autoplay", "Slamstop", "Spacebar"].map((name) => `disabled${name} = true`);
  const shown = ["NetPosition", "RTP", "SessionTimer"].map((name) => `display${name} = true`);
  const settings = ["[jurisdiction]", ...flags, ...shown, "minimumRoundDuration = 40000"].join("\n");
  const game = await world.open(t, await world.serve({ books, settings }), {
    prepare: (page) =>
      page.addInitScript(`localStorage["downbeat.preferences"] = '{"version":1,"fields":{"speed":4}}'`),
  });
  await game.choose({ mode: "Melee" });
  assert.equal((await game.wait(2)).status, "RTP 96.50%  ·  Net $0.00  ·  Time 0:00:02");
  await game.page.focus("#launch");
  await game.page.keyboard.press("Space");
  assert.equal((await game.wait(0.5)).idle, true);

  await game.launch({ mode: "Duel" });
  await game.page.keyboard.press("Space");
  assert.equal((await game.wait(4)).out, 0);
  assert.equal(await game.page.locator("#fullscreen, #speed, #auto, #skip").filter({ visible: true }).count(), 0);
  const frames = await game.untilIdle(250);
  assert.ok(frames.find((frame) => frame.banner === "No win").now >= 42_500);
  await game.reload();
  assert.match((await game.wait(0.1)).status, /Net -\$1\.00 {2}· {2}Time 0:00:43/);

  const mild = await world.open(t, await world.serve({ books, settings: "[jurisdiction]\ndisabledSuperTurbo = true" }));
  for (const speed of ["normal", "turbo", "normal"]) await mild.press(`Speed: ${speed}`);
  assert.equal(await mild.page.locator("#fullscreen:visible, #auto:visible").count(), 2);
  assert.equal((await mild.wait(0.1)).status, "");
});

const forbidden =
  /\b(bet(s|ting)?|wager\w*|gambl\w*|stak(e|ing)\w*|buy\w*|bought|purchas\w*|pay\w*|paid|cash\w*|money|credit\w*|currenc\w*|deposit\w*|withdr\w*|profit\w*|cost of|loss limit)\b|\$/gi;

/** All that the page says, to the eye or to a screen reader. */
const speech = (game) =>
  game.page.evaluate(() => {
    const labels = [...document.querySelectorAll("*")].flatMap((element) => [element.title, element.ariaLabel]);
    const texts = [...document.querySelectorAll("body *")].flatMap((element) =>
      [...element.childNodes].map((node) => node.nodeValue),
    );
    return [...labels, ...texts].join(" ");
  });

test("a social casino hears no gambling word, by the page's address or by its flag", async (t) => {
  const flagged = await world.serve({
    books,
    settings: "[jurisdiction]\nsocialCasino = true\ndisplayNetPosition = true",
  });
  for (const url of [`${server}/?social=true`, `${flagged}/?currency=XSC`]) {
    const game = await world.open(t, url);
    const heard = [];
    await game.play({ top: "Stamina" }, 250);
    heard.push(await speech(game));
    await game.play({ top: "Attack", amount: `1,000.00 ${url.includes("XSC") ? "SC" : "GC"}` }, 250);
    await game.play();
    assert.match(await game.text("#message"), /too low/);
    for (const panel of ["Rules", "Autoplay", "History"]) {
      await game.press(panel);
      heard.push(await speech(game));
      await game.press("Close");
    }
    assert.equal(heard.join(" ").match(forbidden), null);
  }
  const replay = await world.open(t, `${server}/?replay=true&mode=duel_attack&event=1&social=true`);
  assert.equal((await speech(replay)).match(forbidden), null);
  assert.ok((await speech(await world.open(t, server))).match(forbidden), "the usual wording is caught");
});

test("a link from book find replays its round, with no session and no way to bet", async (t) => {
  const flags = ["--json", "--url", server, "--mode", "royale_defense", "--payout", "100"];
  const [{ link }] = JSON.parse(world.downbeat("book", "find", books, ...flags)).rounds;
  const game = await world.open(t, `${link}&amount=2000000&currency=EUR&lang=fi`);
  const figures = () =>
    Promise.all(["#amount", "#cost-multiplier", "#cost", "#outcome", "#win"].map((id) => game.text(id)));
  assert.deepEqual(await figures(), ["€2.00", "1.0×", "€2.00", "–", "–"]);
  for (const name of ["Play", "Play again"]) {
    await game.press(name);
    assert.equal(changes((await game.untilIdle(100)).map((frame) => frame.multiplier))[0], 0);
    assert.deepEqual(await figures(), ["€2.00", "1.0×", "€2.00", "100.0×", "€200.00"]);
    assert.equal(await game.text("#sum"), "25.0× × 4 × €2.00 = €200.00");
  }
  await game.screenshot("replay");
  assert.equal(await game.page.locator("#bet, #auto, #balance, #picker, a").count(), 0);
  assert.deepEqual(
    game.requests.filter((request) => request.method() !== "GET"),
    [],
  );
  assert.deepEqual(game.complaints, []);
});

test("text from the address or the server stays text", async (t) => {
  const markup = "<img src=x>";
  const query = new URLSearchParams({
    replay: true,
    mode: "duel_stamina",
    event: rounds.duel_stamina.id,
    currency: markup,
    amount: markup,
    game: markup,
  });
  const replay = await world.open(t, `${server}/?${query}`);
  assert.equal(await replay.text("#cost"), "1.00 <img src");

  const game = await world.open(t, server);
  await game.play({}, 250);
  await game.page.route("**/player/history", async (route) => {
    const page = await (await route.fetch()).json();
    await route.fulfill({ json: { ...page, rounds: page.rounds.map((round) => ({ ...round, mode: markup })) } });
  });
  await game.press("History");
  assert.ok((await game.text("#panel-body")).includes(markup));
  await game.page.getByLabel("Your next seed").fill(markup);
  await game.press("Change seeds");
  await game.page.waitForSelector(`code:text-is("${markup}")`);
  for (const { page } of [game, replay]) assert.equal(await page.locator("img").count(), 0);
});
