import { MathUtils, PerspectiveCamera, Quaternion, Vector3 } from "three";
import { easing } from "../../../kit/clock";

/** What the camera should show, and from where. Angles are in radians, and lengths in metres. */
export interface Shot {
  focus: Vector3;
  /** At least this much is in view on each side of the focus. */
  span: number;
  /** These are in view too, whatever that takes. */
  subjects: Vector3[];
  elevation: number;
  azimuth: number;
  roll: number;
  /** How fast the camera makes for this shot, as the share of the way that it goes in a short second. */
  haste: number;
}

const narrowestView = Math.tan(MathUtils.degToRad(20)); // of half the screen's shorter side
/** The bowl is seen at a slant, so a screen this much wider than it is tall still holds it. */
const foreshortening = 1.45;
/** The shares of half the screen that a subject may reach: the HUD has the top. */
const safe = { side: 0.92, top: 0.62, bottom: 0.95 };

/** A camera that eases from shot to shot, and fits each to any shape of screen. */
export class Camera extends PerspectiveCamera {
  private readonly centre = new Vector3();
  private readonly angles = { elevation: 0, azimuth: 0, roll: 0 };
  private distance = 0;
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
    const share = cut ? 1 : easing(shot.haste, seconds);
    const tall = narrowestView / Math.min(aspect, 1);
    this.centre.lerp(shot.focus, share);
    for (const angle of ["elevation", "azimuth", "roll"] as const) {
      this.angles[angle] = MathUtils.lerp(this.angles[angle], shot[angle], share);
    }
    const { elevation, azimuth, roll } = this.angles;
    this.rotation.set(-elevation, azimuth, roll, "YXZ");

    // It backs away early and quickly, and closes in slowly. A subject that outruns it drags it along.
    const least = this.distanceToShow(shot.subjects, tall * aspect, tall);
    const wanted = Math.max(1.12 * least, shot.span / (tall * Math.min(aspect, foreshortening)));
    const zoom = wanted > this.distance ? Math.max(share, easing(7, seconds)) : share;
    this.distance = Math.max(MathUtils.lerp(this.distance, wanted, zoom), least);
    this.position.set(0, 0, this.distance).applyQuaternion(this.quaternion).add(this.centre);

    this.tremorSeconds += seconds;
    this.tremor *= 1 - easing(9, seconds);
    this.rotateX(this.tremor * Math.sin(71 * this.tremorSeconds));
    this.rotateY(this.tremor * Math.sin(53 * this.tremorSeconds));
    this.aspect = aspect;
    this.fov = MathUtils.radToDeg(2 * Math.atan(tall));
    this.updateProjectionMatrix();
    this.updateMatrixWorld();
  }

  private distanceToShow(subjects: Vector3[], wide: number, tall: number): number {
    const toView = new Quaternion().copy(this.quaternion).invert();
    const margin = 0.07; // m, around a subject's middle
    let distance = 0;
    for (const subject of subjects) {
      const { x, y, z } = subject.clone().sub(this.centre).applyQuaternion(toView);
      const sideways = (Math.abs(x) + margin) / (wide * safe.side);
      const upright = (Math.abs(y) + margin) / (tall * (y > 0 ? safe.top : safe.bottom));
      distance = Math.max(distance, z + Math.max(sideways, upright));
    }
    return distance;
  }
}
