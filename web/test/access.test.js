import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { faultsAtEverySize, violations, withAxe } from "./harness/layout.js";
import { changes, dollars, endsBy, World } from "./harness/world.js";

let world, server, books, rounds;

before(async () => {
  world = await World.start();
  ({ books, rounds } = await world.rig({
    melee_balance: (round) => endsBy("Over")(round) && round.payoutMultiplier > 10,
    royale_attack: ({ state }) => state.find(({ type }) => type === "Death").victim === 0,
  }));
  server = await world.serve({ books });
});
after(() => world.stop());

const everyFigure = "[jurisdiction]\ndisplayRTP = true\ndisplayNetPosition = true\ndisplaySessionTimer = true";

/** Presses a button by its id, which is the same in every language. */
async function pressPart(game, id) {
  await game.page.click(`#${id}[data-shell]`, { force: true });
  await game.wait(0.05);
}

// German has the longest words, and dinars the longest sums.
for (const lang of ["en", "de"]) {
  test(`in ${lang} everything fits at every size, with long sums and every figure on show`, async (t) => {
    const url = `${await world.serve({ books, settings: everyFigure })}/?currency=KWD&quality=high&lang=${lang}`;
    const game = await world.open(t, url);
    const look = async (name) => assert.deepEqual(await faultsAtEverySize(game, `${lang}-${name}`), []);
    await game.wait(1);
    await look("lobby");
    await game.page.selectOption("#bet", "1000000000");
    for (const value of ["Balance", "melee"]) await game.page.check(`[value=${value}]`, { force: true });
    await pressPart(game, "launch");
    await game.wait(7);
    await look("fight");
    await game.untilIdle(250);
    await game.wait(1);
    await look("win");
    for (const panel of ["rules", "auto", "history"]) {
      await pressPart(game, panel);
      await look(panel);
      await pressPart(game, "close");
    }
    await pressPart(game, "history");
    await game.page.click(".rounds .row button:last-child");
    await game.page.click(".verdict button");
    await game.page.waitForSelector(".verdict dl");
    await look("check");
  });
}

test("a replay fits at every size, keeps damage numbers off the meters, and says that the player is out", async (t) => {
  const { id } = rounds.royale_attack;
  const link = `replay=true&mode=royale_attack&event=${id}&take=1&amount=1000000000&currency=KWD&lang=de`;
  const game = await world.open(t, `${server}/?${link}`, { viewport: { width: 400, height: 225 } });
  await pressPart(game, "launch");
  const frames = await game.until(
    (hud) => {
      const box = (element) => element.getBoundingClientRect();
      const { bottom } = box(document.querySelector("#meters"));
      hud.overprints = [...document.querySelectorAll(".callout")].some((callout) => box(callout).top < bottom - 1);
      hud.playerIsOut = document.querySelector("#fighters li").matches(".out");
      hud.told = document.querySelector("#eliminated").textContent !== "";
      return hud.out === 2 && hud.playerIsOut;
    },
    { millis: 100 },
  );
  assert.ok(frames.some(({ callouts }) => callouts.length > 0));
  assert.deepEqual(
    frames.filter(({ overprints, playerIsOut, told }) => overprints || playerIsOut !== told),
    [],
  );
  assert.deepEqual(await faultsAtEverySize(game, "replay-out"), []);
  await game.untilIdle(250);
  assert.equal(await game.text("#eliminated"), "");
  assert.deepEqual(await faultsAtEverySize(game, "replay-end"), []);
});

test("a second tap or space after a skip does nothing, and the space bar presses only what was tabbed to", async (t) => {
  const game = await world.open(t, server, { hasTouch: true });
  const { page } = game;
  const bets = () => game.wait(0.1).then(() => game.sent("play").length);
  const settings = async () => [await page.inputValue("#bet"), await page.getAttribute("#mute", "aria-pressed")];
  const finish = async () => {
    await game.untilIdle(500);
    await game.wait(1.1, 250);
  };
  await game.launch({ top: "Balance", mode: "Melee" });
  const spot = await page.locator("#skip").boundingBox();
  await page.tap("#skip");
  await game.untilIdle();
  const { state, payoutMultiplier } = rounds.melee_balance;
  const built = state.at(-2).multiplierAfter.toFixed(1);
  assert.equal(await game.text("#sum"), `${built}× × 2 × $1.00 = ${dollars(payoutMultiplier)}`);
  assert.equal(
    await page.evaluate(({ x, y }) => document.elementFromPoint(x + 22, y + 22).closest("button").id, spot),
    "skip",
  );
  await page.keyboard.press("Space");
  assert.equal(await bets(), 1);
  await finish();

  await page.focus("#bet");
  await page.keyboard.press("Space");
  await page.keyboard.press("Escape");
  await page.focus("#mute");
  await page.keyboard.press("Space");
  assert.deepEqual([await bets(), await settings()], [1, ["1000000", "true"]]);

  // Mute still has the focus.
  await page.tap("#more");
  await page.keyboard.press("Space");
  assert.deepEqual([await bets(), await settings(), await game.text("#sum")], [2, ["2000000", "true"], ""]);
  await page.focus("#mute");
  await page.click("#mute");
  await page.keyboard.press("Space");
  await game.untilIdle();
  await page.keyboard.press("Space");
  assert.deepEqual([await bets(), await settings()], [2, ["2000000", "false"]]);
});

test("a double tap does not go through a dialog, and a shortcut with the space bar starts nothing", async (t) => {
  const game = await world.open(t, server, { viewport: { width: 400, height: 225 } });
  const { page } = game;
  const tapTwice = async (name) => {
    const { x, y, width, height } = await page.getByRole("button", { name, exact: true }).boundingBox();
    await page.mouse.dblclick(x + width / 2, y + height / 2);
    await game.wait(0.2);
    return page.locator("dialog[open]").count();
  };
  assert.deepEqual([await tapTwice("Autoplay"), await tapTwice("Cancel")], [1, 0]);
  for (const key of ["Control", "Alt", "Meta"]) await page.keyboard.press(`${key}+Space`);
  await game.wait(0.2);
  assert.equal(game.sent("play").length, 0);
});

test("a whole round can be played from the keyboard, with the focus always visible", async (t) => {
  const game = await world.open(t, server);
  const { keyboard } = game.page;
  const focused = () =>
    game.page.evaluate(() => {
      const { activeElement: element } = document;
      const ring = getComputedStyle(element.type === "radio" ? element.parentElement : element).outlineStyle;
      return `${element.id || element.value} ${ring}`;
    });
  await game.page.waitForSelector("#picker input:visible");
  const stops = [];
  for (let stop = 0; stop < 11; stop++) {
    await keyboard.press("Tab");
    if (stop < 2) await keyboard.press("ArrowRight");
    stops.push(await focused());
  }
  const order = [
    "Balance",
    "melee",
    "rules",
    "history",
    "mute",
    "fullscreen",
    "less",
    "bet",
    "more",
    "speed",
    "launch",
  ];
  assert.deepEqual(
    stops,
    order.map((name) => `${name} solid`),
  );

  await keyboard.press("Enter");
  await game.wait(2);
  await keyboard.press("Space");
  assert.match((await game.untilIdle()).at(-1).announcer, /^You win \$/);
  assert.equal(await focused(), "launch solid");
  assert.equal(game.sent("play")[0].postDataJSON().mode, "melee_balance");
});

test("a key bets once however long it is held, and not from under a panel", async (t) => {
  const game = await world.open(t, server);
  const { keyboard } = game.page;
  await game.press("Rules");
  await game.page.click("#panel-body h3");
  await keyboard.press("Space");
  await keyboard.press("Escape");
  await game.press("Speed: normal");
  assert.equal(game.sent("play").length, 0);

  await keyboard.down("Space");
  await game.untilIdle(250);
  await keyboard.down("Space");
  await keyboard.up("Space");
  await game.page.focus("#launch");
  await keyboard.down("Enter");
  await game.untilIdle(250);
  await keyboard.down("Enter");
  await keyboard.up("Enter");
  await game.wait(0.5);
  assert.equal(game.sent("play").length, 2);
  await game.page.dblclick("#launch", { force: true });
  await game.untilIdle(250);
  assert.equal(game.sent("play").length, 3);
});

test("with reduced motion a win is shown at once, and nothing on the page is animated", async (t) => {
  const game = await world.open(t, server, { reducedMotion: "reduce", pictures: false });
  await game.launch({ top: "Balance", mode: "Melee" });
  const frames = await game.until(
    (hud) => hud.idle || document.getAnimations().some(({ effect }) => effect.getTiming().duration > 0),
  );
  assert.equal(frames.at(-1).idle, true);
  assert.equal(changes(frames.map((frame) => frame.win)).length, 2);
});

test("axe finds nothing wrong with the game, its panels or the studio", async (t) => {
  const prepare = withAxe;
  const game = await world.open(t, server, { prepare });
  assert.deepEqual(await violations(game), []);
  await game.play({ top: "Balance", mode: "Melee" }, 250);
  assert.deepEqual(await violations(game), []);
  for (const panel of ["Rules", "Autoplay", "History"]) {
    await game.press(panel);
    assert.deepEqual(await violations(game), [], panel);
    await game.press("Close");
  }
  assert.deepEqual(await violations(await world.open(t, `${server}/studio.html`, { prepare })), []);
});
