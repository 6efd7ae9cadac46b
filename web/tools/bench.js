// Times the game's script, with its simulation, over ten four-top rounds at 60 frames a second.
// Draw calls are counted and not carried out, so that a GPU in software does not take the processor.
import { Game } from "../test/harness/game.js";
import { World } from "../test/harness/world.js";

const world = await World.start();
try {
  const game = await Game.open(world.browser, `${await world.serve()}/?quality=high`, {
    paints: true,
    sounds: true,
    viewport: { width: 1200, height: 675 },
  });
  await game.page.evaluate(() => {
    const { frame } = probe;
    window.timings = [];
    probe.frame = (millis) => {
      const began = performance.now();
      frame(millis);
      timings.push(performance.now() - began);
    };
  });
  let drawCalls = 0;
  for (let round = 0; round < 10; round++) {
    const frames = await game.play({ mode: "Melee" }, 1000 / 60);
    drawCalls = Math.max(drawCalls, ...frames.map((frame) => frame.drawCalls));
  }
  const timings = (await game.page.evaluate(() => timings)).sort((a, b) => a - b);
  const at = (share) => timings[Math.floor(share * (timings.length - 1))].toFixed(1);
  const mean = (timings.reduce((sum, millis) => sum + millis) / timings.length).toFixed(2);
  console.log(
    `${timings.length} frames: mean ${mean} ms, median ${at(0.5)}, p95 ${at(0.95)}, p99 ${at(0.99)}; at most ${drawCalls} draw calls`,
  );
} finally {
  await world.stop();
}
