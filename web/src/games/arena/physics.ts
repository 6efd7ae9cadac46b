import { ColliderDesc, init, JointData, type RigidBody, RigidBodyDesc, World } from "@dimforge/rapier3d-compat";
import { Quaternion, type Vector3 } from "three";
import type { Build } from "./build";
import type { Box, Frame, Point, Remains, Scenery } from "./frame.gen";
import { centreOf, sizeOf, up, vector } from "./space";

export type Segment = [joint: Vector3, tip: Vector3];

const longestStep = 1 / 60;

/** The adapter's own physics. It is not repeatable, so the simulation hears of it only as input. */
export class Physics {
  readonly world = new World({ x: 0, y: -18, z: 0 });
  private readonly blocks: RigidBody[];

  private constructor({ solids, blocks }: Scenery) {
    const add = (box: Box, kind: RigidBodyDesc) => {
      const body = this.world.createRigidBody(kind.setTranslation(...centreOf(box).toArray()));
      this.world.createCollider(ColliderDesc.cuboid(...sizeOf(box).multiplyScalar(0.5).toArray()), body);
      return body;
    };
    for (const { box } of solids) add(box, RigidBodyDesc.fixed());
    this.blocks = blocks.map((box) => add(box, RigidBodyDesc.kinematicPositionBased()));
  }

  static async load(scenery: Scenery): Promise<Physics> {
    await init();
    return new Physics(scenery);
  }

  /** It runs for the time that the host has granted, so it pauses, slows and falls behind with the game. */
  step({ blocks, granted }: Frame): void {
    const steps = Math.ceil(granted / longestStep - 1e-3);
    for (let left = steps; left > 0; left--) {
      for (const [i, body] of this.blocks.entries()) {
        const box = blocks[i] as Box;
        const whole = box.max.y > box.min.y;
        if (whole !== body.isEnabled()) body.setEnabled(whole);
        if (whole) body.setNextKinematicTranslation(vector(body.translation()).lerp(centreOf(box), 1 / left));
      }
      this.world.timestep = granted / steps;
      this.world.step();
    }
  }
}

/** Some parts of a body, jointed as the skeleton has them. */
export class Ragdoll {
  private readonly limbs = new Map<number, { body: RigidBody; halfLength: number }>();

  constructor(
    private readonly world: World,
    { parts, bones, velocity }: Remains,
    build: Build,
  ) {
    for (const [part, ends] of bones.entries()) {
      if (!((parts >> part) & 1)) continue;
      const [joint, tip] = ends.map(vector) as Segment;
      const turn = new Quaternion().setFromUnitVectors(up, tip.clone().sub(joint).normalize());
      // The upper parts take more of a blow, so a body is knocked over and not just along.
      const share = parts & 1 && part >= 6 ? 0.3 : 1.2;
      const description = RigidBodyDesc.dynamic()
        .setTranslation(...joint.clone().lerp(tip, 0.5).toArray())
        .setRotation(turn)
        .setLinvel(...vector(velocity).multiplyScalar(share).toArray())
        .setAngularDamping(4)
        .setLinearDamping(0.2)
        .setCcdEnabled(true);
      const limb = { body: world.createRigidBody(description), halfLength: joint.distanceTo(tip) / 2 };
      world.createCollider(ColliderDesc.capsule(limb.halfLength, build.radius(part)).setFriction(0.9), limb.body);
      const parent = this.limbs.get(build.bones[part]?.parent ?? -1)?.body;
      if (parent) {
        const hinge = JointData.spherical(within(parent, joint), within(limb.body, joint));
        world.createImpulseJoint(hinge, parent, limb.body, true).setContactsEnabled(false);
      }
      this.limbs.set(part, limb);
    }
  }

  get resting(): boolean {
    return [...this.limbs.values()].every(({ body }) => vector(body.linvel()).length() < 0.15);
  }

  segment(part: number): Segment | undefined {
    const limb = this.limbs.get(part);
    if (!limb) return undefined;
    const half = up.clone().multiplyScalar(limb.halfLength).applyQuaternion(limb.body.rotation());
    return [vector(limb.body.translation()).sub(half), vector(limb.body.translation()).add(half)];
  }

  /** Lets go of the parts that are not in a set, and holds the rest still or not. */
  keep(parts: number, frozen: boolean): void {
    for (const [part, { body }] of this.limbs) {
      if (!((parts >> part) & 1)) {
        this.world.removeRigidBody(body);
        this.limbs.delete(part);
      } else if (body.isEnabled() === frozen) {
        body.setEnabled(!frozen);
      }
    }
  }

  blast(centre: Point, reach: number): void {
    for (const { body } of this.limbs.values()) {
      const away = vector(body.translation()).sub(centre);
      const speed = 9 * (1 - away.length() / reach);
      if (speed > 0 && body.isEnabled()) body.setLinvel(away.normalize().add(up).setLength(speed), true);
    }
  }
}

function within(body: RigidBody, point: Vector3): Vector3 {
  const { x, y, z, w } = body.rotation();
  return point
    .clone()
    .sub(body.translation())
    .applyQuaternion(new Quaternion(x, y, z, w).invert());
}
