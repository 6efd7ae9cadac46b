import { BoxGeometry, CylinderGeometry, Group, Mesh } from "three";
import type { Launch } from "../launch";
import type { Livery } from "./livery";
import { type Part, weld } from "./parts";
import { around, hoop } from "./shapes";
import { heading, type Surface } from "./surface";

// Sizes here are in top radii. A launcher points along Z, and its origin is where it grips the top.

/** What stands still, what turns with the top, and what is pulled back. A theme's may lack any of them. */
export type LauncherParts = Partial<Record<"body" | "rotor" | "cord", Part>>;

const gripHeight = 1.45; // above the top's tip
const cordTravel = 2;
const fullSpin = 30; // radians a second

/** One seat's launcher on the stage. */
export class LauncherView extends Group {
  private readonly rotor = new Group();
  private readonly cord = new Group();

  constructor(
    parts: LauncherParts,
    livery: Livery,
    private readonly topRadius: number,
    private readonly surface: Surface,
  ) {
    super();
    const mount = (holder: Group, part: Part | undefined) => {
      if (part) holder.add(new Mesh(part.geometry, part.materials ? livery.dress(part.materials).solid : livery.solid));
    };
    mount(this, parts.body);
    mount(this.rotor, parts.rotor);
    mount(this.cord, parts.cord);
    this.add(this.rotor, this.cord);
    this.rotation.order = "YXZ";
  }

  /** With no launch it is off the stage. */
  draw(launch: Launch | undefined, seconds: number): void {
    this.visible = launch !== undefined;
    if (!launch) return;
    const { launcher, aim, wound, gone } = launch;
    const { x, z } = heading(aim);
    this.surface.place({ ...launcher, z: launcher.z + gripHeight * this.topRadius }, this.position);
    this.rotation.set(-0.9 * gone, Math.atan2(x, z), 0); // the recoil throws its nose up
    this.scale.setScalar(this.topRadius * (1 - gone ** 2));
    this.rotor.rotation.y += fullSpin * seconds;
    this.cord.position.z = -cordTravel * wound;
  }
}

/** Returns the game's own: a gearbox with a grip, a clawed rotor, and a toothed ripcord. */
export function buildLauncher(): LauncherParts {
  const drum = (top: number, bottom: number, height: number, y: number, sides = 24) =>
    new CylinderGeometry(top, bottom, height, sides).translate(0, y, 0);
  const box = (width: number, height: number, length: number, x: number, y: number, z: number) =>
    new BoxGeometry(width, height, length).translate(x, y, z);
  const grip = (width: number, length: number, z: number) =>
    new CylinderGeometry(width, width, length, 8)
      .rotateX(Math.PI / 2)
      .translate(0, 0, z)
      .rotateX(0.22)
      .translate(-0.1, 0.72, 0);
  const cordX = 0.72;

  const body = weld({
    carbon: [drum(0.68, 0.86, 0.3, 0.92, 8), grip(0.27, 1.8, -1.4), box(0.42, 0.36, 1.9, cordX, 0.78, 0)],
    enamel: [drum(0.8, 0.62, 0.26, 0.59), grip(0.32, 0.2, -2.3), box(0.5, 0.2, 0.7, -0.1, 0.82, 0.85)],
    steel: [
      hoop(0.56, 0.07, 1.08),
      grip(0.33, 0.3, -0.9),
      ...[-0.95, 0.95].map((z) => box(0.5, 0.44, 0.14, cordX, 0.78, z)),
    ],
    glow: [hoop(0.84, 0.025, 0.75), ...[-1.4, -1.8].map((z) => grip(0.28, 0.04, z))],
  });
  const rotor = weld({
    steel: [drum(0.4, 0.3, 0.3, 0.28), drum(0.1, 0.17, 0.2, 1.16), ...around(3, box(0.2, 0.5, 0.09, 0, 0.05, 0.42))],
    glow: around(3, box(0.12, 0.05, 0.3, 0, 1.1, 0.3)),
  });
  const teeth = Array.from({ length: 17 }, (_, i) => box(0.26, 0.12, 0.11, cordX, 0.78, 3.2 - 0.26 * i));
  const cord = weld({
    steel: teeth,
    enamel: [box(0.1, 0.15, 4.5, cordX, 0.78, 1.05), hoop(0.32, 0.09, 0.78).translate(cordX, 0, -1.5)],
  });
  for (const geometry of [body, rotor, cord]) geometry.scale(0.8, 0.8, 0.8);
  return { body: { geometry: body }, rotor: { geometry: rotor }, cord: { geometry: cord } };
}
