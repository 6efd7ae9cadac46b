// What a game's Go side tells the studio of its physics. docs/formats.md describes the text.

import { interpolate } from "../../shell/stage/interpolate";
import type { Point } from "./matrix";

export interface Shape {
  Kind: "circle" | "capsule" | "polygon" | "chain" | "loop";
  Points: Point[];
  Radius: number;
  Sensor: boolean;
}

export interface Body {
  Handle: string;
  Kind: "static" | "kinematic" | "dynamic" | "asleep";
  Position: Point;
  Angle: number;
  /** The same list on every tick of one body. */
  Shapes: Shape[];
}

export interface Joint {
  Handle: string;
  AnchorA: Point;
  AnchorB: Point;
}

export interface Contact {
  Phase: "began" | "held" | "ended";
  Sensor: boolean;
  Point: Point;
  Normal: Point;
  Impulse: number;
}

/** All that there is to draw at one moment. */
export interface World {
  Gravity: Point;
  Scenery: Shape[];
  Bodies: Body[];
  Joints: Joint[];
  Contacts: Contact[];
}

const version = 1;
const nothing: World = { Gravity: { X: 0, Y: 0 }, Scenery: [], Bodies: [], Joints: [], Contacts: [] };

/** Returns the world of each tick, from 0, with the shapes filled in that the text gives only once. */
export function readPhysics(text: string): World[] {
  const [header, ...lines] = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  if (header.version !== version) {
    throw new Error(`it is of version ${header.version}, and this studio reads version ${version}`);
  }
  const worlds: World[] = lines.map((line) => line.world);
  for (const [tick, world] of worlds.entries()) {
    const before = worlds[tick - 1] ?? nothing;
    const known = byHandle(before.Bodies);
    world.Scenery ??= before.Scenery;
    for (const body of world.Bodies) body.Shapes ??= known.get(body.Handle)?.Shapes ?? [];
  }
  return worlds;
}

/** Moves bodies and joints between ticks just as a game's own state is moved. All else is the earlier tick's. */
export function worldAt(worlds: World[], tick: number): World {
  const within = Math.min(Math.max(tick, 0), worlds.length - 1);
  const [prev = nothing, next = prev] = worlds.slice(Math.floor(within), Math.floor(within) + 2);
  const [bodies, joints, blend] = [byHandle(next.Bodies), byHandle(next.Joints), within % 1];
  const move = (body: Body): Body => {
    const to = bodies.get(body.Handle);
    if (to?.Shapes !== body.Shapes) return body;
    return { ...body, ...interpolate({ Position: body.Position, Angle: body.Angle }, to, blend) };
  };
  return {
    ...prev,
    Bodies: prev.Bodies.map(move),
    Joints: prev.Joints.map((joint) => interpolate(joint, joints.get(joint.Handle), blend)),
  };
}

function byHandle<Item extends { Handle: string }>(items: Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.Handle, item]));
}
