import { ColliderDesc, init, type RigidBody, RigidBodyDesc, World } from "@dimforge/rapier3d-compat";
import type { Box, Frame, Scenery } from "./frame.gen";
import { centreOf, sizeOf, vector } from "./space";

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
