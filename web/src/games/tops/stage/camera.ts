import { MathUtils, PerspectiveCamera, Quaternion, Vector3 } from "three";
import { easing } from "../../../kit/clock";

/** What the camera should show, and from where. Angles are in radians, and lengths in metres. */
export interface Shot {
  focus: Vector3;
  /** At least this much is in view on each side of the focus. */
  span: number;
  /** These are in view too, whatever that takes. */
  subjects: Vector3[];
  /** Where the subjects will soon be. The camera backs away for these at its own pace. */
  leads: Vector3[];
  elevation: number;
  azimuth: number;
  roll: number;
  /** The shares of the screen's height that words cover, at its top and its bottom. The shot is framed between them. */
  above: number;
  below: number;
  /** How fast the camera makes for this shot, as the share of the way that it goes in a short second. */
  haste: number;
}

const narrowestView = Math.tan(MathUtils.degToRad(20)); // of half the screen's shorter side
/** The bowl is seen at a slant, so a screen this much wider than it is tall still holds it. */
const foreshortening = 1.45;
/** The share of the clear part of the screen that a subject may reach. */
const safe = 0.94;
const subjectRadius = 0.075; // m

/** A figure that follows a goal through two easings, so that it starts and stops gently when the goal jumps. */
class Eased {
  value = 0;
  private halfway = 0;

  follow(goal: number, share: number): number {
    this.halfway = MathUtils.lerp(this.halfway, goal, share);
    this.value = MathUtils.lerp(this.value, this.halfway, share);
    return this.value;
  }

  keepAbove(least: number): void {
    this.halfway = Math.max(this.halfway, least);
    this.value = Math.max(this.value, least);
  }
}

/** A camera that eases from shot to shot, and fits each to any shape of screen. */
export class Camera extends PerspectiveCamera {
  private readonly centre = new Vector3();
  private readonly aim = { x: new Eased(), y: new Eased(), z: new Eased() };
  private readonly angles = { elevation: new Eased(), azimuth: new Eased(), roll: new Eased() };
  private readonly cover = { above: new Eased(), below: new Eased() };
  private readonly distance = new Eased();
  private tremor = 0;
  private tremorSeconds = 0;

  constructor() {
    super(40, 1, 0.05, 20);
  }

  shake(radians: number): void {
    this.tremor = Math.max(this.tremor, radians);
  }

  /** With `cut` it goes straight to the shot. */
  follow(shot: Shot, aspect: number, seconds: number, cut: boolean): void {
    const { aim, angles, cover, distance } = this;
    const share = cut ? 1 : easing(2 * shot.haste, seconds);
    const tall = narrowestView / Math.min(aspect, 1);
    for (const axis of ["x", "y", "z"] as const) this.centre[axis] = aim[axis].follow(shot.focus[axis], share);
    for (const angle of ["elevation", "azimuth", "roll"] as const) angles[angle].follow(shot[angle], share);
    this.rotation.set(-angles.elevation.value, angles.azimuth.value, angles.roll.value, "YXZ");
    const [above, below] = [cover.above.follow(shot.above, share), cover.below.follow(shot.below, share)];

    // It backs away early and quickly, and closes in slowly. A subject that outruns it drags it along.
    const toShow = (points: Vector3[]) => this.distanceToShow(points, tall * aspect, tall * (1 - above - below));
    const least = toShow(shot.subjects);
    const wanted = Math.max(1.06 * least, toShow(shot.leads), shot.span / (tall * Math.min(aspect, foreshortening)));
    distance.follow(wanted, wanted > distance.value ? Math.max(share, easing(12, seconds)) : share);
    distance.keepAbove(least);
    this.position.set(0, 0, distance.value).applyQuaternion(this.quaternion).add(this.centre);

    this.tremorSeconds += seconds;
    this.tremor *= cut ? 0 : 1 - easing(9, seconds);
    this.rotateX(this.tremor * Math.sin(71 * this.tremorSeconds));
    this.rotateY(this.tremor * Math.sin(53 * this.tremorSeconds));
    this.fov = MathUtils.radToDeg(2 * Math.atan(tall));
    this.setViewOffset(aspect, 1, 0, (below - above) / 2, aspect, 1);
    this.updateMatrixWorld();
  }

  /** `wide` and `tall` are the tangents of half the clear view. */
  private distanceToShow(points: Vector3[], wide: number, tall: number): number {
    const toView = new Quaternion().copy(this.quaternion).invert();
    let distance = 0;
    for (const point of points) {
      const { x, y, z } = point.clone().sub(this.centre).applyQuaternion(toView);
      const reach = Math.max((Math.abs(x) + subjectRadius) / wide, (Math.abs(y) + subjectRadius) / tall);
      distance = Math.max(distance, z + reach / safe);
    }
    return distance;
  }
}
