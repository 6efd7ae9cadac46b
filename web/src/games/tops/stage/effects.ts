import { Color, Vector3 } from "three";
import { hot, type Look, type Particles } from "../../../kit/particles";
import type { Tier } from "../frame.gen";
import { up } from "./attitude";
import type { Floor } from "./floor";
import type { Lights } from "./lights";

const still = new Vector3();

const spark: Look = { colour: hot("#ff9a3c", 14), life: 0.55, size: 0.0032, streak: 0.014, gravity: 3 };
const ray: Look = { colour: hot("#6cc0ff", 9), life: 0.3, size: 0.004, streak: 0.035, gravity: 0 };
const dust: Look = { colour: hot("#8d9bb8", 0.5), life: 0.5, size: 0.035, streak: 0, gravity: -0.2 };
const glare = (colour: Color, size: number): Look => ({ colour, life: 0.16, size, streak: 0, gravity: 0 });

/** Sparks, glare and ripples: how each thing that happens looks. */
export class Effects {
  constructor(
    private readonly particles: Particles,
    private readonly floor: Floor,
    private readonly lights: Lights,
  ) {}

  /** A miss is a puff of dust, a hit throws orange sparks along the contact, and a critical is a blue-white star. */
  contact(weight: Tier, at: Vector3, normal: Vector3): void {
    const { particles, floor, lights } = this;
    if (weight === "Miss") {
      particles.spray(14, at, still, 0.55, dust);
      return;
    }
    const critical = weight === "Critical";
    for (const side of [-1, 1]) {
      const drift = new Vector3().crossVectors(normal, up).multiplyScalar(side * (critical ? 2.2 : 1.5));
      particles.spray(critical ? 45 : 24, at, drift.setY(0.6), critical ? 1.5 : 0.9, spark);
    }
    const colour = new Color(critical ? "#9fd8ff" : "#ffa94d");
    particles.emit(at, still, glare(hot(colour, 5), critical ? 0.1 : 0.06));
    floor.ripple(at, critical ? 0.6 : 0.2, hot(colour, critical ? 2.5 : 1.2));
    lights.flash(at, colour, critical ? 3 : 1);
    if (critical) {
      particles.spray(30, at, still, 3.4, ray);
      lights.surge(0.8);
    }
  }

  /** A top is broken or thrown, and sheds its colour. */
  wreck(at: Vector3, colour: Color): void {
    this.particles.spray(130, at, up, 2.2, { ...spark, colour: hot(colour, 12), life: 1.1, size: 0.0045 });
    this.floor.ripple(at, 1.2, hot(colour, 3));
    this.lights.surge(1.5);
  }

  /** A top lands from its launch, starts a charge or comes to rest. */
  kick(at: Vector3, colour: Color): void {
    this.particles.spray(16, at, up, 0.9, { ...spark, colour: hot(colour, 8), life: 0.4 });
    this.floor.ripple(at, 0.17, hot(colour, 1.6));
  }

  /** One mote of the column in which a top waits for its launch. */
  hover(under: Vector3, radius: number, colour: Color): void {
    const at = new Vector3().setFromCylindricalCoords(radius, 2 * Math.PI * Math.random(), 0).add(under);
    const look = { colour: hot(colour, 5), life: 0.5, size: 0.0025, streak: 0.04, gravity: 0 };
    this.particles.emit(at, new Vector3(0, 0.5 + 0.6 * Math.random(), 0), look);
  }

  firework(from: Vector3): void {
    const look = { ...spark, colour: hot("#ffc531", 12), life: 1.3, gravity: 2 };
    this.particles.spray(5, from, new Vector3(-0.4 * from.x, 2.6, -0.4 * from.z), 0.4, look);
  }
}
