// What the studio draws of a game's physics, and where.
import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "./harness/compile.js";

const modules = ["camera", "figures", "matrix", "outline", "trace"].map((name) => `./studio/physics/${name}`);
const { Camera, apply, figuresOf, outlineOf, placing, readPhysics, worldAt } = compile(modules)();

const at = (X, Y) => ({ X, Y });
const shape = (Kind, Radius, ...Points) => ({ Kind, Points, Radius, Sensor: false });
const disc = (radius) => shape("circle", radius, at(0, 0));
const body = (Handle, X, Shapes = null) => ({ Handle, Kind: "dynamic", Position: at(X, 0), Angle: X, Shapes });
const world = (parts) => ({ Gravity: at(0, -10), Scenery: null, Bodies: [], Joints: [], Contacts: [], ...parts });
const text = (version, worlds) =>
  [{ version }, ...worlds.map((world, tick) => ({ tick, world }))].map((line) => JSON.stringify(line)).join("\n");
const read = (...ticks) => readPhysics(text(1, ticks.map(world)));
const rounded = ({ X, Y }) => [X, Y].map((value) => Math.round(1000 * value) / 1000 + 0);
const tenfold = placing(at(0, 0), 0, 10);
const screen = { width: 1000, height: 500 };

test("a body moves between ticks, and never into another that takes its place or its handle", () => {
  const worlds = read(
    { Scenery: [disc(9)], Bodies: [body("0:1", 0, [disc(1)])] },
    { Bodies: [body("0:1", 4)] },
    { Bodies: [body("0:3", 50, [disc(2)])] },
    { Bodies: [body("0:3", 90, [disc(3)])] },
  );
  const seen = (tick) => worldAt(worlds, tick).Bodies.map((b) => [b.Position.X, b.Angle, b.Shapes[0].Radius]);
  assert.deepEqual([-1, 0.25, 1.5, 2.5, 3, 99].flatMap(seen), [
    [0, 0, 1],
    [1, 1, 1],
    [4, 4, 1],
    [50, 50, 2],
    [90, 90, 3],
    [90, 90, 3],
  ]);
  assert.deepEqual(worldAt(worlds, 3).Scenery, [disc(9)]);
});

test("a later version is refused", () => {
  assert.throws(() => readPhysics(text(2, [])), /of version 2, and this studio reads version 1/);
});

test("an outline has the area of its rounded shape", () => {
  const area = (points) =>
    points.reduce((sum, p, i) => sum + points.at(i - 1).X * p.Y - p.X * points.at(i - 1).Y, 0) / 2;
  const triangle = [at(0, 0), at(4, 0), at(0, 3)];
  for (const [given, want] of [
    [disc(2), 4 * Math.PI],
    [shape("capsule", 1, at(0, 0), at(3, 4)), 10 + Math.PI],
    [shape("capsule", 1, at(0, 0), at(0, 5)), 10 + Math.PI],
    [shape("polygon", 0, ...triangle), 6],
    [shape("polygon", 1, ...triangle), 6 + 12 + Math.PI],
  ]) {
    assert.ok(Math.abs(area(outlineOf(given)) / want - 1) < 0.002, JSON.stringify(given));
  }
});

test("a spoke turns with its body, and a sensor has its own ink", () => {
  const wheel = { ...body("0:1", 1, [disc(2), { ...disc(3), Sensor: true }]), Kind: "asleep", Angle: Math.PI / 2 };
  const figures = figuresOf(read({ Bodies: [wheel] })[0], tenfold, 0);
  assert.equal(
    figures.map(({ ink, kind }) => `${ink} ${kind}`).join(),
    "asleep area,asleep line,sensor area,sensor line",
  );
  assert.deepEqual(figures[1].points.flatMap(rounded), [10, 0, 10, 20]);
});

test("a chain is marked on its open side, in a mirror too, and a loop is closed", () => {
  const [ground] = read({ Scenery: [shape("chain", 0, at(0, 0), at(2, 0))] });
  assert.deepEqual(figuresOf(ground, tenfold, 0)[1].points.flatMap(rounded), [10, 0, 10, 6]);
  assert.deepEqual(figuresOf(ground, { ...tenfold, d: -10 }, 0)[1].points.flatMap(rounded), [10, 0, 10, -6]);
  const [pen] = read({ Scenery: [shape("loop", 0, at(0, 0), at(2, 0), at(0, 2))] });
  assert.deepEqual(figuresOf(pen, tenfold, 0)[0].points.flatMap(rounded), [0, 0, 20, 0, 0, 20, 0, 0]);
});

test("a contact's normal grows with its impulse, and the greatest are written out", () => {
  const contact = (Impulse) => ({ Phase: "held", Sensor: false, Point: at(1, 0), Normal: at(0, 1), Impulse });
  const figures = figuresOf(read({ Contacts: [0, 1, 2, 3, 4, 5, 6, 7, 8, 36].map(contact) })[0], tenfold, 36);
  const tips = figures.filter(({ kind }) => kind === "line").map(({ points }) => rounded(points[1]));
  assert.deepEqual([tips[0], tips[9]].flat(), [10, 10, 10, 48]);
  const labels = figures.filter(({ kind }) => kind === "label").map((label) => label.text);
  assert.deepEqual([labels.length, labels[0], labels.at(-1)], [8, "2 N·s", "36 N·s"]);
});

function cameraOn(parts) {
  const [camera, worlds] = [new Camera(), read(parts)];
  camera.study(worlds);
  return { camera, see: (point) => rounded(apply(camera.view(worlds[0], screen), point)) };
}

test("gravity points down the screen, and X to the right where it can", () => {
  for (const Gravity of [at(0, -10), at(0, 10), at(10, 0), at(-6, 8)]) {
    assert.deepEqual(cameraOn({ Gravity, Scenery: [disc(10)] }).see(Gravity), [500, 465]);
  }
  for (const Gravity of [at(0, -10), at(0, 10), at(0, 0)]) {
    assert.deepEqual(cameraOn({ Gravity, Scenery: [disc(10)] }).see(at(10, 0)), [715, 250]);
  }
  assert.deepEqual(cameraOn({}).see(at(0, 0)), [500, 250]);
});

test("the camera follows what moves, zooms about a point, pans, and fits again", () => {
  const { camera, see } = cameraOn({ Scenery: [disc(100)], Bodies: [body("0:1", 30, [disc(1)])] });
  camera.fit("moving");
  assert.deepEqual(see(at(30, 0)), [500, 250]);
  camera.zoom(2, at(400, 250));
  camera.pan(at(5, 7));
  assert.deepEqual(see(at(30, 0)), [605, 257]);
  camera.fit("scene");
  assert.deepEqual(see(at(0, 100)), [500, 35]);
});
