import assert from "node:assert/strict";
import { test } from "node:test";
import { layoutFaults } from "./harness/layout.js";
import { hostRace } from "./harness/race.js";
import { changes, dollars, World } from "./harness/world.js";

test("the marble race plays from its export on another origin, and ends with the book's order and money", async (t) => {
  const world = await World.start({ books: false });
  t.after(() => world.stop());
  const { url, server, options } = await hostRace(world);
  const game = await world.open(t, url, { ...options, viewport: { width: 360, height: 640 } });
  await game.untilIdle();
  assert.deepEqual(await layoutFaults(game), []);

  await game.page.getByRole("radio", { name: "Place, Top 3, 2.6×" }).check();
  await game.page.getByRole("radio", { name: "Red, number 1" }).press("ArrowRight");
  await game.press("Race");
  const notePlaces = (hud) => {
    const rows = [...document.querySelectorAll(".standings li")].map((row) => ({
      row,
      box: row.getBoundingClientRect(),
    }));
    rows.sort((a, b) => a.box.left - b.box.left || a.box.top - b.box.top);
    hud.places = rows.map(({ row }) => row.querySelector("span").textContent.toLowerCase());
    return hud.idle;
  };
  const frames = await game.until(notePlaces, { millis: 250 });

  const { round } = await (await game.sent("/wallet/play")[0].response()).json();
  const inBook = await (await fetch(`${server}/bet/replay/race/1/place_orange/${round.fair.bookID}`)).json();
  const [{ order }] = inBook.state;
  const pays = order.indexOf("orange") < 3 ? 2.6 : 0;
  const { places, win, balance, announcer } = frames.at(-1);
  assert.deepEqual([round.mode, inBook.payoutMultiplier], ["place_orange", pays]);
  assert.deepEqual({ places, win, balance }, { places: order, win: dollars(pays), balance: dollars(999 + pays) });
  assert.match(announcer, new RegExp(`^${order[0]} won, ahead of ${order[1]} and ${order[2]}`, "i"));
  assert.ok(changes(frames.map((frame) => frame.places.join())).length > 10, "the places changed on the way");
  assert.ok((await game.colours()) > 200);
  assert.deepEqual(game.complaints, []);
});
