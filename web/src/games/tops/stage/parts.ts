import {
  type BufferGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  Float32BufferAttribute,
  OctahedronGeometry,
  Shape,
  SphereGeometry,
  Vector2,
} from "three";
import { BufferGeometryUtils } from "three/addons";
import type { Archetype } from "../frame.gen";
import { blades, type Lobed, outline } from "../outline";
import { type Finish, swatchOf } from "./livery";
import type { Model } from "./props/model";
import { around, hoop, pairs, turned } from "./shapes";

// Sizes here are in top radii. Each part is built around its own middle, so that it tumbles well on its own.

/** The height of each part's middle above the tip: the blade, the ratchet and the bit. */
export const partHeights = [0.98, 0.66, 0.28] as const;
export const partRadii = [1, 0.6, 0.3] as const;

type Pieces = Partial<Record<Finish, BufferGeometry[]>>;

function extrude(points: [number, number][], thickness: number): BufferGeometry {
  const bevel = { bevelSize: 0.035, bevelThickness: 0.04, bevelOffset: -0.035, bevelSegments: 1 };
  const shape = new Shape(points.map((point) => new Vector2(...point)));
  const solid = new ExtrudeGeometry(shape, { depth: thickness, ...bevel }).translate(0, 0, -thickness / 2);
  return BufferGeometryUtils.toCreasedNormals(solid, 0.45); // curves are smooth, and edges sharp
}

function plate(shape: Lobed, scale: number, thickness: number, height: number): BufferGeometry {
  return crowned(extrude(outline(shape, scale), thickness).rotateX(-Math.PI / 2)).translate(0, height, 0);
}

/** Has a flat face take the light as a curved one does: a gleam crosses it, where all of it would flash at once. */
function crowned(piece: BufferGeometry): BufferGeometry {
  const [corners, normals] = [piece.getAttribute("position"), piece.getAttribute("normal")];
  for (let i = 0; i < corners.count; i++) {
    const bend = 0.45 * Math.abs(normals.getY(i));
    normals.setX(i, normals.getX(i) + bend * corners.getX(i));
    normals.setZ(i, normals.getZ(i) + bend * corners.getZ(i));
  }
  piece.normalizeNormals();
  return piece;
}

/** What a blade shows once it is off its ratchet: its seat's colour, and the socket. */
function underside(archetype: Archetype): Pieces {
  if (archetype === "Stamina") return {}; // it is open
  const height = archetype === "Defense" ? -0.19 : -0.1;
  return { enamel: [plate(blades[archetype], 0.8, 0, height)], carbon: [drum(0.34, 0.3, 0.1, height - 0.04, 6)] };
}

function drum(top: number, bottom: number, length: number, height: number, sides = 24): BufferGeometry {
  return new CylinderGeometry(top, bottom, length, sides).translate(0, height, 0);
}

function ball(radius: number): BufferGeometry {
  return new SphereGeometry(radius, 16, 10);
}

/** Bends a piece up, by `rise` at one radius from the axis. */
function dished(piece: BufferGeometry, rise: number): BufferGeometry {
  const corners = piece.getAttribute("position");
  for (let i = 0; i < corners.count; i++) {
    corners.setY(i, corners.getY(i) + rise * (corners.getX(i) ** 2 + corners.getZ(i) ** 2));
  }
  return piece;
}

/** A fin that stands on a spoke, from pairs of a radius and a height. */
function fin(thickness: number, ...profile: number[]): BufferGeometry {
  return extrude(
    pairs(profile).map(({ x, y }) => [x, y]),
    thickness,
  );
}

/** Spinning blurs an outline, so the blades differ in profile too. */
const bladePieces: Record<Archetype, () => Pieces> = {
  // Three scythes under upswept claws: a crown.
  Attack: () => ({
    steel: [plate(blades.Attack, 1, 0.12, -0.02), hoop(0.22, 0.04, 0.3)],
    carbon: [plate(blades.Attack, 0.88, 0.02, 0.08), drum(0.25, 0.33, 0.18, 0.2, 6)],
    enamel: [dished(plate(blades.Attack, 0.84, 0.05, 0.1), 0.42)],
    ivory: [dished(plate(blades.Attack, 0.5, 0.02, 0.165), 0.42)],
    glow: [drum(0.1, 0.18, 0.1, 0.34, 3)],
  }),
  // A star that rises to a crystal spire.
  Balance: () => ({
    steel: [plate(blades.Balance, 1, 0.1, -0.02), hoop(0.25, 0.05, 0.4)],
    carbon: [plate(blades.Balance, 0.88, 0.02, 0.06), drum(0.24, 0.36, 0.26, 0.27, 8)],
    enamel: [plate(blades.Balance, 0.82, 0.06, 0.12)],
    ivory: around(4, fin(0.02, 0.2, 0.1, 0.78, 0.1, 0.24, 0.46)),
    glow: [new OctahedronGeometry(0.19).scale(1, 2.6, 1).translate(0, 0.62, 0)],
  }),
  // An open flywheel on a long stem.
  Stamina: () => ({
    steel: [
      turned([0.84, -0.07, 0.97, -0.07, 1, -0.03, 1, 0.03, 0.95, 0.07, 0.84, 0.07]),
      drum(0.04, 0.07, 0.8, 0.6, 10),
      ...around(2, drum(0.04, 0.06, 0.6, 0.48, 8).rotateZ(-Math.PI / 2)),
    ],
    enamel: [
      turned([0.72, -0.05, 0.88, -0.05, 0.88, 0.1, 0.78, 0.12, 0.72, 0.04, 0.72, -0.05]),
      turned([0.1, -0.24, 0.26, 0, 0.24, 0.08, 0.11, 0.2, 0.07, 0.42, 0, 0.42]),
    ],
    carbon: around(2, ball(0.15).scale(1, 0.9, 1.9).translate(0.86, 0.03, 0)),
    glow: [ball(0.11).translate(0, 1, 0)],
  }),
  // A six-sided keep: slabs of armour that slope up to battlements.
  Defense: () => ({
    steel: [
      plate(blades.Defense, 1, 0.26, -0.04),
      ...around(6, fin(0.16, 0.3, 0.42, 0.44, 0.42, 0.49, 0.56, 0.49, 0.74, 0.33, 0.74).rotateY(Math.PI / 6)),
    ],
    enamel: [
      ...around(6, fin(0.42, 0.4, 0.1, 0.84, 0.1, 0.84, 0.26, 0.56, 0.48, 0.4, 0.48).rotateY(Math.PI / 6)),
      plate(blades.Defense, 0.48, 0.04, 0.54),
    ],
    carbon: [plate(blades.Defense, 0.88, 0.02, 0.13)],
    ivory: around(6, fin(0.04, 0.4, 0.1, 0.96, 0.1, 0.92, 0.2, 0.5, 0.42)),
    glow: [plate(blades.Defense, 0.28, 0, 0.6)],
  }),
};

/** The teeth on each archetype's ratchet. */
const teeth: Record<Archetype, number> = { Attack: 3, Balance: 4, Stamina: 9, Defense: 6 };

/** A pale toothed ring, which is told from the blade and the bit even in flight. */
function ratchetPieces(archetype: Archetype): Pieces {
  const reach = archetype === "Stamina" ? 0.46 : 0.62; // the floor must show through its flywheel
  const gear: Lobed = { lobes: teeth[archetype], reach: (along) => reach * (along < 0.5 ? 1 : 0.78) };
  return {
    ivory: [plate(gear, 1, 0.12, -0.02)],
    carbon: [drum(0.6 * reach, 0.55 * reach, 0.42, 0.02)],
    enamel: [hoop(0.6 * reach, 0.05, 0.08), hoop(0.6 * reach, 0.05, -0.14)],
  };
}

/** Each tip's profile: flat to race on, tapered, a needle that wastes nothing, and a ball that is hard to tip over. */
const tips: Record<Archetype, number[]> = {
  Attack: [0.13, -0.28, 0.15, -0.06],
  Balance: [0.05, -0.27, 0.17, -0.06],
  Stamina: [0.03, -0.22, 0.07, -0.06],
  Defense: [0.11, -0.25, 0.17, -0.17, 0.16, -0.06],
};

function bitPieces(archetype: Archetype): Pieces {
  const gear: Lobed = { lobes: 12, reach: (along) => (along < 0.5 ? 0.34 : 0.28) };
  return {
    steel: [turned([0, -0.28, ...tips[archetype]], 16), drum(0.1, 0.1, 0.4, 0.28, 8)],
    enamel: [plate(gear, 1, 0.04, 0.1), drum(0.26, 0.16, 0.14, 0)],
  };
}

/** Joins pieces into one geometry, whose texture coordinates pick each one's finish from a livery. */
export function weld(...sets: Pieces[]): BufferGeometry {
  const finished = sets
    .flatMap((pieces) => Object.entries(pieces))
    .flatMap(([finish, geometries]) =>
      geometries.map((geometry) => {
        const piece = geometry.index ? geometry.toNonIndexed() : geometry;
        const swatch = new Float32Array(2 * piece.getAttribute("position").count).fill(swatchOf(finish as Finish));
        return piece.setAttribute("uv", new Float32BufferAttribute(swatch, 2));
      }),
    );
  return BufferGeometryUtils.mergeGeometries(finished);
}

/** A theme's model has materials of its own. The game's parts wear their seat's livery. */
export type Part = Pick<Model, "geometry"> & Partial<Model>;
export type Parts = [blade: Part, ratchet: Part, bit: Part];

export function buildParts(archetype: Archetype, [blade, ratchet, bit]: (Model | undefined)[] = []): Parts {
  return [
    blade ?? { geometry: weld(bladePieces[archetype](), underside(archetype)) },
    ratchet ?? { geometry: weld(ratchetPieces(archetype)) },
    bit ?? { geometry: weld(bitPieces(archetype)) },
  ];
}
