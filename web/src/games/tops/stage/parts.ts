import {
  type BufferGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  Float32BufferAttribute,
  LatheGeometry,
  OctahedronGeometry,
  Shape,
  SphereGeometry,
  TorusGeometry,
  Vector2,
} from "three";
import { BufferGeometryUtils } from "three/addons";
import type { Archetype } from "../frame.gen";
import { blades, type Lobed, outline } from "../outline";
import { type Finish, swatchOf } from "./livery";
import type { Model } from "./props/model";

// Sizes here are in top radii. Each part is built around its own middle, so that it tumbles well on its own.

/** The height of each part's middle above the tip: the blade, the ratchet and the bit. */
export const partHeights = [0.98, 0.66, 0.28] as const;

type Pieces = Partial<Record<Finish, BufferGeometry[]>>;

function extrude(points: [number, number][], thickness: number): BufferGeometry {
  const bevel = { bevelSize: 0.035, bevelThickness: 0.04, bevelOffset: -0.035, bevelSegments: 1 };
  const shape = new Shape(points.map((point) => new Vector2(...point)));
  const solid = new ExtrudeGeometry(shape, { depth: thickness, ...bevel }).translate(0, 0, -thickness / 2);
  return BufferGeometryUtils.toCreasedNormals(solid, 0.45); // curves are smooth, and edges sharp
}

function plate(shape: Lobed, scale: number, thickness: number, height: number): BufferGeometry {
  return extrude(outline(shape, scale), thickness)
    .rotateX(-Math.PI / 2)
    .translate(0, height, 0);
}

function hoop(radius: number, thickness: number, height: number): BufferGeometry {
  return new TorusGeometry(radius, thickness, 8, 48).rotateX(Math.PI / 2).translate(0, height, 0);
}

function drum(top: number, bottom: number, length: number, height: number, sides = 24): BufferGeometry {
  return new CylinderGeometry(top, bottom, length, sides).translate(0, height, 0);
}

function ball(radius: number): BufferGeometry {
  return new SphereGeometry(radius, 16, 10);
}

function around(count: number, piece: BufferGeometry, turn = 0): BufferGeometry[] {
  return Array.from({ length: count }, (_, i) => piece.clone().rotateY(turn + (2 * Math.PI * i) / count));
}

/** Spinning blurs an outline, so the blades differ in profile too. */
const bladePieces: Record<Archetype, () => Pieces> = {
  // Low scythes under three raked fins.
  Attack: () => {
    const fin = extrude(
      [
        [0.2, 0.1],
        [0.62, 0.1],
        [0.92, 0.62],
        [0.5, 0.36],
      ],
      0.03,
    );
    return {
      steel: [plate(blades.Attack, 1, 0.08, 0), ...around(3, fin, 0.55)],
      enamel: [plate(blades.Attack, 0.8, 0.08, 0.11)],
      carbon: [drum(0.26, 0.36, 0.16, 0.24, 6)],
      glow: [plate(blades.Attack, 0.9, 0, -0.09), drum(0.1, 0.17, 0.08, 0.35, 3)],
    };
  },
  // Two stars, and a crystal spire.
  Balance: () => ({
    steel: [plate(blades.Balance, 1, 0.08, 0), hoop(0.27, 0.05, 0.3)],
    enamel: [plate(blades.Balance, 0.86, 0.08, 0.12).rotateY(Math.PI / 4)],
    carbon: [drum(0.26, 0.42, 0.14, 0.24, 8)],
    glow: [new OctahedronGeometry(0.2).scale(1, 2.6, 1).translate(0, 0.62, 0), hoop(0.45, 0.018, 0.2)],
  }),
  // An open flywheel on a long stem.
  Stamina: () => ({
    steel: [hoop(0.92, 0.08, 0), drum(0.035, 0.06, 0.9, 0.55, 10), ...around(2, ball(0.16).translate(0.88, 0, 0))],
    enamel: [
      hoop(0.8, 0.06, 0.03),
      drum(0.1, 0.3, 0.22, 0.14),
      ...around(3, drum(0.045, 0.07, 0.7, 0.48, 8).rotateZ(-Math.PI / 2)),
    ],
    glow: [hoop(0.92, 0.02, 0.08), ball(0.09).translate(0, 1.02, 0)],
  }),
  // A dome in a thick ring of bumpers.
  Defense: () => ({
    steel: [plate(blades.Defense, 1, 0.24, 0.02), ...around(8, ball(0.075).translate(0.85, 0.18, 0), Math.PI / 8)],
    enamel: [new SphereGeometry(0.68, 32, 10, 0, 2 * Math.PI, 0, Math.PI / 2).scale(1, 0.72, 1).translate(0, 0.18, 0)],
    carbon: [
      ...around(2, new TorusGeometry(0.66, 0.06, 6, 24, Math.PI).scale(1, 0.72, 1).translate(0, 0.18, 0)).map(
        (rib, i) => rib.rotateY((i * Math.PI) / 2),
      ),
      drum(0.18, 0.24, 0.1, 0.68, 8),
    ],
    glow: [hoop(0.71, 0.022, 0.21), drum(0.11, 0.11, 0.03, 0.74, 8)],
  }),
};

function ratchetPieces(): Pieces {
  const teeth: Lobed = { lobes: 6, reach: (along) => (along < 0.5 ? 0.58 : 0.48) };
  return { carbon: [plate(teeth, 1, 0.16, 0)], enamel: [drum(0.44, 0.3, 0.3, -0.04)], glow: [hoop(0.42, 0.02, -0.14)] };
}

function bitPieces(): Pieces {
  const profile = [0, -0.28, 0.06, -0.25, 0.12, -0.02, 0.3, 0.08, 0.3, 0.14, 0.14, 0.16, 0.14, 0.3, 0, 0.3];
  const points = Array.from({ length: profile.length / 2 }, (_, i) => new Vector2().fromArray(profile, 2 * i));
  return { steel: [new LatheGeometry(points, 20)], enamel: [hoop(0.29, 0.05, 0.11)] };
}

/** Joins pieces into one geometry, whose texture coordinates pick each one's finish from a livery. */
function weld(pieces: Pieces): BufferGeometry {
  const finished = Object.entries(pieces).flatMap(([finish, geometries]) =>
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
    blade ?? { geometry: weld(bladePieces[archetype]()) },
    ratchet ?? { geometry: weld(ratchetPieces()) },
    bit ?? { geometry: weld(bitPieces()) },
  ];
}
