// Brings a theme's models to the simulation's sizes, so that tops touch when it says so, and leave the bowl at its rim.
import { Box3, type BufferGeometry, DoubleSide, MathUtils, Mesh, MeshBasicMaterial, Raycaster, Vector3 } from "three";
import type { LauncherParts } from "../launcher";
import { lip, type Surface } from "../surface";
import { join, type Piece } from "./model";

/** The room that each part has, in top radii from its middle. A blade's middle is where it is widest. */
const rooms = [
  { radius: 1, below: 0.4, above: 1.1 },
  { radius: 0.6, below: 0.2, above: 0.26 },
  { radius: 0.3, below: 0.28, above: 0.3 },
] as const;

/** The room that a launcher has, in top radii from where it grips the top. */
const launcherRoom = { radius: 2.6, height: 2 };

/** How far a bowl's own bumps and hollows may stand from the surface on which the tops ride, in metres. */
export const relief = 0.004;
/** How much more room they have at the crest of the rim. */
export const lipRelief = 0.02;

function cornersOf(geometry: BufferGeometry): Vector3[] {
  const positions = geometry.getAttribute("position");
  return Array.from({ length: positions.count }, (_, i) => new Vector3().fromBufferAttribute(positions, i));
}

const reachOf = ({ x, z }: Vector3) => Math.hypot(x, z);

/** Puts a model's axis on Y, and scales it to a radius. The axis is its origin's, unless that is far off its middle. */
export function scaleTo(geometries: BufferGeometry[], radius: number): void {
  const box = new Box3().setFromPoints(geometries.flatMap(cornersOf));
  const middle = box.getCenter(new Vector3()).setY(0);
  if (reachOf(middle) < 0.12 * reachOf(box.getSize(new Vector3()))) middle.setScalar(0);
  const reach = geometries.flatMap(cornersOf).reduce((most, corner) => Math.max(most, reachOf(corner.sub(middle))), 0);
  if (!(reach > 0)) throw new Error("it has no width");
  const scale = radius / reach;
  for (const geometry of geometries) geometry.translate(-middle.x, 0, -middle.z).scale(scale, scale, scale);
}

/** A blade keeps its shape, unless it is too tall. A ratchet or a bit is stretched to join the parts beside it. */
export function fitPart(geometry: BufferGeometry, part: 0 | 1 | 2): void {
  const { radius, below, above } = rooms[part];
  scaleTo([geometry], radius);
  const corners = cornersOf(geometry);
  const { min, max } = new Box3().setFromPoints(corners);
  if (part === 0) {
    const edge = new Box3().setFromPoints(corners.filter((corner) => reachOf(corner) > 0.98 * radius));
    const middle = edge.getCenter(new Vector3()).y;
    const squash = 1 / Math.max(1, (middle - min.y) / below, (max.y - middle) / above);
    geometry.translate(0, -middle, 0).scale(1, squash, 1);
    return;
  }
  const stretch = (below + above) / Math.max(max.y - min.y, 1e-3);
  geometry.translate(0, -min.y, 0).scale(1, stretch, 1).translate(0, -below, 0);
}

/** A launcher keeps its shape and its axis, and is stood on the top. Its materials' names say which pieces move. */
export function fitLauncher(pieces: Piece[]): LauncherParts {
  const corners = pieces.flatMap(({ geometry }) => cornersOf(geometry));
  const { min, max } = new Box3().setFromPoints(corners);
  const reach = corners.reduce((most, corner) => Math.max(most, reachOf(corner)), 0);
  if (!(reach > 0)) throw new Error("it has no width");
  const scale = Math.min(launcherRoom.radius / reach, launcherRoom.height / (max.y - min.y));
  for (const { geometry } of pieces) geometry.translate(0, -min.y, 0).scale(scale, scale, scale);

  const parts: LauncherParts = {};
  for (const role of ["body", "rotor", "cord"] as const) {
    const own = pieces.filter(
      ({ material }) => (material.name.toLowerCase().match(/rotor|cord/)?.[0] ?? "body") === role,
    );
    if (own.length > 0) parts[role] = join(own);
  }
  return parts;
}

/** Lays a bowl of the right width over the surface. Its normals stay, so that light still shows its modelling. */
export function drape(geometry: BufferGeometry, surface: Surface): void {
  const ownHeight = profileOf(geometry, surface.radius + lip.width);
  const positions = geometry.getAttribute("position");
  for (const [i, corner] of cornersOf(geometry).entries()) {
    const reach = reachOf(corner);
    const arch = Math.sin(Math.PI * MathUtils.clamp((reach - surface.radius) / lip.width, 0, 1));
    const room = relief + lipRelief * arch;
    const bump = corner.y - ownHeight(reach);
    // Bumps are squeezed and not cut off, so that what lay over another thing still does.
    const squeezed = (room * bump) / (Math.abs(bump) + room);
    positions.setY(i, surface.height(reach) + lip.height * arch + squeezed);
  }
  geometry.computeBoundingSphere();
}

/** Returns the usual height of a model's upper side, by the distance from its axis. */
function profileOf(geometry: BufferGeometry, radius: number): (reach: number) => number {
  const steps = 32;
  const mesh = new Mesh(geometry, new MeshBasicMaterial({ side: DoubleSide }));
  const top = new Box3().setFromObject(mesh).max.y;
  const heightAt = (reach: number, angle: number) => {
    const from = new Vector3().setFromCylindricalCoords(reach, angle, top + 1);
    return new Raycaster(from, new Vector3(0, -1, 0)).intersectObject(mesh)[0]?.point.y ?? [];
  };
  const heights: number[] = [];
  for (let step = 0; step <= steps; step++) {
    const found = [0.3, 2.2, 4.5].flatMap((angle) => heightAt((radius * step) / steps, angle)).sort((a, b) => a - b);
    heights.push(found[Math.floor(found.length / 2)] ?? heights.at(-1) ?? top);
  }
  return (reach) => {
    const place = Math.min((steps * reach) / radius, steps - 1e-6);
    const step = Math.floor(place);
    return MathUtils.lerp(heights[step] as number, heights[step + 1] as number, place - step);
  };
}
