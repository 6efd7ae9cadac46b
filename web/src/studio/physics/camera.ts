import { apply, compose, type Matrix, origin, type Point, placing } from "./matrix";
import type { Body, Shape, World } from "./trace";

/** What a camera keeps in view. */
export type Subject = "scene" | "moving";

/** In CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

interface Disc extends Point {
  radius: number;
}

/** How much of the screen the subject fills. */
const fill = 0.86;
/** The least that is kept in view around a moving body's corners, so that a lone ball is seen with what it hits. */
const elbowRoomMetres = 2;
const zoomRange = { least: 1 / 20, most: 2000 };

/** Fits a take's physics to a screen, with gravity downward. A pan or zoom is on top of that, so it goes on following. */
export class Camera {
  private subject: Subject = "scene";
  private adjustment = placing(origin);
  private upright = placing(origin);
  private scene: Disc[] = [];

  /** The scene is all of a take's scenery, and each of its bodies where that first appears. */
  study(worlds: World[]): void {
    this.upright = uprightFor(worlds.map((world) => world.Gravity).find(({ X, Y }) => X !== 0 || Y !== 0));
    const places = new Map<Shape[], Matrix>();
    for (const { Scenery, Bodies } of worlds) {
      places.set(Scenery, placing(origin));
      for (const { Shapes, Position, Angle } of Bodies) {
        if (!places.has(Shapes)) places.set(Shapes, placing(Position, Angle));
      }
    }
    this.scene = [...places].flatMap(([shapes, place]) => this.discsOf(shapes, place, 0));
  }

  fit(subject: Subject): void {
    this.subject = subject;
    this.adjustment = placing(origin);
  }

  pan(pixels: Point): void {
    this.adjustment = compose(placing(pixels), this.adjustment);
  }

  /** What is under the point of the screen stays there. */
  zoom(wanted: number, { X, Y }: Point): void {
    const { a: zoom } = this.adjustment;
    const factor = Math.min(Math.max(zoom * wanted, zoomRange.least), zoomRange.most) / zoom;
    this.adjustment = compose(placing({ X: X - factor * X, Y: Y - factor * Y }, 0, factor), this.adjustment);
  }

  /** Returns the map from the world to the screen. */
  view(world: World, screen: Size): Matrix {
    const moving = this.subject === "moving" ? movingOf(world.Bodies) : [];
    const discs = moving.flatMap((body) =>
      this.discsOf(body.Shapes, placing(body.Position, body.Angle), elbowRoomMetres),
    );
    return compose(this.adjustment, compose(framing(discs.length > 0 ? discs : this.scene, screen), this.upright));
  }

  private discsOf(shapes: Shape[], place: Matrix, margin: number): Disc[] {
    const map = compose(this.upright, place);
    return shapes.flatMap(({ Points, Radius }) =>
      Points.map((point) => ({ ...apply(map, point), radius: Radius + margin })),
    );
  }
}

/** Those that sleep count, or the view would jump as each one did. Kinematic ones are often machinery, far from the action. */
function movingOf(bodies: Body[]): Body[] {
  const dynamic = bodies.filter(({ Kind }) => Kind === "dynamic" || Kind === "asleep");
  return dynamic.length > 0 ? dynamic : bodies.filter(({ Kind }) => Kind === "kinematic");
}

/** A world that falls towards +Y has a screen's own axes, and any other has Y up. Either way X stays to the right. */
function uprightFor(gravity: Point = { X: 0, Y: -1 }): Matrix {
  const mirror = { ...placing(origin), d: gravity.Y > 0 ? 1 : -1 };
  const down = apply(mirror, gravity);
  return compose(placing(origin, Math.atan2(down.X, down.Y)), mirror);
}

function framing(discs: Disc[], { width, height }: Size): Matrix {
  const [across, down] = [extent(discs, "X"), extent(discs, "Y")];
  const scale = fill * Math.min(width / across.span, height / down.span);
  return placing({ X: width / 2 - scale * across.middle, Y: height / 2 - scale * down.middle }, 0, scale);
}

function extent(discs: Disc[], axis: keyof Point): { middle: number; span: number } {
  if (discs.length === 0) return { middle: 0, span: 1 };
  const low = discs.reduce((least, disc) => Math.min(least, disc[axis] - disc.radius), Infinity);
  const high = discs.reduce((most, disc) => Math.max(most, disc[axis] + disc.radius), -Infinity);
  return { middle: (low + high) / 2, span: Math.max(high - low, 0.01) };
}
