// Draws three of the tops on a transparent PNG, for the foreground of the game's tile.
import { crc32, deflateSync } from "node:zlib";

const [width, height] = [1200, 1600];
const fine = 2; // samples along each side of a pixel

/** Each has a size, a place on the picture and a lean. The last is in front. */
const sitters = [
  { blade: "doughnut", seat: "#3d9bf0", size: 240, x: 290, y: 330, lean: 0.4 },
  { blade: "biscuit", seat: "#9a68f0", size: 250, x: 920, y: 350, lean: -0.45 },
  { blade: "cupcake", seat: "#f0357f", size: 390, x: 590, y: 810, lean: -0.16 },
];

/** Tips a top towards the viewer, who looks down Z, and leans it over. */
function pose([x, y, z], lean) {
  const [up, near] = [0.9 * y - 0.436 * z, 0.436 * y + 0.9 * z];
  return [x * Math.cos(lean) - up * Math.sin(lean), x * Math.sin(lean) + up * Math.cos(lean), near];
}

function shade(hex, roughness, [x, y, z]) {
  const lit = Math.max((-0.45 * x + 0.6 * y + 0.66 * z) / Math.hypot(x, y, z), 0);
  const shine = 150 * (1 - roughness) * Math.max((-0.25 * x + 0.33 * y + 0.91 * z) / Math.hypot(x, y, z), 0) ** 50;
  return [1, 3, 5].map((at) => Math.min(Number.parseInt(hex.slice(at, at + 2), 16) * (0.58 + 0.5 * lit) + shine, 255));
}

/** Fills a triangle wherever it is nearer than what is there. Each corner is [x, y, nearness, ...normal]. */
function fill({ colours, depths }, [a, b, c], paint) {
  const area = (p, q, x, y) => (q[0] - p[0]) * (y - p[1]) - (q[1] - p[1]) * (x - p[0]);
  const [xs, ys] = [0, 1].map((axis) => [a[axis], b[axis], c[axis]]);
  for (let y = Math.ceil(Math.min(...ys)); y <= Math.max(...ys); y++) {
    for (let x = Math.ceil(Math.min(...xs)); x <= Math.max(...xs); x++) {
      const shares = [area(b, c, x, y), area(c, a, x, y), area(a, b, x, y)].map((part) => part / area(a, b, ...c));
      if (!shares.every((share) => share >= 0)) continue;
      const [depth, ...normal] = [2, 3, 4, 5].map((i) => shares[0] * a[i] + shares[1] * b[i] + shares[2] * c[i]);
      const at = y * fine * width + x;
      if (depth < depths[at]) continue;
      depths[at] = depth;
      colours.set([...paint(normal), 255], 4 * at);
    }
  }
}

export function portrait(sweets) {
  const samples = fine * fine * width * height;
  const film = { colours: new Uint8Array(4 * samples), depths: new Float32Array(samples).fill(-9) };
  for (const [order, { blade, seat, size, x, y, lean }] of sitters.entries()) {
    // Each part has a width, a height and a rise, in the blade's radii.
    const parts = [
      [sweets[blade], 1, 1, 0],
      [sweets["paper-case"], 0.72, 0.55, -0.68],
      [sweets.cone, 0.36, 0.33, -1.32],
    ];
    for (const [pieces, wide, tall, rise] of parts) {
      for (const { name, colour, roughness, surfaces } of pieces) {
        const paint = (normal) => shade(name === "seat" ? seat : colour, roughness, normal);
        for (const { positions, normals, indices } of surfaces) {
          const corners = positions.map(([a, b, c], i) => {
            const [right, up, near] = pose([wide * a, tall * b + rise, wide * c], lean);
            return [fine * (x + size * right), fine * (y - size * up), near + 3 * order, ...pose(normals[i], lean)];
          });
          const ordered = indices.map((index) => corners[index]);
          for (let i = 0; i < ordered.length; i += 3) fill(film, ordered.slice(i, i + 3), paint);
        }
      }
    }
  }
  return toPNG(film.colours);
}

/** Averages the samples into rows of pixels, each row after the byte that says that it is not filtered. */
function toPNG(colours) {
  const rows = Buffer.alloc(height * (1 + 4 * width));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const sums = [0, 0, 0, 0];
      for (let sample = 0; sample < fine * fine; sample++) {
        const at = 4 * ((fine * y + Math.floor(sample / fine)) * fine * width + fine * x + (sample % fine));
        for (const part of [0, 1, 2, 3]) sums[part] += colours[at + part];
      }
      const pixel = [...sums.slice(0, 3).map((sum) => (255 * sum) / (sums[3] || 1)), sums[3] / fine ** 2];
      rows.set(pixel, y * (1 + 4 * width) + 1 + 4 * x);
    }
  }
  const header = Buffer.concat([word(width), word(height), Buffer.from([8, 6, 0, 0, 0])]); // 8-bit RGBA
  const chunks = [
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(rows, { level: 9 })),
    chunk("IEND", Buffer.alloc(0)),
  ];
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks]);
}

const word = (value) => Buffer.from(new Uint32Array([value]).buffer).reverse();

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}
