// A theme's models must not change where tops are seen to touch, or where the bowl is seen to end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "./harness/compile.js";

const modules = ["props/fit", "props/model", "surface"].map((path) => `./games/tops/stage/${path}`);
const { drape, fitLauncher, fitPart, join, lip, lipRelief, piecesOf, relief, scaleTo, Surface, ...three } = compile([
  ...modules,
  "three",
])();

function modelOf(geometry, { scale = [1, 1, 1], position = [0, 0, 0] } = {}) {
  const mesh = new three.Mesh(geometry);
  mesh.scale.set(...scale);
  mesh.position.set(...position);
  return join(piecesOf(new three.Group().add(mesh))).geometry;
}

function cornersOf(geometry) {
  const at = geometry.getAttribute("position");
  return Array.from({ length: at.count }, (_, i) => ({ reach: Math.hypot(at.getX(i), at.getZ(i)), y: at.getY(i) }));
}

const near = (got, want, margin = 1e-4) => assert.ok(Math.abs(got - want) <= margin, `${got} is not ${want}`);

test("a blade of any size, place or height reaches exactly one top radius, at the height of contact", () => {
  for (const scale of [0.001, 250]) {
    const spire = new three.ConeGeometry(1, 9, 12);
    const blade = modelOf(spire, { scale: [scale, scale, -scale], position: [7 * scale, 3 * scale, 0] });
    fitPart(blade, 0);
    const corners = cornersOf(blade);
    const widest = corners.reduce((a, b) => (b.reach > a.reach ? b : a));
    near(widest.reach, 1);
    near(widest.y, 0);
    near(Math.max(...corners.map(({ y }) => y)), 1.1);
  }
});

test("a three-pointed blade spins about its own axis, and not about the middle of its box", () => {
  const blade = modelOf(new three.CylinderGeometry(2, 2, 0.1, 3, 1, true));
  fitPart(blade, 0);
  for (const { reach } of cornersOf(blade)) near(reach, 1);
});

test("a bit ends at the floor, and is narrower than any blade", () => {
  const bit = modelOf(new three.BoxGeometry(40, 2, 40), { position: [0, 5, 0] });
  fitPart(bit, 2);
  near(Math.min(...cornersOf(bit).map(({ y }) => y)), -0.28);
  near(Math.max(...cornersOf(bit).map(({ reach }) => reach)), 0.3);
});

test("a bowl of any shape is laid on the simulation's surface, up to its rim", () => {
  const surface = new Surface(0.6);
  const shapes = [
    new three.SphereGeometry(30, 24, 24),
    new three.TorusKnotGeometry(),
    new three.ConeGeometry(1, 5, 9, 9),
  ];
  for (const shape of shapes) {
    const bowl = modelOf(shape);
    scaleTo([bowl], surface.radius + lip.width);
    drape(bowl, surface);
    const corners = cornersOf(bowl);
    near(Math.max(...corners.map(({ reach }) => reach)), 0.68);
    for (const { reach, y } of corners) {
      near(y, surface.height(reach), reach <= surface.radius ? relief : relief + lip.height + lipRelief);
    }
  }
});

test("a model with no width, or with numbers that are none, is refused", () => {
  assert.throws(() => fitPart(modelOf(new three.BoxGeometry(0, 1, 0)), 0), /no width/);
  assert.throws(() => modelOf(new three.BoxGeometry(Number.NaN, 1, 1)), /damaged/);
});

test("a launcher of any size stands on its top, and its materials' names sort its pieces", () => {
  const piece = (name, geometry) => new three.Mesh(geometry, new three.MeshBasicMaterial({ name }));
  const scene = new three.Group().add(
    piece("Seat rotor", new three.BoxGeometry(10, 10, 10).translate(0, 25, 0)),
    piece("handle", new three.BoxGeometry(0, 10, 100).translate(0, 35, -50)),
  );
  const { body, rotor, cord } = fitLauncher(piecesOf(scene));
  near(Math.max(...cornersOf(body.geometry).map(({ reach }) => reach)), 2.6);
  near(Math.min(...cornersOf(rotor.geometry).map(({ y }) => y)), 0);
  for (const { reach } of cornersOf(rotor.geometry)) near(reach, 0.13 * Math.SQRT2);
  assert.equal(cord, undefined);
  assert.throws(() => fitLauncher([]), /no width/);
});
