// Small helpers for building things that are round about the Y axis.
import { type BufferGeometry, LatheGeometry, Mesh, TorusGeometry, Vector2 } from "three";
import { BufferGeometryUtils } from "three/addons";

/** Returns angles spread evenly around a circle, none of them on an axis. */
export function angles(count: number): number[] {
  return Array.from({ length: count }, (_, i) => (2 * Math.PI * (i + 0.5)) / count);
}

export function around(count: number, piece: BufferGeometry): BufferGeometry[] {
  return Array.from({ length: count }, (_, i) => piece.clone().rotateY((2 * Math.PI * i) / count));
}

export function hoop(radius: number, thickness: number, height: number, sides = 40): BufferGeometry {
  return new TorusGeometry(radius, thickness, 6, sides).rotateX(Math.PI / 2).translate(0, height, 0);
}

export function pairs(numbers: number[]): Vector2[] {
  return Array.from({ length: numbers.length / 2 }, (_, i) => new Vector2().fromArray(numbers, 2 * i));
}

/** Turns a profile on a lathe, with sharp edges. It is pairs of a radius and a height, with the solid on their left. */
export function turned(profile: number[], sides = 40): BufferGeometry {
  const points = pairs(profile);
  const bands = points.slice(1).map((_, i) => new LatheGeometry(points.slice(i, i + 2), sides));
  return BufferGeometryUtils.mergeGeometries(bands);
}

export function merged(material: Mesh["material"], ...pieces: BufferGeometry[]): Mesh {
  return new Mesh(BufferGeometryUtils.mergeGeometries(pieces), material);
}
