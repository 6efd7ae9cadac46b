import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "./harness/compile.js";
import { perform, rounds } from "./harness/theatre.js";

const modules = ["operator", "pose", "rim", "surface"].map((name) => `./games/tops/stage/${name}`);
const { burstPart, fighting, guardHeight, heading, Operator, Surface } = compile([
  ...modules,
  "./games/tops/strikes",
])();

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

/** Fails unless a point is on the screen, under the meters, and over the share of the height that words take at its foot. */
function assertClear(point, camera, screen, foot, where) {
  const { x, y } = point.clone().project(camera);
  assert.ok(Math.abs(x) < 0.95 && y > 2 * foot - 0.95 && y < 1 - 2 * screen.hud, `${where}: ${x}, ${y}`);
}

/** Calls `check` with each frame of each take on each screen. `sinceBlow` is in frames, and negative before the last blow. */
function eachFrame(calm, check) {
  for (const [name, drawn] of takes) {
    const [blow, { victim }] = [lastBlowOf(drawn), rounds[name].events.at(-1)];
    const winner = drawn.at(-1).frame.tops.findIndex(({ dead }) => !dead);
    for (const [shape, screen] of Object.entries(screens)) {
      for (const [i, camera] of film(drawn, { ...screen, calm }).entries()) {
        const where = `${name} on a ${shape}, frame ${i}`;
        const clear = (point, foot = 0) => assertClear(point, camera, screen, foot, where);
        check({ ...drawn[i], sinceBlow: i - blow, winner, victim, camera, clear });
      }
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

test("every top is in view from the first count, clear of the meters and the numeral", () => {
  eachFrame(false, ({ frame, act, clear }) => {
    if (act.scene === "launch") for (const middle of frame.tops.flatMap(middlesOf)) clear(middle, 0.19);
  });
});

test("tops and their flights stay in view and clear of the meters", () => {
  eachFrame(false, ({ frame, act, sinceBlow, victim, clear }) => {
    if (act.scene !== "fight" || frame.done) return;
    const followed = (top, seat) =>
      sinceBlow < 0 ? top.downFor < 1 : seat === victim && (top.phase !== "Shattered" || top.downFor < 0.1);
    for (const middle of frame.tops.filter(followed).flatMap(middlesOf)) clear(middle);
  });
});

test("the winner stays in view, and clear of the finisher's banner", () => {
  eachFrame(false, ({ frame, sinceBlow, winner, victim, clear }) => {
    if (sinceBlow >= 0 && !frame.done) clear(middlesOf(frame.tops[winner])[0], frame.tops[victim].dead ? 0.17 : 0);
  });
});

test("the last blow is seen from its side, whichever way it is struck", () => {
  const [, drawn] = takes[0];
  const blow = lastBlowOf(drawn);
  for (let angle = 0; angle < 2 * Math.PI; angle += Math.PI / 6) {
    const normal = { x: Math.cos(angle), y: Math.sin(angle), z: 0 };
    const turned = drawn.slice(blow - 30, blow + 9).map(({ frame, act }) => ({
      act,
      frame: { ...frame, pulses: frame.pulses.map((pulse) => ({ ...pulse, normal })) },
    }));
    const camera = film(turned, screens.desktop).at(-1);
    const sight = camera.getWorldDirection(camera.position.clone()).setY(0).normalize();
    assert.ok(Math.abs(sight.dot(heading(normal))) < 0.2, `at ${angle} radians`);
  }
});

test("with reduced motion the camera never moves, from the countdown to the ending, and holds every top in the fight", () => {
  const views = new Set();
  eachFrame(true, ({ frame, camera, clear }) => {
    views.add(viewOf(camera).join());
    for (const middle of frame.tops.filter(fighting).flatMap(middlesOf)) clear(middle, 0.14);
  });
  assert.equal(views.size, Object.keys(screens).length);
});

test("with reduced motion the bowl fills a phone's width", () => {
  const [camera] = film(takes[0][1].slice(0, 1), { ...screens.phone, calm: true });
  const [side, far, near] = [
    [0.6, 0],
    [0, 0.6],
    [0, -0.6],
  ].map(([x, y]) => surface.place({ x, y, z: 0 }).project(camera));
  assert.ok(side.x > 0.9 && side.x <= 1, `${side.x}`);
  assert.ok((far.y - near.y) / screens.phone.aspect > 0.85 * 2 * side.x, "it is seen from too low");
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
