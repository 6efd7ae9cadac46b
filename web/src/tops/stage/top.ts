import {
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
  Quaternion,
  Vector3,
} from "three";
import { easing } from "../../kit/loop";
import type { Archetype, Point, Top } from "../frame.gen";
import { radial } from "./paint";
import { buildParts, partHeights } from "./parts";
import type { Surface } from "./surface";

const up = new Vector3(0, 1, 0);
const restingTilt = 0.78; // radians, at which the blade's edge meets the floor
const spinDownSeconds = 1.1;

/** What a view needs to know of its top. */
export type Pose = Pick<Top, "phase" | "position" | "velocity" | "charging" | "downFor" | "rpm" | "startRPM" | "parts">;

/** One top on the stage, whole or in parts. */
export class TopView extends Group {
  private readonly parts: Group[];
  private readonly enamel = new MeshStandardMaterial({ roughness: 0.3 });
  private readonly shadow: Mesh;
  private readonly halo: Mesh<PlaneGeometry, MeshBasicMaterial>;

  private spin = 0;
  private precession = 0;
  /** Sideways tilt from turning, in radians along the scene's X and Z. */
  private readonly lean = new Vector3();
  private readonly velocity = new Vector3();
  private jolt = 0;

  constructor(
    archetype: Archetype,
    colour: string,
    private readonly radius: number,
    private readonly surface: Surface,
  ) {
    super();
    this.enamel.emissive.set(colour);
    this.parts = buildParts(archetype, this.enamel);
    for (const part of this.parts) part.scale.setScalar(radius);
    this.shadow = decal("black", 3 * radius, [0.3, 0.75], [1, 0]);
    this.halo = decal(colour, 4 * radius, [0.35, 0], [0.6, 0.5], [0.66, 0.15], [1, 0]);
    this.add(...this.parts, this.shadow, this.halo);
  }

  /** Sets the top rocking, as a hit does. */
  strike(radians: number): void {
    this.jolt = Math.max(this.jolt, radians);
  }

  draw(top: Pose, seconds: number): void {
    const fighting = top.phase === "Spinning" || top.phase === "Hopping";
    const power = Math.min(top.rpm / Math.max(top.startRPM, 1), 1);
    const runDown = Math.min(top.downFor / spinDownSeconds, 1);
    // Far slower than its rpm, which a screen would show as standing still or running backwards.
    this.spin += seconds * (12 + 14 * power) * (1 - runDown);
    this.precession += seconds * (9 + 7 * (1 - power)) * (1 - runDown ** 2);
    this.jolt *= 1 - easing(5, seconds);
    // Wreckage goes dull, so that it is not taken for a top in the fight.
    this.enamel.color.copy(this.enamel.emissive).multiplyScalar(0.8 - 0.6 * runDown);
    this.enamel.emissiveIntensity = 0.25 * (1 - runDown);

    this.shadow.visible = top.phase !== "Shattered";
    this.halo.visible = fighting;
    this.halo.scale.setScalar(top.charging ? 1.35 : 1);
    for (const mark of [this.shadow, this.halo]) {
      this.surface.place({ ...top.position, z: 0.006 }, mark.position);
      mark.quaternion.setFromUnitVectors(up, this.surface.normal(top.position));
    }

    if (top.phase === "Shattered") {
      this.scatter(top.parts, seconds);
      return;
    }
    const wobble = 0.03 + 0.2 * (1 - power) ** 2 + this.jolt;
    const tumble = top.phase === "Toppled" ? 0 : 2 * Math.PI * Math.min(top.downFor / 0.5, 1);
    this.follow(fighting ? top.velocity : { x: 0, y: 0, z: 0 }, seconds);
    this.stack(top.position, MathUtils.lerp(wobble, restingTilt, runDown), tumble);
  }

  /** Leans into the way that the velocity is changing. */
  private follow({ x, y }: Point, seconds: number): void {
    const lag = new Vector3(x, 0, -y).sub(this.velocity);
    this.velocity.addScaledVector(lag, easing(12, seconds));
    this.lean.lerp(lag.multiplyScalar(0.4).clampLength(0, 0.35), easing(14, seconds));
  }

  /** Stands the parts on the tip, tilted by `tilt` and turned head over heels by `tumble`. */
  private stack(tip: Point, tilt: number, tumble: number): void {
    const toward = new Vector3(Math.cos(this.precession), 0, Math.sin(this.precession));
    const axis = this.surface.normal(tip).add(this.lean).addScaledVector(toward, Math.tan(tilt)).normalize();
    const pose = new Quaternion()
      .setFromAxisAngle(new Vector3(1, 0, 0), tumble)
      .multiply(new Quaternion().setFromUnitVectors(up, axis))
      .multiply(new Quaternion().setFromAxisAngle(up, this.spin));
    for (const [i, part] of this.parts.entries()) {
      part.quaternion.copy(pose);
      part.position.set(0, (partHeights[i] ?? 0) * this.radius, 0).applyQuaternion(pose);
      part.position.add(this.surface.place(tip));
    }
  }

  /** Tumbles each part while it is in the air, and lays it flat once it is down. */
  private scatter(places: Point[], seconds: number): void {
    for (const [i, place] of places.entries()) {
      const part = this.parts[i] as Group;
      this.surface.place({ ...place, z: place.z + 0.3 * this.radius }, part.position);
      if (place.z > 0) {
        part.rotateX(seconds * (9 + 4 * i)).rotateY(seconds * 14);
      } else {
        const level = new Quaternion().setFromUnitVectors(
          up.clone().applyQuaternion(part.quaternion),
          this.surface.normal(place),
        );
        part.quaternion.slerp(level.multiply(part.quaternion), easing(14, seconds));
      }
    }
  }
}

function decal(color: string, size: number, ...stops: [number, number][]) {
  const material = new MeshBasicMaterial({ color, map: radial(stops), transparent: true, depthWrite: false });
  return new Mesh(new PlaneGeometry(size, size).rotateX(-Math.PI / 2), material);
}
