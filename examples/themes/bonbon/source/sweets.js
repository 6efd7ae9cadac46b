// The models. Y is up, and sizes do not matter, since the game fits each to its place.
import { surface } from "./glb.js";

const { PI, sin, cos, abs } = Math;
const turn = 2 * PI;

/** The game gives this material the colour of the top's seat. */
const icing = { name: "seat", colour: "#ff4f8b", roughness: 0.4 };
const cream = { name: "cream", colour: "#f4e9d8", roughness: 0.55 };
const pastry = { name: "pastry", colour: "#dc9a48", roughness: 0.75 };
const chocolate = { name: "chocolate", colour: "#5c2f1c", roughness: 0.4 };
const cherry = { name: "cherry", colour: "#d4102e", roughness: 0.2 };
const lemon = { name: "lemon", colour: "#ffdf52", roughness: 0.5 };
const mint = { name: "mint", colour: "#55c2a6", roughness: 0.6 };

const piece = (material, ...surfaces) => ({ ...material, surfaces });
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const polar = (radius, angle, y) => [radius * sin(angle), y, radius * cos(angle)];

/** Turns `profile(v, angle)`, a [radius, height], about Y. It goes outwards below, and inwards above. */
function lathe(columns, rows, profile) {
  return surface(columns, rows, (u, v) => {
    const [radius, y] = profile(v, turn * u);
    return polar(radius, turn * u, y);
  });
}

/** A ball at [x, y, z], which may be drawn out along a heading. */
function ball([x, y, z], radius, { length = 1, heading = 0, detail = 6 } = {}) {
  return surface(detail + 2, detail, (u, v) => {
    const [a, b, c] = polar(radius * sin(PI * v), turn * u, -radius * cos(PI * v));
    return [x + length * a * cos(heading) + c * sin(heading), y + b, z - length * a * sin(heading) + c * cos(heading)];
  });
}

/** Scatters sprinkles of three colours, by the golden angle. `place(share, angle)` returns where each lies. */
function sprinkles(count, place) {
  return [cream, lemon, chocolate].map((material, first) => {
    const one = (i) => ball(place(i / count, 2.39996 * i), 0.034, { length: 2.6, heading: 1.7 * i, detail: 4 });
    return piece(material, ...times(count / 3, (i) => one(3 * i + first)));
  });
}

/** A rounded slab's profile, of radius 1 and from height -1 to 1. */
const slab = (v) => [abs(sin(PI * v)) ** 0.45, -cos(PI * v)];

function biscuit() {
  const star = (angle) => 0.62 + 0.38 * (0.5 + 0.5 * cos(5 * angle)) ** 1.5;
  const layer = (scale, y, thickness) =>
    lathe(70, 10, (v, angle) => [scale * star(angle) * slab(v)[0], y + thickness * slab(v)[1]]);
  return [
    piece(pastry, layer(1, 0, 0.15)),
    piece(icing, layer(0.88, 0.14, 0.11)),
    piece(cream, ...times(5, (i) => ball(polar(0.62, (turn * i) / 5, 0.25), 0.085))),
    piece(cherry, ball([0, 0.32, 0], 0.2, { detail: 10 })),
  ];
}

function peppermint() {
  const stripe = (i) =>
    surface(5, 18, (u, v) => {
      const radius = abs(sin(PI * v)) ** 0.8;
      return polar(radius, (turn * (i + u)) / 10 + 1.5 * radius, -0.34 * cos(PI * v));
    });
  return [piece(icing, ...times(5, (i) => stripe(2 * i))), piece(cream, ...times(5, (i) => stripe(2 * i + 1)))];
}

function doughnut() {
  const ring = (around, thickness) => [0.63 + thickness * cos(around), 0.9 * thickness * sin(around)];
  const iced = (v, angle) => {
    const drip = 0.1 + 0.22 * sin(7 * angle) * (0.7 + 0.3 * sin(3 * angle));
    return ring(drip + (1.1 * PI - drip) * v, 0.385);
  };
  const onTop = (share, angle) => {
    const [radius, y] = ring(0.55 + 1.9 * share, 0.39);
    return polar(radius, angle, y);
  };
  const dough = lathe(36, 14, (v) => ring(turn * v, 0.37));
  return [piece(pastry, dough), piece(icing, lathe(70, 9, iced)), ...sprinkles(42, onTop)];
}

function cupcake() {
  const whirl = (v, angle) => {
    const piped = 1 + 0.06 * cos(8 * angle + 16 * v) + 0.1 * sin(19 * v);
    return [0.84 * (1 - v ** 1.25) * piped, 0.05 + 0.75 * v];
  };
  const cake = lathe(36, 10, (v) => [slab(v)[0], 0.19 * slab(v)[1]]);
  return [
    piece(chocolate, cake),
    piece(icing, lathe(48, 22, whirl)),
    piece(cream, ...times(12, (i) => ball(polar(0.88, (turn * i) / 12, 0.16), 0.09))),
    piece(cherry, ball([0, 0.88, 0], 0.19, { detail: 10 })),
  ];
}

function paperCase() {
  const pleats = lathe(64, 1, (v, angle) => [(0.62 + 0.38 * v) * (1 + 0.05 * cos(16 * angle)), v]);
  const [base, lid] = [lathe(16, 1, (v) => [0.6 * v, 0]), lathe(16, 1, (v) => [0.96 * (1 - v), 0.97])];
  return [piece(cream, pleats, base), piece(chocolate, lid)];
}

function cone() {
  const waffle = (v, angle) => [v * (1 + 0.07 * cos(5 * angle + 16 * v) * cos(5 * angle - 16 * v)), 2 * v];
  const lid = lathe(16, 1, (v) => [1 - v, 1.99]);
  return [piece(pastry, lathe(40, 20, waffle), lid)];
}

/** A mint tart with a spiral of cream. The game lays it over its own curve, so only the widths matter. */
function tart() {
  const dish = (radius) => 0.26 * radius ** 2;
  const filling = lathe(64, 14, (v) => [0.9 * (1 - v), dish(0.9 * (1 - v))]);
  const crust = (v, angle) => {
    const [around, flute] = [PI * (1.3 * v - 0.15), cos(36 * angle)];
    const radius = 0.935 + (0.062 + 0.008 * flute) * cos(around);
    return [radius, dish(0.89) + (0.035 + 0.012 * flute) * sin(around)];
  };
  const swirl = (arm) =>
    surface(70, 2, (u, v) => {
      const radius = 0.02 + 0.85 * u + (0.5 - v) * 0.075 * sin(PI * (0.05 + 0.93 * u) ** 1.3);
      return polar(radius, (turn * arm) / 3 + 6.5 * u, dish(radius) + 0.005 + 0.004 * sin(PI * v));
    });
  const berry = (i) => ball(polar(0.935, (turn * i) / 12, dish(0.89) + 0.05), 0.036, { detail: 8 });
  return [
    piece(mint, filling),
    piece({ ...cream, colour: "#cfe8cf" }, ...times(3, swirl)),
    piece(pastry, lathe(216, 7, crust)),
    piece(cherry, ...times(12, berry)),
  ];
}

/** A launcher: a whisk that turns, under a handle with a candy stick for its cord. It points along Z. */
function whisk() {
  const rod = (x, y, from, to, radius) =>
    ball([x, y, (from + to) / 2], radius, { length: (to - from) / (2 * radius), heading: PI / 2, detail: 10 });
  const wire = (i) =>
    surface(5, 12, (u, v) =>
      polar(0.08 + 0.42 * sin(PI * v ** 0.7) + 0.035 * cos(turn * u), (turn * i) / 6 - 0.09 * sin(turn * u), 0.9 * v),
    );
  return [
    piece({ ...cream, name: "rotor" }, ...times(6, wire)),
    piece(
      icing,
      lathe(24, 10, (v) => [0.6 * slab(v)[0], 1.1 + 0.25 * slab(v)[1]]),
    ),
    piece(chocolate, rod(0, 1.15, -2.1, -0.2, 0.22)),
    piece({ ...lemon, name: "cord" }, rod(0.5, 1.1, -1, 2.5, 0.09), ball([0.5, 1.1, -1.1], 0.24)),
  ];
}

export const sweets = {
  biscuit: biscuit(),
  peppermint: peppermint(),
  doughnut: doughnut(),
  cupcake: cupcake(),
  "paper-case": paperCase(),
  cone: cone(),
  tart: tart(),
  whisk: whisk(),
};
