// Where a top's parts are in the scene, whole or burst.
import { MathUtils, Quaternion, Vector3 } from "three";
import type { Point } from "../frame.gen";
import { restingTilt } from "./attitude";
import { partHeights } from "./parts";
import { type Surface, up } from "./surface";

/** For how long a burst top's parts tumble. */
const tumbleSeconds = 0.75;
/** How far each part springs from the stack, in top radii, and how soon. It opens both ways, to stay in the camera's frame. */
const parting = { rises: [0.9, 0.1, -0.7], seconds: 0.07 };
/** The bit cannot stand on its point, so it takes a quarter turn more and lies on its side. */
const somersaults = [1, 1, 1.25];

/** Returns where a whole top's tip is. Its blade stays over `place` however it tilts, so rims meet where they should. */
export function tipUnder(place: Point, axis: Vector3, radius: number, surface: Surface): Vector3 {
  const height = partHeights[0] * radius;
  const tip = surface.place({ x: place.x - height * axis.x, y: place.y + height * axis.z, z: place.z });
  // Upside down in flight, it turns about its blade.
  const least = Math.cos(restingTilt + 0.5);
  return tip.setY(tip.y + height * Math.max(least - axis.y, 0));
}

/**
 * Returns where one part of a burst top is, and how it is turned. The stack springs open, and then each part
 * goes head over heels until it lies flat. It follows from the time alone, so seeking shows it too.
 */
export function burstPart(
  part: number,
  place: Point,
  downFor: number,
  radius: number,
  surface: Surface,
): { position: Vector3; turn: Quaternion } {
  const settled = MathUtils.smoothstep(downFor, 0, tumbleSeconds);
  const sprung = (1 - Math.exp((-3 * downFor) / parting.seconds)) * (1 - MathUtils.smoothstep(downFor, 0.1, 0.45));
  const lift = MathUtils.lerp(partHeights[part] ?? 0, 0.3, settled) + sprung * (parting.rises[part] ?? 0);
  const turn = new Quaternion()
    .setFromUnitVectors(up, surface.normal(place))
    .multiply(new Quaternion().setFromAxisAngle(up, 2.1 * part + 7 * (1 - Math.exp(-3 * Math.min(downFor, 1.5)))))
    .multiply(
      new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), 2 * Math.PI * settled * (somersaults[part] ?? 0)),
    );
  return { position: surface.place({ ...place, z: Math.max(place.z + lift * radius, partHeights[2] * radius) }), turn };
}
