import { MathUtils, Vector3 } from "three";
import type { Point } from "../frame.gen";
import { up } from "./surface";

/** What a contact does to one top. */
export interface Blow {
  /** From 0 to 1. */
  force: number;
  /** The way that it is pushed, in the scene. */
  away: Vector3;
  /** Where it stood as the rims met, unless they never did. */
  touch: Point | undefined;
  /** For how long the rims cling. */
  gripSeconds: number;
}

const mostTilt = 0.6; // radians
const mostHop = 0.022; // m
const hopSeconds = 0.24;
/** The tilt is greatest this long after the blow. */
const peakSeconds = 0.13;

/**
 * How a top takes a blow: it clings to the touch, then is flung after its true place, hops, and reels.
 * A contact falls between two frames, so without the clinging no frame would show it.
 */
export class Recoil {
  private blow: Blow | undefined;
  private age = 0;

  strike(blow: Blow): void {
    this.blow = blow;
    this.age = 0;
  }

  reset(): void {
    this.blow = undefined;
  }

  advance(seconds: number): void {
    this.age += seconds;
  }

  /** It is 1 at the touch, and 0 once the top is back where the simulation has it. */
  get grip(): number {
    return this.blow?.touch ? 1 - MathUtils.smootherstep(this.age, 0, this.blow.gripSeconds) : 0;
  }

  /** How hard it is reeling, from 0 to 1. */
  get stagger(): number {
    const time = this.age / peakSeconds;
    return (this.blow?.force ?? 0) * time * Math.exp(1 - time);
  }

  /** In radians along the scene's X and Z. It starts away from the blow, and the spin carries it round. */
  tilt(): Vector3 {
    const tilt = this.blow?.away.clone() ?? new Vector3();
    return tilt.applyAxisAngle(up, 20 * this.age ** 2).multiplyScalar(mostTilt * this.stagger);
  }

  /** Returns where to show a thing that the simulation has at `place`. */
  displace(place: Point): Point {
    const { blow, grip } = this;
    if (!blow) return place;
    const { x, y } = blow.touch ?? place;
    const hop = mostHop * blow.force ** 2 * Math.sin(Math.PI * Math.min(this.age / hopSeconds, 1));
    return {
      x: MathUtils.lerp(place.x, x, grip),
      y: MathUtils.lerp(place.y, y, grip),
      z: (place.z + hop) * (1 - grip),
    };
  }
}
