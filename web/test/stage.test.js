import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { exposeShow } from "./harness/rig.js";
import { endsBy, World } from "./harness/world.js";

let world, server, rounds;

before(async () => {
  world = await World.start();
  ({ rounds } = await world.rig({
    duel_attack: endsBy("Burst"),
    melee_balance: endsBy("Over"),
    duel_stamina: endsBy("Spin"),
  }));
  server = await world.serve();
});
after(() => world.stop());

const openStage = (t, options) => world.open(t, server, { prepare: exposeShow, ...options });

/** Performs a round at 60 frames a second, and for half a second more. It returns what the stage held in each frame. */
async function film(game, { state }, take = 1) {
  const filmed = await game.page.evaluate(
    async ([state, take]) => {
      const { stage } = show;
      const frames = [];
      perform(state, take);
      while (frames.filter((frame) => frame.done).length < 30) {
        probe.frame(1000 / 60);
        await null;
        const tops = show.frame.tops.map((top, seat) => {
          const { parts } = stage.tops[seat];
          const axis = new Vector3(0, 1, 0).applyQuaternion(parts[0].quaternion);
          return {
            ...top,
            places: parts.map((part) => part.position.toArray()),
            onScreen: parts.map((part) => part.position.clone().project(stage.operator.camera).toArray()),
            tilt: axis.angleTo(stage.surface.normal(top.position)),
            blurred: parts[0].children[0].visible,
          };
        });
        const { camera } = stage.operator;
        const view = { roll: camera.angles.roll.value };
        frames.push({ ...show.frame, tops, view, scene: document.querySelector("#arena").dataset.scene });
      }
      return JSON.stringify(frames);
    },
    [state, take],
  );
  return JSON.parse(filmed);
}

const distance = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test("a finisher moves on every frame of its slow motion, and its wreckage stays", async (t) => {
  const game = await openStage(t);
  for (const round of [rounds.duel_attack, rounds.melee_balance]) {
    const frames = await film(game, round);
    const { victim } = round.state.at(-1);
    const slow = frames.filter((frame) => frame.tops[victim].downFor > 0.02 && frame.granted < 0.7 / 60 && !frame.done);
    assert.ok(slow.length > 10);
    for (const [i, frame] of slow.slice(1).entries()) {
      for (const [part, place] of frame.tops[victim].places.entries()) {
        const speed = distance(place, slow[i].tops[victim].places[part]) / frame.granted;
        assert.ok(speed > 0.2 && speed < 7, `part ${part} moves at ${speed} m/s on tick ${frame.tick}`);
      }
    }
    const wreck = frames.at(-1).tops[victim];
    const atCurtain = frames.findLast(({ done }) => !done).tops[victim];
    assert.ok(atCurtain.onScreen.every(([x, y]) => Math.abs(x) < 1 && Math.abs(y) < 1));
    assert.equal(wreck.blurred, false);
    const apart = distance(wreck.places[0], wreck.places[2]);
    assert.ok(wreck.phase === "Shattered" ? apart > 0.06 : Math.hypot(wreck.position.x, wreck.position.y) > 0.6);
  }
});

test("tops drop in from the countdown, blur as they spin, and the camera leans into their runs", async (t) => {
  const frames = await film(await openStage(t), rounds.duel_stamina);
  const fight = frames.filter((frame) => frame.scene === "fight" && !frame.done);
  assert.ok(
    frames[10].tops.every((top) => top.position.z >= 0.1) && fight[1].tops.every((top) => top.position.z === 0),
  );
  assert.ok(fight[60].tops.every((top) => top.blurred));
  const lean = (charging) =>
    mean(
      fight
        .filter(({ tops }) => tops.some((top) => top.intent === "Charge") === charging)
        .map(({ view }) => Math.abs(view.roll)),
    );
  assert.ok(
    lean(true) > 0.015 && lean(true) > 1.5 * lean(false),
    `${lean(true)} in runs, and ${lean(false)} otherwise`,
  );
});

/** Paints the next frame, and returns its pixels at a small size. */
const paint = () => {
  probe.frame(1000 / 60, true);
  const copy = new OffscreenCanvas(160, 90).getContext("2d");
  copy.drawImage(show.canvas, 0, 0, 160, 90);
  return [...copy.getImageData(0, 0, 160, 90).data];
};
const channel = (pixels, offset) => pixels.filter((_, i) => i % 4 === offset).reduce((sum, value) => sum + value);

test("the archetypes differ in silhouette, even at full spin", async (t) => {
  const game = await openStage(t);
  // A spinning top's silhouette is its widest reach at each height.
  const profiles = await game.page.evaluate(() =>
    ["Attack", "Balance", "Stamina", "Defense"].map((archetype) => {
      showOff(archetype);
      const points = show.stage.tops[0].parts[0].geometry.getAttribute("position");
      const reach = Array(12).fill(0);
      const corner = (i) => new Vector3().fromBufferAttribute(points, i);
      for (let i = 0; i < points.count; i++) {
        for (let along = 0; along < 1; along += 0.1) {
          const { x, y, z } = corner(i).lerp(corner(i % 3 === 2 ? i - 2 : i + 1), along);
          const band = Math.max(Math.floor(y / 0.1), 0);
          reach[band] = Math.max(reach[band], Math.hypot(x, z));
        }
      }
      return reach;
    }),
  );
  for (const [i, profile] of profiles.entries()) {
    for (const other of profiles.slice(0, i)) assert.ok(distance(profile, other) > 0.4, `${profile} is like ${other}`);
  }
});

test("a miss, a hit and a critical look different, and each round has its colours", async (t) => {
  const game = await world.open(t, `${server}/?quality=lowest`, {
    prepare: exposeShow,
    paints: true,
    reducedMotion: "reduce",
  });
  await game.wait(3);
  const calm = await game.page.evaluate(paint);
  const added = {};
  for (const tier of ["Miss", "Normal", "Critical"]) {
    await game.page.evaluate((tier) => {
      show.stage.sweep();
      let seed = 1; // sparks fly at random, and their light varies by a tenth
      Math.random = () => {
        seed = (seed * 48271) % 2147483647;
        return seed / 2147483647;
      };
      const force = { Miss: 0, Normal: 0.45, Critical: 1 }[tier];
      const [at, normal, up] = [new Vector3(0, -0.08, 0.1), new Vector3(0, 0, 1), new Vector3(0, 1, 0)];
      show.stage.effects.contact(tier, [force, force], at, normal, up);
      show.stage.particles.advance(0.05);
    }, tier);
    const pixels = await game.page.evaluate(paint);
    added[tier] = { red: channel(pixels, 0) - channel(calm, 0), blue: channel(pixels, 2) - channel(calm, 2) };
  }
  const { Miss, Normal, Critical } = added;
  assert.ok(Miss.red > 0 && Normal.red > 1.5 * Miss.red && Critical.red > 1.3 * Normal.red, JSON.stringify(added));
  assert.ok(Normal.red > Normal.blue && Critical.blue / Critical.red > Normal.blue / Normal.red, JSON.stringify(added));

  const schemes = await game.page.evaluate(
    (states) =>
      states.map((state) => {
        perform(state);
        return show.stage.lights.wanted.main.getHex();
      }),
    [...Object.values(rounds), rounds.duel_attack].map((round) => round.state),
  );
  assert.ok(new Set(schemes).size > 1 && schemes[0] === schemes[3]);
});

test("the player's top carries its tag", async (t) => {
  const game = await openStage(t);
  await game.page.evaluate((state) => perform(state), rounds.melee_balance.state);
  await game.wait(4);
  const top = await game.page.evaluate(() => show.stage.project(show.frame.tops[0].position));
  const tag = await game.page.locator("#you").boundingBox();
  assert.ok(Math.abs(tag.x + tag.width / 2 - top.x) < 20 && tag.y < top.y && tag.y > top.y - 110);
});
