import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "./harness/compile.js";
import { perform, rounds } from "./harness/theatre.js";

const modules = ["operator", "pose", "rim", "surface"].map((name) => `./games/tops/stage/${name}`);
const { burstPart, guardHeight, Operator, Surface } = compile(modules)();

const surface = new Surface(0.6);
/** The picture's shape, and the share of it under the meters. */
const screens = {
  desktop: { aspect: 1200 / 605, hud: 0.15, calm: false },
  phone: { aspect: 390 / 670, hud: 0.16, calm: false },
  smallPhone: { aspect: 320 / 410, hud: 0.25, calm: false },
};
const takes = Object.entries(rounds).map(([name, round]) => [name, perform(round)]);

/** Returns the camera of each frame. */
function film(drawn, screen) {
  const operator = new Operator(surface);
  return drawn.map(({ frame, act }) => {
    operator.film(frame, act, screen, 1 / 60);
    return operator.camera.clone();
  });
}

const viewOf = (camera) => [...camera.matrixWorld.elements, ...camera.projectionMatrix.elements];
const lastBlowOf = (drawn) =>
  drawn.findIndex(({ frame }) => frame.pulses.some(({ kind, closes }) => closes && kind !== "Charged"));

/** Returns where a top, or each of its parts, is drawn. */
function middlesOf({ phase, position, parts, downFor }) {
  if (phase === "Shattered") return parts.map((place, part) => burstPart(part, place, downFor, 0.06, surface).position);
  return [surface.place({ ...position, z: position.z + 0.05 })];
}

/** Fails unless every top in the fight, and every finisher's flight, is on the screen and under the meters. */
function assertInView(name, drawn, screen) {
  const blow = lastBlowOf(drawn);
  const victim = rounds[name].events.at(-1).victim;
  for (const [i, camera] of film(drawn, screen).entries()) {
    const { frame, act } = drawn[i];
    if (act.scene !== "fight" || frame.done) continue;
    const shown = frame.tops.filter((top, seat) => (i < blow ? top.downFor < 1 : seat === victim));
    for (const middle of shown.flatMap(middlesOf)) {
      const { x, y } = middle.project(camera);
      assert.ok(Math.abs(x) < 0.95 && y > -0.95 && y < 1 - 2 * screen.hud, `${name}, tick ${frame.tick}: ${x}, ${y}`);
    }
  }
}

test("up to its contact, the last blow is filmed as if it were any other", () => {
  for (const [name, drawn] of takes) {
    const blow = lastBlowOf(drawn);
    const harmless = drawn.map(({ frame, act }, i) => {
      const disarm = (pulse) =>
        pulse.kind === "Charged" || i >= blow ? { ...pulse, kills: false, closes: false, finisher: "Spin" } : pulse;
      return { act, frame: { ...frame, pulses: frame.pulses.map(disarm) } };
    });
    const warned = drawn.slice(0, blow).some(({ frame }) => frame.pulses.some(({ closes }) => closes));
    assert.ok(warned, `${name} has no charge that could give its ending away`);
    const [real, other] = [drawn, harmless].map((each) => film(each, screens.desktop).map(viewOf));
    assert.deepEqual(real.slice(0, blow), other.slice(0, blow), name);
    assert.notDeepEqual(real[blow], other[blow], name);
  }
});

test("the camera closes in on the last blow while the slow motion lasts", () => {
  for (const [name, drawn] of takes) {
    for (const screen of Object.values(screens)) {
      const [blow, cameras] = [lastBlowOf(drawn), film(drawn, screen)];
      const contact = surface.place(drawn[blow].frame.pulses.find(({ closes }) => closes).point);
      const [before, ...after] = cameras.slice(blow - 1, blow + 12).map(({ position }) => position.distanceTo(contact));
      assert.ok(drawn[blow + 12].frame.granted < 0.7 / 60);
      assert.ok(Math.min(...after) < 0.85 * before, `${name}: ${before} m, then ${after}`);
    }
  }
});

test("tops, flights and a Burst's parts stay in view and clear of the meters", () => {
  for (const [name, drawn] of takes) {
    for (const screen of Object.values(screens)) assertInView(name, drawn, screen);
  }
});

test("with reduced motion the camera never moves, from the countdown to the ending, and misses nothing", () => {
  for (const [name, drawn] of takes) {
    for (const screen of Object.values(screens).map((each) => ({ ...each, calm: true }))) {
      assert.equal(new Set(film(drawn, screen).map((camera) => viewOf(camera).join())).size, 1, name);
      assertInView(name, drawn, screen);
    }
  }
});

test("each ending has a shot of its own", () => {
  const [, drawn] = takes[0];
  const places = ["loss", "returned", "win", "bigWin"].map((ending) => {
    const ended = drawn.map(({ frame, act }) => ({ frame, act: { ...act, ending: act.ending && ending } }));
    return film(ended, screens.desktop).at(-1).position;
  });
  for (const [i, place] of places.entries()) {
    for (const other of places.slice(0, i)) assert.ok(place.distanceTo(other) > 0.25);
  }
});

test("a win's camera looks over the guard, wherever the winner is", () => {
  const { frame, act } = takes[0][1].at(-1);
  for (const y of [-0.42, -0.2, 0, 0.42]) {
    const winner = { ...frame.tops[0], position: { x: 0, y, z: 0 } };
    const held = Array(200).fill({ frame: { ...frame, tops: [winner] }, act: { ...act, ending: "win" } });
    const eye = film(held, screens.desktop).at(-1).position;
    for (let along = 0; along <= 1; along += 0.01) {
      const sight = middlesOf(winner)[0].lerp(eye, along);
      assert.ok(Math.hypot(sight.x, sight.z) < surface.radius || sight.y > guardHeight, `at y = ${y}`);
    }
  }
});
