import { MathUtils, PerspectiveCamera } from "three";

/** What must be in view: half of a width and of a height, in metres, around a height on the bowl's axis. */
export interface Shot {
  across: number;
  tall: number;
  centre: number;
  /** Radians above the deck. */
  elevation: number;
}

export const shots = {
  showroom: { across: 0.2, tall: 0.15, centre: -0.11, elevation: 0.55 },
  fight: { across: 0.7, tall: 0.53, centre: -0.13, elevation: 0.78 },
  /** Wide enough for anything that flies out of the bowl. */
  finisher: { across: 1.05, tall: 0.82, centre: -0.04, elevation: 0.72 },
} satisfies Record<string, Shot>;

/** A camera that eases from shot to shot, and fits each to any shape of screen. */
export class Camera extends PerspectiveCamera {
  private shot: Shot = { ...shots.showroom };

  constructor() {
    super(30, 1, 0.05, 30);
  }

  frame(wanted: Shot, share: number, aspect: number): void {
    for (const key of ["across", "tall", "centre", "elevation"] as const) {
      this.shot[key] = MathUtils.lerp(this.shot[key], wanted[key], share);
    }
    const { across, tall, centre, elevation } = this.shot;
    const distance = Math.max(tall, across / aspect) / Math.tan(MathUtils.degToRad(this.fov / 2));
    this.aspect = aspect;
    this.position.set(0, centre + distance * Math.sin(elevation), distance * Math.cos(elevation));
    this.lookAt(0, centre, 0);
    this.updateProjectionMatrix();
  }
}
