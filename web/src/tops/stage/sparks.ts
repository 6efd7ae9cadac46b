import {
  AdditiveBlending,
  BoxGeometry,
  Color,
  Group,
  InstancedMesh,
  MeshBasicMaterial,
  Object3D,
  PointLight,
  Sprite,
  SpriteMaterial,
  Vector3,
} from "three";
import { easing } from "../../kit/loop";
import { radial } from "./paint";

const mostSparks = 300;
const gravity = 5; // m/s²
const drag = 5; // per second
const hot = new Color("#ffe9a0");
const cold = new Color("#ff5a14");

interface Spark {
  position: Vector3;
  velocity: Vector3;
  age: number;
  life: number;
}

/** The sparks and the flash of a contact. They only have to look right, so they use floats and Math.random. */
export class Sparks extends Group {
  private readonly streaks = new InstancedMesh(
    new BoxGeometry(0.004, 0.004, 1),
    new MeshBasicMaterial({ toneMapped: false }),
    mostSparks,
  );
  private readonly flash = new Sprite(
    new SpriteMaterial({
      color: "#ffe2a8",
      map: radial([
        [0, 1],
        [0.18, 0.55],
        [1, 0],
      ]),
      blending: AdditiveBlending,
      depthTest: false,
    }),
  );
  private readonly light = new PointLight("#ffc27a", 0);
  private sparks: Spark[] = [];
  private heat = 0;

  constructor() {
    super();
    this.streaks.frustumCulled = false;
    this.streaks.setColorAt(0, hot);
    this.add(this.streaks, this.flash, this.light);
  }

  /** Throws sparks both ways along `graze`, the line on which two blades meet. `force` is 1 for a plain hit. */
  burst(at: Vector3, graze: Vector3, force: number): void {
    for (let i = 0; i < 24 * force && this.sparks.length < mostSparks; i++) {
      const velocity = new Vector3().randomDirection().addScaledVector(graze, i % 2 ? 1 : -1);
      velocity.setY(Math.abs(velocity.y) * 0.8).multiplyScalar((0.3 + Math.random()) * Math.sqrt(force));
      // A head start, so that the first frame already shows a spray.
      const position = at.clone().addScaledVector(velocity, 0.035 * Math.random());
      this.sparks.push({ position, velocity, age: 0, life: 0.15 + 0.3 * Math.random() });
    }
    this.heat = force;
    this.flash.position.copy(at);
    this.light.position.copy(at).y += 0.08;
  }

  /** Moves everything on by the time that the host granted. */
  advance(seconds: number): void {
    this.heat *= 1 - easing(14, seconds);
    for (const spark of this.sparks) {
      spark.age += seconds;
      spark.velocity.multiplyScalar(1 - easing(drag, seconds)).y -= gravity * seconds;
      spark.position.addScaledVector(spark.velocity, seconds);
    }
    this.sparks = this.sparks.filter((spark) => spark.age < spark.life);
  }

  draw(): void {
    this.flash.scale.setScalar(0.2 * Math.sqrt(this.heat));
    this.flash.material.opacity = Math.min(this.heat, 1);
    this.light.intensity = 0.07 * this.heat;

    const streak = new Object3D();
    const colour = new Color();
    for (const [i, { position, velocity, age, life }] of this.sparks.entries()) {
      const left = 1 - age / life;
      streak.position.copy(position);
      streak.lookAt(position.clone().add(velocity));
      streak.scale.set(left, left, 0.025 * velocity.length());
      streak.updateMatrix();
      this.streaks.setMatrixAt(i, streak.matrix);
      this.streaks.setColorAt(i, colour.lerpColors(cold, hot, left ** 2));
    }
    this.streaks.count = this.sparks.length;
    this.streaks.instanceMatrix.needsUpdate = true;
    if (this.streaks.instanceColor) this.streaks.instanceColor.needsUpdate = true;
  }
}
