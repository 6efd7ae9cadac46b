import { type Color, Vector3 } from "three";
import { hot, type Look, type Particles } from "../../../kit/particles";
import type { Tier, Top } from "../frame.gen";
import { theme } from "../theme";
import type { Floor } from "./floor";
import type { Lights } from "./lights";
import { heading, up } from "./surface";
import type { TopView } from "./top";

const still = new Vector3();

const spark: Omit<Look, "colour"> = { life: 0.55, size: 0.0032, streak: 0.013, gravity: 3, cover: 1 };
const ray: Look = { colour: hot("#6cc0ff", 6), life: 0.22, size: 0.0022, streak: 0.012, gravity: 0, cover: 1 };
const dust: Look = { colour: hot("#8d9bb8", 0.25), life: 0.5, size: 0.025, streak: 0, gravity: -0.2 };
/** It is far smaller than a top, so that it points to the touch and hides neither rim. */
const glint: Look = { colour: hot("#fff0d0", 4), life: 0.1, size: 0.011, streak: 0, gravity: 0 };

/** Sparks, scorches and ripples: how each thing that happens looks. */
export class Effects {
  private readonly spark = { ...spark, colour: hot(theme.colours.sparks ?? "#ff8c12", 6) };

  constructor(
    private readonly particles: Particles,
    private readonly floor: Floor,
    private readonly lights: Lights,
  ) {}

  /**
   * A miss is a puff of dust. A hit throws sparks and burns the floor, and a critical adds blue-white ones.
   * `forces` are on the striker and the struck, and `normal` runs from the one to the other.
   */
  contact(weight: Tier, forces: readonly [number, number], at: Vector3, normal: Vector3, floorNormal: Vector3): void {
    const { particles, floor, lights } = this;
    const tangent = new Vector3().crossVectors(floorNormal, normal).normalize();
    if (weight === "Miss") {
      particles.spray(10, at, still, 0.55, dust);
      floor.marks.scorch(at, tangent, this.spark.colour, 0);
      return;
    }
    // Both tops spin anticlockwise, so their rims pass in opposite ways, and each throws its own sparks.
    for (const [side, force] of forces.entries()) {
      const along = tangent.clone().multiplyScalar(side === 0 ? 1 : -1);
      this.jet(12 + 28 * force, at, along, 1.5 + 1.6 * force, this.spark);
      if (weight === "Critical") this.jet(3 + 6 * force, at, along, 4.2, ray);
    }
    particles.emit(at, still, glint);
    floor.marks.scorch(at, tangent, this.spark.colour, Math.max(...forces));
    if (weight === "Critical") {
      floor.ripple(at, 0.34);
      lights.surge(0.5);
    }
  }

  /** A top is broken or thrown. Its embers come a moment later, and so leave the touch in view. */
  wreck(at: Vector3): void {
    this.floor.ripple(at, 0.9);
    this.lights.surge(1.2);
  }

  /** What a top gives off as it goes: sparks where it grinds, and embers that let the eye follow each piece of a wreck. */
  follow(top: Top, { parts, tip, livery, grinding }: TopView, seconds: number): void {
    const due = (perSecond: number) => Math.floor(Math.random() + perSecond * seconds);
    if (grinding > 0) {
      const behind = heading(top.velocity).multiplyScalar(-0.3).setY(0.35);
      this.particles.spray(due(130 * grinding), tip, behind, 0.95, { ...this.spark, life: 0.35, size: 0.0026 });
    }
    if (top.phase === "Toppled" || top.downFor < 0.015 || top.downFor > 0.45) return;
    const ember = { ...spark, colour: hot(livery.colour, 6), life: 0.7, size: 0.0034, gravity: 1 };
    const fury = Math.exp(-16 * top.downFor);
    for (const { position } of parts) {
      this.particles.spray(due(100 + 900 * fury), position, still, 0.5 + 3.2 * fury, ember);
    }
  }

  /** A top lands from its launch, or its power runs out. */
  kick(at: Vector3, colour: Color): void {
    this.particles.spray(16, at, up, 0.9, { ...spark, colour: hot(colour, 8), life: 0.4 });
    this.floor.ripple(at, 0.17);
  }

  /** Throws a narrow fan of sparks. Each starts a little on its way, or together they would be one flash over the touch. */
  private jet(count: number, at: Vector3, along: Vector3, speed: number, look: Look): void {
    for (let i = 0; i < count; i++) {
      const velocity = new Vector3().randomDirection().multiplyScalar(0.36 * Math.random());
      velocity.y = 1.6 * Math.abs(velocity.y);
      velocity.add(along).multiplyScalar(speed * (0.3 + 0.7 * Math.random()));
      const from = at.clone().addScaledVector(velocity, look.streak + 0.045 * Math.random());
      this.particles.emit(from, velocity, { ...look, life: look.life * (0.4 + 0.6 * Math.random()) });
    }
  }
}
