import {
  ColliderDesc,
  JointAxis,
  JointData,
  type RigidBody,
  RigidBodyDesc,
  type World,
} from "@dimforge/rapier3d-compat";
import { Matrix4, Quaternion, type Vector3 } from "three";
import type { Build } from "./build";
import type { Bone, Point, Remains } from "./frame.gen";
import { across, up, vector } from "./space";

export type Segment = [joint: Vector3, tip: Vector3];

type Range = [least: number, most: number];

/**
 * How far a joint turns from standing, in radians. `bend` takes a limb forward, and `spread` takes it to the body's
 * right. A joint that only bends is a hinge.
 */
interface Limits {
  bend: Range;
  ball?: { twist: Range; spread: Range };
}

const neck: Limits = { bend: [-0.7, 0.6], ball: { twist: [-1, 1], spread: [-0.5, 0.5] } };
const shoulder = (spread: Range): Limits => ({ bend: [-0.8, 1.9], ball: { twist: [-0.8, 0.8], spread } });
const hip = (spread: Range): Limits => ({ bend: [-0.3, 1.6], ball: { twist: [-0.5, 0.5], spread } });
const elbow: Limits = { bend: [0, 2.3] };
const knee: Limits = { bend: [-2.2, 0] };

/** For each part of the skeleton in its order. The torso hangs from nothing. */
const jointLimits = [
  ...[undefined, neck],
  ...[shoulder([-1.4, 0.3]), elbow, shoulder([-0.3, 1.4]), elbow],
  ...[hip([-0.7, 0.2]), knee, hip([-0.2, 0.7]), knee],
];

/** Some parts of a body, jointed as the skeleton has them. */
export class Ragdoll {
  private readonly limbs = new Map<number, { body: RigidBody; toTip: Vector3 }>();
  /** Seconds for which its first part has hardly moved. */
  private stillFor = 0;

  constructor(
    private readonly world: World,
    remains: Remains,
    build: Build,
  ) {
    const { parts, bones, velocity } = remains;
    const right = rightOf(remains, build);
    for (const [part, ends] of bones.entries()) {
      if (!((parts >> part) & 1)) continue;
      const [joint, tip] = ends.map(vector) as Segment;
      const bone = build.bones[part] as Bone;
      const standing = vector(bone.tip).sub(bone.joint).normalize();
      // A limb's rotation is its turn from standing, so that all limbs share the axes that the limits are about.
      const turn = orientation(tip.clone().sub(joint), right).multiply(orientation(standing, across).invert());
      // The upper parts take more of a blow, so a body is knocked over and not just along.
      const share = parts & 1 && part >= 6 ? 0.3 : 1.2;
      const description = RigidBodyDesc.dynamic()
        .setTranslation(...joint.clone().lerp(tip, 0.5).toArray())
        .setRotation(turn)
        .setLinvel(...vector(velocity).multiplyScalar(share).toArray())
        .setAngularDamping(4)
        .setLinearDamping(0.2)
        .setCcdEnabled(true);
      const [body, halfLength] = [world.createRigidBody(description), joint.distanceTo(tip) / 2];
      const capsule = ColliderDesc.capsule(halfLength, build.radius(part));
      world.createCollider(capsule.setRotation(orientation(standing, across)).setFriction(0.9), body);
      const [parent, limits] = [this.limbs.get(bone.parent)?.body, jointLimits[part]];
      if (parent && limits) this.connect(parent, body, joint, limits);
      this.limbs.set(part, { body, toTip: standing.multiplyScalar(halfLength) });
    }
  }

  get resting(): boolean {
    return [...this.limbs.values()].every(({ body }) => vector(body.linvel()).length() < 0.15);
  }

  /** Puts a body that has come down to sleep. A limb that lies between its limit and the floor would twitch for ever. */
  settle(seconds: number): void {
    const [first] = this.limbs.values();
    const still = first?.body.isEnabled() && !first.body.isSleeping() && vector(first.body.linvel()).length() < 0.25;
    this.stillFor = still ? this.stillFor + seconds : 0;
    if (this.stillFor < 1) return;
    this.stillFor = 0;
    for (const { body } of this.limbs.values()) body.sleep();
  }

  segment(part: number): Segment | undefined {
    const limb = this.limbs.get(part);
    if (!limb) return undefined;
    const half = limb.toTip.clone().applyQuaternion(limb.body.rotation());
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

  private connect(parent: RigidBody, child: RigidBody, at: Vector3, { bend, ball }: Limits): void {
    const anchors = [within(parent, at), within(child, at)] as const;
    const kind = ball ? JointData.spherical(...anchors) : JointData.revolute(...anchors, across);
    const joint = this.world.createImpulseJoint(kind, parent, child, true);
    joint.setContactsEnabled(false);
    // Rapier's typed joints offer limits only on a hinge.
    const limit = (axis: number, range: Range) =>
      this.world.impulseJoints.raw.jointSetLimits(joint.handle, axis, ...range);
    limit(JointAxis.AngX, bend);
    if (!ball) return;
    limit(JointAxis.AngY, ball.twist);
    limit(JointAxis.AngZ, ball.spread);
  }
}

/** The body's own right. A limb that was torn off while bent has it along its elbow or knee. */
function rightOf({ parts, bones, facing }: Remains, build: Build): Vector3 {
  const along = (part: number) => {
    const [joint, tip] = bones[part] as Point[];
    return vector(tip as Point)
      .sub(joint as Point)
      .normalize();
  };
  for (const [part, { parent }] of build.bones.entries()) {
    const limits = jointLimits[part];
    if (parts !== ((1 << part) | (1 << parent)) || !limits || limits.ball) continue;
    const axis = along(parent).cross(along(part));
    if (axis.length() > 0.3) return limits === knee ? axis.negate() : axis;
  }
  return vector(facing).cross(up);
}

/** The turn that takes the Y axis along a bone, and the X axis as near to `right` as it can. */
function orientation(along: Vector3, right: Vector3): Quaternion {
  const y = along.clone().normalize();
  const z = right.clone().cross(y);
  if (z.lengthSq() < 1e-6) return new Quaternion().setFromUnitVectors(up, y);
  z.normalize();
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(y.clone().cross(z), y, z));
}

function within(body: RigidBody, point: Vector3): Vector3 {
  const { x, y, z, w } = body.rotation();
  return point
    .clone()
    .sub(body.translation())
    .applyQuaternion(new Quaternion(x, y, z, w).invert());
}
