// Films the end of a real round, frame by frame, as the animated WebP that its argument names. It needs img2webp.
import { Game } from "../test/harness/game.js";
import { endsBy, World } from "../test/harness/world.js";
import { animate } from "./animate.js";

const millis = 50;
const [secondsBefore, secondsAfter] = [3.4, 2.9]; // the last beat

const world = await World.start();
try {
  const rigged = await world.rig({ melee_attack: (round) => endsBy("Burst")(round) && round.payoutMultiplier < 30 });
  const options = { viewport: { width: 1200, height: 675 }, deviceScaleFactor: 0.64, pictures: true };
  const game = await Game.open(world.browser, `${await world.serve(rigged)}/?quality=high`, options);
  await game.launch({ top: "Attack", mode: "Melee" });
  await game.until((hud) => hud.scene === "fight");
  await game.wait(rigged.rounds.melee_attack.state.at(-1).time - secondsBefore, 1000 / 60);
  const folder = world.path();
  for (let frame = 0; frame * millis < 1000 * (secondsBefore + secondsAfter); frame++) {
    await game.screenshot(String(frame).padStart(4, "0"), { folder, millis });
  }
  animate(folder, process.argv[2], { millis, quality: 40 });
} finally {
  await world.stop();
}
