import { Group, MathUtils, Mesh, type Quaternion, Vector3 } from "three";
import { easing } from "../../../kit/clock";
import type { Point, Pulse, Top } from "../frame.gen";
import { fighting, grindOf, runDown, wrecks } from "../strikes";
import { Attitude } from "./attitude";
import { Blur } from "./blur";
import type { Dress, Livery } from "./livery";
import type { Marks } from "./marks";
import { type Parts, partHeights } from "./parts";
import { burstPart, tipUnder } from "./pose";
import { Recoil } from "./recoil";
import { heading, type Surface, up } from "./surface";
import { Track } from "./track";
import { Trail } from "./trail";

/** Blades are toothed, so two that touch are a little nearer than their radii. */
const interlock = 0.94;

/** One top on the stage, whole or in parts. */
export class TopView extends Group {
  readonly parts: Mesh[];
  /** Where it stands, or last stood whole. */
  readonly tip = new Vector3();
  /** Rises to 1 while it charges. */
  heat = 0;
  /** How hard it scrapes the floor, from 0 to 1. */
  grinding = 0;
  private readonly attitude: Attitude;
  private readonly recoil = new Recoil();
  private readonly blur: Blur;
  private readonly trail: Trail;
  private readonly track: Track;

  constructor(
    seat: number,
    shapes: Parts,
    readonly livery: Livery,
    private readonly radius: number,
    private readonly surface: Surface,
    marks: Marks,
  ) {
    super();
    this.attitude = new Attitude(seat);
    const dressed = shapes.map(({ geometry, materials }) => ({
      geometry,
      dress: materials ? livery.dress(materials) : livery,
    }));
    this.parts = dressed.map(({ geometry, dress }) => new Mesh(geometry, dress.solid));
    for (const part of this.parts) part.scale.setScalar(radius);
    this.blur = new Blur(shapes[0].geometry, dressed[0]?.dress as Dress, livery);
    this.parts[0]?.add(this.blur);
    this.trail = new Trail(livery.colour);
    this.track = new Track(marks, surface, livery.colour);
    this.add(...this.parts, this.trail);
  }

  /** Forgets how it came to be where it is. */
  reset(): void {
    this.heat = 0;
    for (const memory of [this.attitude, this.recoil, this.trail, this.track]) memory.reset();
  }

  /** Takes a clash. `side` is 1 for the top that the clash's normal points at, and -1 for the other. */
  strike(pulse: Pulse, side: 1 | -1, force: number): void {
    const { point, normal, touched } = pulse;
    // On a slope, two tops that touch are nearer on the simulation's flat plan.
    const slope = this.surface.normal(point).dot(heading(normal));
    const reach = side * this.radius * Math.sqrt(1 - slope ** 2) * interlock;
    this.attitude.forgetCourse();
    this.recoil.strike({
      force,
      away: heading(normal).multiplyScalar(side),
      touch: touched ? { x: point.x + reach * normal.x, y: point.y + reach * normal.y, z: 0 } : undefined,
      // A finisher has a hit-stop of its own, and must not be held through its slow motion.
      gripSeconds: wrecks(pulse) ? 0.025 : 0.08 + 0.06 * force,
    });
  }

  /** `pace` is the fight's speed, which is 1 in real time. Slow motion sharpens the blade. */
  draw(top: Top, seconds: number, pace: number): void {
    const shattered = top.phase === "Shattered";
    const life = 1 - runDown(top) ** 2;
    const wantedHeat = fighting(top) ? ({ WindUp: 0.45, Charge: 1 }[top.intent as string] ?? 0) : 0;
    this.heat = MathUtils.lerp(this.heat, wantedHeat, easing(12, seconds));
    this.livery.light(life, 1.6 + 2 * this.heat);

    const place = this.recoil.displace(top.position);
    const turn = this.attitude.advance(top, this.surface.normal(place), this.recoil, seconds);
    if (shattered) this.scatter(top);
    else this.stack(place, turn);
    this.blur.set(shattered ? 0 : Math.min((pace * this.attitude.spinRate) / 20, 1));
    this.grinding = grindOf(top, this.surface.radius);
    this.track.follow(this.tip, Math.max(this.recoil.stagger, this.grinding));
    const wake = this.surface.place({ ...place, z: place.z + 0.7 * this.radius });
    this.trail.draw(wake, this.radius * (0.6 + 0.4 * this.heat), life * (0.35 + 2.6 * this.heat), seconds);
    this.recoil.advance(seconds); // last, so that the frame of a blow shows the touch itself
  }

  private stack(place: Point, turn: Quaternion): void {
    const axis = up.clone().applyQuaternion(turn);
    this.tip.copy(tipUnder(place, axis, this.radius, this.surface));
    for (const [i, part] of this.parts.entries()) {
      part.quaternion.copy(turn);
      part.position.copy(this.tip).addScaledVector(axis, (partHeights[i] ?? 0) * this.radius);
    }
  }

  private scatter({ parts, position, downFor }: Top): void {
    for (const [i, part] of this.parts.entries()) {
      const pose = burstPart(i, this.recoil.displace(parts[i] ?? position), downFor, this.radius, this.surface);
      part.position.copy(pose.position);
      part.quaternion.copy(pose.turn);
    }
  }
}
