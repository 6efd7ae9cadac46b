import { Color, Vector3 } from "three";
import { easing } from "../../kit/clock";
import type { View } from "../../kit/spawner";
import type { Build } from "./build";
import type { Capsules } from "./capsules";
import type { Figure } from "./frame.gen";
import { across, up, vector, yawOf } from "./space";

const gunmetal = new Color("#11131c");
const gunHand = 5;

/** A living fighter, walking and holding out its gun. */
export class FigureView implements View<Figure> {
  private stride = 0;
  private readonly facing: Vector3;

  constructor(
    first: Figure,
    private readonly build: Build,
    private readonly capsules: Capsules,
  ) {
    this.facing = vector(first.facing);
  }

  draw({ place, velocity, facing, frozen }: Figure, seconds: number): void {
    const { build, capsules } = this;
    const speed = Math.hypot(velocity.x, velocity.z);
    if (!frozen) this.stride += (2.6 * speed * seconds) / build.scale;
    this.facing.lerp(facing, easing(14, seconds));
    const swing = 0.7 * Math.min(speed / 3, 1) * Math.sin(this.stride);
    const knee = (forward: number) => forward - 0.8 * Math.max(-forward, 0) - 0.2 * Math.abs(swing);
    // Radians forward, for each part of the skeleton in its order.
    const angles = [0, 0, -swing, 0.5 - swing, 1.1, 1.55, swing, knee(swing), -swing, knee(-swing)];
    const placed = (point: Vector3) =>
      point.clone().multiplyScalar(build.scale).applyAxisAngle(up, yawOf(this.facing)).add(place);

    const tips: Vector3[] = [];
    for (const [part, bone] of build.bones.entries()) {
      const joint = (bone.parent > 0 && tips[bone.parent]) || vector(bone.joint);
      const tip = vector(bone.tip)
        .sub(bone.joint)
        .applyAxisAngle(across, angles[part] ?? 0)
        .add(joint);
      tips.push(tip);
      capsules.put(placed(joint), placed(tip), build.radius(part), build.colour(part, frozen));
    }
    const [, head = up] = tips;
    const visor = (x: number) => placed(new Vector3(x, -0.02, -0.11).add(head));
    capsules.put(visor(-0.06), visor(0.06), 0.045 * build.scale, build.blood.clone().multiplyScalar(3));
    const gun = (z: number) => placed(new Vector3(0, 0.07, z).add(tips[gunHand] ?? up));
    capsules.put(gun(0.05), gun(-0.3), 0.05 * build.scale, gunmetal);
  }

  remove(): void {}
}
