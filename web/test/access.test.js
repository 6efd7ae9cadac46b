import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { layoutFaults, sizes, violations, withAxe } from "./harness/layout.js";
import { changes, endsBy, World } from "./harness/world.js";

let world, server, books;

before(async () => {
  world = await World.start();
  ({ books } = await world.rig({ melee_balance: (round) => endsBy("Over")(round) && round.payoutMultiplier > 10 }));
  server = await world.serve({ books });
});
after(() => world.stop());

for (const size of sizes) {
  test(`at ${size} everything fits, with long sums and every figure on show`, async (t) => {
    const [width, height] = size.split("x").map(Number);
    const settings = "[jurisdiction]\ndisplayRTP = true\ndisplayNetPosition = true\ndisplaySessionTimer = true";
    const url = `${await world.serve({ books, settings })}/?currency=KWD&quality=high`;
    const game = await world.open(t, url, { viewport: { width, height } });
    const look = async (name) => {
      await game.screenshot(`${size}-${name}`);
      await game.page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
      assert.deepEqual(await layoutFaults(game), [], name);
    };
    await game.wait(1);
    await look("lobby");
    await game.page.selectOption("#bet", "1000000000");
    await game.launch({ top: "Balance", mode: "Melee" });

    await game.wait(7);
    await look("fight");
    await game.untilIdle(250);
    await game.wait(1);
    await look("win");
    for (const panel of ["Rules", "Autoplay", "History", "Fairness"]) {
      await game.press(panel);
      await look(panel.toLowerCase());
      await game.press("Close");
    }
  });
}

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
  for (let stop = 0; stop < 12; stop++) {
    await keyboard.press("Tab");
    if (stop < 2) await keyboard.press("ArrowRight");
    stops.push(await focused());
  }
  const order = [
    "Balance",
    "melee",
    "rules",
    "history",
    "fairness",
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

test("the space bar bets once however long it is held, and not from under a panel", async (t) => {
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
  await game.page.dblclick("#launch", { force: true });
  await game.untilIdle(250);
  assert.equal(game.sent("play").length, 2);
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
  for (const panel of ["Rules", "Autoplay", "History", "Fairness"]) {
    await game.press(panel);
    assert.deepEqual(await violations(game), [], panel);
    await game.press("Close");
  }
  assert.deepEqual(await violations(await world.open(t, `${server}/studio.html`, { prepare })), []);
});
