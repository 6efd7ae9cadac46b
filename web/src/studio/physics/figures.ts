// Turns a world into lines on a screen. Marks are sized in CSS pixels, so that they can be read at any zoom.

import { apply, compose, type Matrix, origin, type Point, placing, towards } from "./matrix";
import { leftOf, outlineOf } from "./outline";
import type { Body, Contact, Joint, Shape, World } from "./trace";

export type Ink = Body["Kind"] | Contact["Phase"] | "sensor" | "joint";

export type Figure = { ink: Ink } & (
  | { kind: "area" | "line"; points: Point[] }
  | { kind: "dot" | "ring"; at: Point }
  | { kind: "label"; at: Point; text: string; side: "left" | "right" }
);

const chainMark = { length: 6, spacing: 28, mostToALink: 400 };
const normalLength = { least: 10, most: 48 };
/** More impulses than this could not be read, and only the greatest are written out. */
const mostLabels = 8;

/** `greatestImpulse` is the take's, and gets the longest normal. Later figures go on top. */
export function figuresOf(world: World, view: Matrix, greatestImpulse: number): Figure[] {
  const labelled = world.Contacts.filter(({ Impulse }) => Impulse > 0)
    .sort((a, b) => b.Impulse - a.Impulse)
    .slice(0, mostLabels);
  return [
    ...world.Scenery.flatMap((shape) => shapeFigures(shape, "static", view)),
    ...world.Bodies.flatMap((body) => bodyFigures(body, view)),
    ...world.Joints.flatMap((joint) => jointFigures(joint, view)),
    ...world.Contacts.flatMap((contact) => contactFigures(contact, view, greatestImpulse, labelled.includes(contact))),
  ];
}

function bodyFigures({ Kind, Position, Angle, Shapes }: Body, view: Matrix): Figure[] {
  const map = compose(view, placing(Position, Angle));
  if (Shapes.length === 0) return [{ kind: "dot", ink: Kind, at: apply(map, origin) }];
  return Shapes.flatMap((shape) => [
    ...shapeFigures(shape, Kind, map),
    ...(shape.Kind === "circle" ? [spokeOf(shape, Kind, map)] : []),
  ]);
}

function shapeFigures(shape: Shape, bodyInk: Ink, map: Matrix): Figure[] {
  const ink = shape.Sensor ? "sensor" : bodyInk;
  if (shape.Kind !== "chain" && shape.Kind !== "loop") {
    return [{ kind: "area", ink, points: outlineOf(shape).map((point) => apply(map, point)) }];
  }
  const points = shape.Kind === "loop" ? [...shape.Points, ...shape.Points.slice(0, 1)] : shape.Points;
  const marks = points.slice(1).flatMap((to, i) => openSideMarks(points[i] ?? to, to, map));
  return [points.map((point) => apply(map, point)), ...marks].map((line) => ({ kind: "line", ink, points: line }));
}

function spokeOf({ Points: [centre = origin], Radius, Sensor }: Shape, ink: Ink, map: Matrix): Figure {
  const points = [centre, { X: centre.X + Radius, Y: centre.Y }].map((point) => apply(map, point));
  return { kind: "line", ink: Sensor ? "sensor" : ink, points };
}

/** Returns short lines that stand out from a link, on the side that things collide with. */
function openSideMarks(from: Point, to: Point, map: Matrix): Point[][] {
  const [start, end, open] = [apply(map, from), apply(map, to), turn(map, leftOf(from, to))];
  const along = { X: end.X - start.X, Y: end.Y - start.Y };
  const length = Math.hypot(along.X, along.Y);
  const count = Math.min(Math.ceil(length / chainMark.spacing), chainMark.mostToALink);
  return Array.from({ length: count }, (_, i) => {
    const foot = towards(start, along, (length * (i + 0.5)) / count);
    return [foot, towards(foot, open, chainMark.length)];
  });
}

function jointFigures({ AnchorA, AnchorB }: Joint, view: Matrix): Figure[] {
  const [a, b] = [apply(view, AnchorA), apply(view, AnchorB)];
  return [
    { kind: "line", ink: "joint", points: [a, b] },
    { kind: "ring", ink: "joint", at: a },
    { kind: "dot", ink: "joint", at: b },
  ];
}

function contactFigures(contact: Contact, view: Matrix, greatestImpulse: number, labelled: boolean): Figure[] {
  const { Phase: ink, Impulse } = contact;
  const at = apply(view, contact.Point);
  if (contact.Sensor) return [{ kind: "ring", ink, at }];
  // By its square root, so that a body's weight still shows beside a crash.
  const strength = Impulse > 0 ? Math.sqrt(Impulse / greatestImpulse) : 0;
  const length = normalLength.least + strength * (normalLength.most - normalLength.least);
  const tip = towards(at, turn(view, contact.Normal), length);
  const figures: Figure[] = [
    { kind: "line", ink, points: [at, tip] },
    { kind: "dot", ink, at },
  ];
  const text = `${Number(Impulse.toPrecision(2))} N·s`;
  if (labelled) figures.push({ kind: "label", ink, at: tip, text, side: tip.X < at.X - 1 ? "left" : "right" });
  return figures;
}

function turn(map: Matrix, direction: Point): Point {
  return apply({ ...map, e: 0, f: 0 }, direction);
}
