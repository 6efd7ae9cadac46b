// How a top stands, takes a blow and comes apart, and how the house lights follow.
import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "./harness/compile.js";

const modules = ["top", "marks", "parts", "livery", "surface", "flare", "effects", "../strikes", "../theme"];
const { TopView, Marks, buildParts, Livery, Surface, Flare, Effects, forceOn, wearTheme, Color, Vector3 } = compile([
  ...modules.map((path) => `./games/tops/stage/${path}`),
  "three",
])();

const [radius, frameSeconds] = [0.06, 1 / 60];
const surface = new Surface(0.6);
const marks = new Marks(surface, 0);
const parts = buildParts("Balance");
const point = (x = 0, y = 0, z = 0) => ({ x, y, z });
const resting = { phase: "Spinning", position: point(), velocity: point(), rpm: 100, startRPM: 100, downFor: 0 };

function stand() {
  return new TopView(0, parts, new Livery(new Color()), radius, surface, marks);
}

/** Draws a top for some frames, as `stateAt` has it by the second, and returns its pose in each. */
function film(view, frames, stateAt) {
  return Array.from({ length: frames }, (_, i) => {
    view.draw({ ...resting, ...stateAt(i * frameSeconds) }, frameSeconds, 1);
    const places = view.parts.map(({ position }) => position.clone());
    return { places, tip: view.tip.clone(), axis: new Vector3(0, 1, 0).applyQuaternion(view.parts[0].quaternion) };
  });
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const meanTilt = (poses) => mean(poses.map(({ axis }) => Math.acos(axis.y)));
const clash = (at, normal) => ({ kind: "Clashed", point: at, normal, touched: true, kills: false });

test("a top wobbles more as its power drains, and precesses faster, the way that it spins", () => {
  const [full, half, spent] = [100, 50, 5].map((rpm) => film(stand(), 120, () => ({ rpm })));
  assert.ok(meanTilt(full) < 0.05 && 2 * meanTilt(full) < meanTilt(half) && 2 * meanTilt(half) < meanTilt(spent));
  const turned = ([first, second]) =>
    first.axis.clone().setY(0).normalize().cross(second.axis.clone().setY(0).normalize()).y;
  assert.ok(turned(full) > 0 && turned(spent) > 1.5 * turned(full));
});

test("a top leans into a turn, and further into a tighter one", () => {
  const inward = (rate) => {
    const poses = film(stand(), 240, (time) => ({ velocity: point(Math.cos(rate * time), Math.sin(rate * time)) }));
    const turn = (i) => rate * i * frameSeconds;
    return mean(poses.map(({ axis }, i) => -axis.x * Math.sin(turn(i)) - axis.z * Math.cos(turn(i))));
  };
  assert.ok(inward(2) > 0.04 && inward(4) > 1.4 * inward(2), `${inward(2)}, ${inward(4)}`);
});

test("however a top tilts, its blade stays over its place and its tip on the floor", () => {
  for (const downFor of [0, 0.5, 2]) {
    const state = { position: point(0.3, -0.3), rpm: 3, downFor, phase: downFor ? "Toppled" : "Spinning" };
    for (const { places, tip } of film(stand(), 60, () => state)) {
      assert.ok(Math.hypot(places[0].x - 0.3, places[0].z - 0.3) < 1e-9);
      assert.ok(Math.abs(surface.clearance(tip)) < 1e-3);
    }
  }
});

test("anywhere in the bowl, two rims meet on the frames of a hit, though the pair has already parted", () => {
  for (let i = 0; i < 40; i++) {
    const [at, normal] = [
      point(0.011 * i * Math.cos(i), 0.011 * i * Math.sin(i)),
      point(Math.cos(2.4 * i), Math.sin(2.4 * i)),
    ];
    const placeOf = (side, time) => {
      const reach = side * (radius + 0.015 + time);
      return point(at.x + reach * normal.x, at.y + reach * normal.y);
    };
    const [one, other] = [-1, 1].map((side) => {
      const view = stand();
      view.strike(clash(at, normal), side, (i % 5) / 4);
      return film(view, 12, (time) => ({ position: placeOf(side, time), rpm: 2.5 * i }));
    });
    for (const frame of [0, 1]) {
      const gap = one[frame].places[0].distanceTo(other[frame].places[0]) - 2 * radius;
      assert.ok(gap > -0.015 && gap < 0.002, `case ${i}, frame ${frame}: a gap of ${gap} m`);
    }
    assert.ok(Math.abs(other[11].places[0].x - placeOf(1, 11 * frameSeconds).x) < 1e-9, "it lets go");
  }
});

test("a blow tilts a top away and lifts it, by the damage, and it recovers", () => {
  const [light, heavy] = [150, 600].map((damage) => {
    const pulse = {
      ...clash(point(-radius), point(1)),
      sides: [
        { top: 0, damage: 0 },
        { top: 0, damage },
      ],
    };
    const view = stand();
    view.strike(pulse, 1, forceOn(pulse, 1, [{ startRPM: 5000 }]));
    const poses = film(view, 90, () => ({}));
    assert.ok(meanTilt(poses.slice(-10)) < 0.05);
    return { away: poses[7].axis.x, lift: surface.clearance(poses[7].tip) };
  });
  assert.ok(light.away > 0.05 && heavy.away > 2.5 * light.away, `${light.away}, ${heavy.away}`);
  assert.ok(heavy.lift > 0.01 && light.lift < 0.003);
});

test("a burst opens the stack at once, blade over ratchet over bit, and the parts come to lie on the floor", () => {
  const flight = (time) => point(0, 0, Math.max(4.8 * time * (0.5 - time), 0));
  const poses = film(stand(), 90, (downFor) => ({ phase: "Shattered", downFor, position: flight(downFor), parts: [] }));
  const [blade, ratchet, bit] = poses[3].places;
  assert.ok(blade.y - ratchet.y > radius && ratchet.y - bit.y > radius);
  assert.ok(poses.at(-1).places.every((place) => surface.clearance(place) < radius / 3));
});

test("a tip marks the floor but not the air, the marks are bounded, and a reset clears them", () => {
  marks.reset();
  const laid = () => marks.geometry.drawRange.count;
  const circle = (z) => (time) => ({ position: point(0.4 * Math.cos(4 * time), 0.4 * Math.sin(4 * time), z) });
  film(stand(), 60, circle(0.1));
  assert.equal(laid(), 0);
  film(stand(), 60, circle(0));
  assert.ok(laid() > 0);
  for (let i = 0; i < 7000; i++) marks.scorch(new Vector3(), new Vector3(1, 0, 0), new Color(), 1);
  assert.equal(laid(), marks.geometry.index.count);
  marks.reset();
  assert.equal(laid(), 0);
});

test("a hit's sparks leave along the tangent, more for more damage, and with no flash over the rims", () => {
  wearTheme({ colours: {} });
  const [light, heavy] = [0.2, 1].map((force) => {
    const emitted = [];
    const particles = { emit: (at, velocity, { size }) => emitted.push({ at, velocity, size }) };
    const effects = new Effects(particles, { marks, ripple() {} }, { surge() {} });
    effects.contact("Critical", [force, force], new Vector3(), new Vector3(1, 0, 0), new Vector3(0, 1, 0));
    return emitted;
  });
  assert.ok(heavy.length > 1.5 * light.length);
  assert.ok([1, -1].every((way) => light.some(({ velocity }) => way * velocity.z > 0)));
  for (const { at, velocity, size } of [...light, ...heavy]) {
    assert.ok(Math.abs(velocity.x) <= 0.5 * Math.abs(velocity.z));
    assert.ok(size < radius / 4 && Math.abs(at.x) <= 0.5 * Math.abs(at.z));
  }
});

test("however often the house lights are raised, they flash at most three times a second", () => {
  for (let every = 1; every < 40; every++) {
    const flare = new Flare();
    const flashes = [];
    let dimming = true;
    for (let frame = 0; frame < 600; frame++) {
      const before = flare.level;
      if (frame % every === 0) flare.raise(0.3 + ((7 * frame) % 11) / 10);
      flare.advance(frameSeconds);
      if (dimming && flare.level > before) flashes.push(frame);
      if (flare.level !== before) dimming = flare.level < before;
    }
    assert.ok(flashes.length > 0);
    assert.ok(
      flashes.slice(3).every((frame, i) => frame - flashes[i] > 60),
      `raised every ${every} frames`,
    );
  }
});
