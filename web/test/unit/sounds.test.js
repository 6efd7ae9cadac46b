// What the top game asks of the speakers. sound.test.js listens to what they make of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "./harness/compile.js";

const load = compile(["./games/tops/sounds", "./games/tops/theme"]);
const slots = ["hum", "scrape", "miss", "hit", "critical", "win", "bigWin", "returned", "loss"];
const recordings = (names) => Object.fromEntries(names.map((name) => [name, { name, seconds: 1 }]));

function listen(themed = {}) {
  const { Sounds, wearTheme } = load();
  wearTheme({ sounds: themed });
  const [played, drones] = [[], []];
  const sounds = new Sounds({
    play: (sound) => played.push(sound),
    drone(source) {
      const drone = { source, set: (pitch, gain) => Object.assign(drone, { pitch, gain }) };
      drones.push(drone);
      return drone;
    },
  });
  const spinning = {
    phase: "Spinning",
    downFor: 0,
    rpm: 100,
    startRPM: 100,
    position: { x: 0, y: 0, z: 0 },
    velocity: { x: 0, y: 1.5 },
  };
  /** Sounds a frame, and returns the drones that can then be heard. */
  const hear = (tops, pulses = []) => {
    sounds.follow({ tops: tops.map((top) => ({ ...spinning, ...top })), pulses, bowlRadius: 0.6, granted: 0 }, 1);
    return drones.filter(({ gain }) => gain > 0).map((drone) => ({ ...drone }));
  };
  return { sounds, played, hear };
}

for (const [whose, themed] of Object.entries({ "the game's": {}, "a theme's": recordings(slots) })) {
  test(`${whose} hum falls with each top's own power, and ends with it`, () => {
    const { hear } = listen(themed);
    const [player, rival] = hear([{}, {}]);
    const [same, tired] = hear([{}, { rpm: 30 }]);
    assert.equal(player.source, themed.hum);
    assert.deepEqual(same, player);
    assert.ok(tired.pitch < 0.7 * rival.pitch && tired.gain < 0.7 * rival.gain);
    assert.deepEqual(hear([{}, { phase: "Shattered" }]), [player]);
  });

  test(`${whose} scrape is heard at the wall, and not in the air or outside`, () => {
    const { hear } = listen(themed);
    const scrapes = (top) => hear([top]).some(({ source }) => source === (themed.scrape ?? "noise"));
    const at = (x, phase = "Spinning") => ({ phase, position: { x, y: 0, z: 0 } });
    const heard = [at(0.3), at(0.5), at(0.5, "Flying"), at(0.87, "Outside"), at(-0.5), at(0.3)].map(scrapes);
    assert.deepEqual(heard, [false, true, false, false, true, false]);
  });
}

test("a hum that loads in the middle of a fight takes the place of the game's", () => {
  const themed = {};
  const { hear } = listen(themed);
  hear([{}]);
  Object.assign(themed, recordings(["hum"]));
  assert.deepEqual(
    hear([{}]).map(({ source }) => source),
    [themed.hum],
  );
});

test("each tier and each ending plays its own slot, and a big win can do with the win's", () => {
  const { sounds, played, hear } = listen(recordings(slots));
  for (const tier of ["Miss", "Normal", "Critical"]) {
    hear([], [{ kind: "Clashed", touched: true, point: { x: 0 }, closing: 1, sides: [{ tier }, { tier: "Miss" }] }]);
  }
  for (const size of [0, 1]) sounds.celebrate(size, 1);
  for (const ending of ["returned", "loss"]) sounds.close(ending);
  assert.deepEqual(
    played.map(({ name }) => name),
    slots.slice(2),
  );

  const older = listen(recordings(["win"]));
  older.sounds.celebrate(3, 1);
  assert.equal(older.played[0].name, "win");
});
