import {
  type BufferGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  Group,
  LatheGeometry,
  Mesh,
  MeshStandardMaterial,
  Shape,
  Vector2,
} from "three";
import type { Archetype } from "../frame.gen";

// Sizes here are in top radii. Each part is built around its own middle, so that it tumbles well on its own.

/** A blade's reach at a point along one of its lobes, which runs from 0 to 1. */
const blades: Record<Archetype, { lobes: number; reach(along: number): number }> = {
  Attack: { lobes: 3, reach: (along) => 0.64 + 0.42 * along ** 1.5 }, // hooks
  Balance: { lobes: 4, reach: (along) => 0.74 + 0.3 * Math.abs(1 - 2 * along) }, // a star
  Stamina: { lobes: 2, reach: (along) => (along < 0.88 ? 1 : 0.8) }, // a flywheel
  Defense: { lobes: 8, reach: (along) => 0.84 + 0.18 * Math.sin(Math.PI * along) ** 0.6 }, // bumpers
};

/** The height of each part's middle above the tip, from the blade down. */
export const partHeights = [0.98, 0.66, 0.28];

function disc(lobes: number, reach: (along: number) => number, thickness: number, twist = 0): BufferGeometry {
  const steps = Math.ceil(48 / lobes);
  const outline = Array.from({ length: lobes * steps }, (_, i) =>
    new Vector2(reach((i % steps) / (steps - 1)), 0).rotateAround(
      new Vector2(),
      twist + (2 * Math.PI * i) / (lobes * steps),
    ),
  );
  const bevel = { bevelSize: 0.04, bevelThickness: 0.05, bevelOffset: -0.04, bevelSegments: 1 };
  return new ExtrudeGeometry(new Shape(outline), { depth: thickness, ...bevel })
    .translate(0, 0, -thickness / 2)
    .rotateX(-Math.PI / 2);
}

/** Builds a top's blade, ratchet and bit, with `enamel` for their coloured pieces. */
export function buildParts(archetype: Archetype, enamel: MeshStandardMaterial): Group[] {
  const { lobes, reach } = blades[archetype];
  const steel = new MeshStandardMaterial({ color: "#e8edf7", metalness: 0.9, roughness: 0.28 });
  const dark = new MeshStandardMaterial({ color: "#1b1f2e", metalness: 0.6, roughness: 0.35 });

  const blade = new Group().add(
    new Mesh(disc(lobes, reach, 0.14), steel),
    new Mesh(disc(lobes, (along) => 0.78 * reach(along), 0.1, 0.12).translate(0, 0.11, 0), enamel),
    new Mesh(new CylinderGeometry(0.3, 0.36, 0.14, 6).translate(0, 0.25, 0), dark),
    new Mesh(new CylinderGeometry(0.14, 0.17, 0.06, 12).translate(0, 0.34, 0), enamel),
  );
  const teeth = disc(6, (along) => (along < 0.5 ? 0.64 : 0.52), 0.24);
  const profile = [0, -0.28, 0.08, -0.24, 0.14, 0, 0.34, 0.08, 0.34, 0.16, 0.16, 0.18, 0.16, 0.3, 0, 0.3];
  const bit = new LatheGeometry(
    Array.from({ length: profile.length / 2 }, (_, i) => new Vector2().fromArray(profile, 2 * i)),
    12,
  );
  return [blade, new Group().add(new Mesh(teeth, enamel)), new Group().add(new Mesh(bit, steel))];
}
