import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "./harness/compile.js";

const { beside, farSide, opacityAmong, over } = compile(["./games/tops/hud/placing"])();

const size = { width: 56, height: 22 };
const covers = (label, { x, y }) => Math.abs(x - label.x) < label.width / 2 && Math.abs(y - label.y) < label.height / 2;

/** Two tops that touch, in every direction and at every size. The camera's slant brings them closer up the screen. */
const pairs = [15, 40, 120].flatMap((radius) =>
  Array.from({ length: 24 }, (_, i) => {
    const [x, y] = [2 * radius * Math.cos((i * Math.PI) / 12), 1.2 * radius * Math.sin((i * Math.PI) / 12)];
    return { own: { x: 0, y: 0, radius }, other: { x, y, radius }, contact: { x: x / 2, y: y / 2 } };
  }),
);

test("a damage figure is legible against its own top, and off the contact and the other top", () => {
  for (const { own, other, contact } of pairs) {
    const label = beside(own, farSide(own, other), size);
    assert.equal(Math.abs(label.x) - size.width / 2, own.radius);
    assert.ok(!covers(label, contact) && !covers(label, other));
    assert.ok(opacityAmong(label, [other]) > 0.99);
  }
});

test("the tag keeps off its own top, and gives way to one behind it", () => {
  for (const { own, other, contact } of pairs) {
    const label = over(own, own, size);
    assert.ok(label.y + size.height / 2 <= -own.radius && !covers(label, contact));
    if (covers(label, other)) assert.equal(opacityAmong(label, [other]), 0);
    if (other.y >= 0) assert.equal(opacityAmong(label, [other]), 1);
  }
  assert.ok(pairs.some(({ own, other }) => covers(over(own, own, size), other)));
});
