// Films the end of a real marble race, with a photo finish, as the animated WebP that its argument names.
import { Game } from "../test/harness/game.js";
import { hostRace } from "../test/harness/race.js";
import { World } from "../test/harness/world.js";
import { animate } from "./animate.js";

const millis = 60;
const [secondsBefore, secondsAfter] = [4.6, 1.1]; // the photo

const world = await World.start({ books: false });
try {
  const { server, url, options } = await hostRace(world);
  const screen = { viewport: { width: 1000, height: 620 }, deviceScaleFactor: 0.64 };

  /** Starts a replay, which is the same on every run. */
  async function replay({ event, take }) {
    const query = {
      replay: true,
      game: "race",
      version: 1,
      mode: "win_red",
      amount: 1e6,
      rgs_url: server,
      event,
      take,
    };
    const game = await Game.open(world.browser, new URL(`?${new URLSearchParams(query)}`, url).href, {
      ...options,
      ...screen,
    });
    await game.press("Play");
    return game;
  }

  /** Returns the seconds from a replay's start to its photo, if it has one. */
  async function timePhoto(round) {
    const game = await replay(round);
    const untilTheLine = (hud) => {
      hud.photo = document.querySelector(".caption.photo") !== null;
      return hud.photo || document.querySelector(".caption.winner");
    };
    const frames = await game.until(untilTheLine, { millis: 250 });
    await game.page.context().close();
    return frames.at(-1).photo ? frames.length / 4 : undefined;
  }

  const round = { event: 1, take: 1 };
  const pays = async ({ event }) =>
    (await (await fetch(`${server}/bet/replay/race/1/win_red/${event}`)).json()).payoutMultiplier;
  while (!(await pays(round))) round.event++;
  let photoSeconds = await timePhoto(round);
  while (photoSeconds === undefined) {
    round.take++;
    photoSeconds = await timePhoto(round);
  }

  const game = await replay(round);
  await game.wait(photoSeconds - secondsBefore, 250);
  const folder = world.path();
  for (let frame = 0; frame * millis < 1000 * (secondsBefore + secondsAfter); frame++) {
    await game.screenshot(String(frame).padStart(4, "0"), { folder, millis });
  }
  animate(folder, process.argv[2], { millis, quality: 25 });
} finally {
  await world.stop();
}
