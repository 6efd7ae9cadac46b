import { Group, MathUtils, Mesh, type Quaternion } from "three";
import { easing } from "../../../kit/clock";
import type { Point, Top } from "../frame.gen";
import { fighting } from "../strikes";
import { Attitude, runDown, up } from "./attitude";
import { Blur } from "./blur";
import { mirrorOrder } from "./floor";
import type { Dress, Livery } from "./livery";
import { type Parts, partHeights } from "./parts";
import type { Surface } from "./surface";
import { Trail } from "./trail";

/** One top on the stage, whole or in parts. */
export class TopView extends Group {
  readonly attitude: Attitude;
  readonly parts: Mesh[];
  /** Rises to 1 while it charges. */
  heat = 0;
  private readonly reflections: Mesh[];
  private readonly blur: Blur;
  private readonly trail: Trail;

  constructor(
    seat: number,
    shapes: Parts,
    readonly livery: Livery,
    private readonly radius: number,
    private readonly surface: Surface,
  ) {
    super();
    this.attitude = new Attitude(seat);
    const dressed = shapes.map(({ geometry, materials }) => ({
      geometry,
      dress: materials ? livery.dress(materials) : livery,
    }));
    this.parts = dressed.map(({ geometry, dress }) => new Mesh(geometry, dress.solid));
    for (const part of this.parts) part.scale.setScalar(radius);
    this.reflections = dressed.map(({ geometry, dress }) =>
      Object.assign(new Mesh(geometry, dress.mirrored), { matrixAutoUpdate: false, renderOrder: mirrorOrder }),
    );
    this.blur = new Blur(shapes[0].geometry, dressed[0]?.dress as Dress, livery);
    this.parts[0]?.add(this.blur);
    this.trail = new Trail(livery.colour);
    this.add(...this.parts, ...this.reflections, this.trail);
  }

  /** Forgets how it came to be where it is. */
  reset(): void {
    this.heat = 0;
    this.attitude.reset();
    this.trail.reset();
  }

  /** `pace` is the fight's speed, which is 1 in real time. Slow motion sharpens the blade. */
  draw(top: Top, seconds: number, pace: number): void {
    const shattered = top.phase === "Shattered";
    const life = 1 - runDown(top);
    const wantedHeat = fighting(top) ? ({ WindUp: 0.45, Charge: 1 }[top.intent as string] ?? 0) : 0;
    this.heat = MathUtils.lerp(this.heat, wantedHeat, easing(12, seconds));
    this.livery.light(life, 2.2 + 2 * this.heat);

    const pose = this.attitude.advance(top, this.surface.normal(top.position), seconds);
    for (const [i, part] of this.parts.entries()) {
      const place = (shattered && top.parts[i]) || top.position;
      if (shattered) this.tumble(part, i, place, top.downFor);
      else this.stack(part, i, place, pose);
      this.reflect(part, i, place);
    }
    this.blur.set(shattered ? 0 : Math.min((pace * this.attitude.spinRate) / 20, 1));
    const wake = this.surface.place({ ...top.position, z: top.position.z + 0.55 * this.radius });
    this.trail.draw(wake, this.radius * (0.55 + 0.5 * this.heat), life * (1.3 + 2.6 * this.heat), seconds);
  }

  private stack(part: Mesh, index: number, tip: Point, pose: Quaternion): void {
    part.quaternion.copy(pose);
    part.position.set(0, (partHeights[index] ?? 0) * this.radius, 0).applyQuaternion(pose);
    part.position.add(this.surface.place(tip));
  }

  /** Turns a part head over heels, ever more slowly, until it lies flat. It follows from the time alone, so seeking shows it too. */
  private tumble(part: Mesh, index: number, place: Point, downFor: number): void {
    const settled = 1 - Math.max(1 - downFor / 0.75, 0) ** 2;
    const lift = MathUtils.lerp(partHeights[index] ?? 0, 0.3, settled) * this.radius;
    this.surface.place({ ...place, z: place.z + lift }, part.position);
    part.quaternion.setFromUnitVectors(up, this.surface.normal(place));
    // The bit cannot stand on its point, so it takes a quarter turn more and lies on its side.
    part.rotateY(2.1 * index + 5 * settled).rotateX(2 * Math.PI * settled * ([1, 2, 2.25][index] ?? 0));
  }

  private reflect(part: Mesh, index: number, place: Point): void {
    const reflection = this.reflections[index] as Mesh;
    part.updateMatrix();
    this.surface.mirror(place, reflection.matrix).multiply(part.matrix);
    reflection.visible = place.z < 2 * this.radius; // from higher up, its image would fall outside the floor beneath it
  }
}
