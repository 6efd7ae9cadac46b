import { Box3, MathUtils, Vector3 } from "three";
import type { Top } from "../frame.gen";
import { fighting } from "../strikes";
import type { Shot } from "./camera";
import { heading, type Surface } from "./surface";

/** What the stage is being used for. An overview never moves, for the studio and for viewers who ask for less motion. */
export type Scene = "showroom" | "launch" | "fight" | "overview";

/** For how long a finisher holds the camera's attention: its flight, and the bounce. */
const finisherSeconds = 1;

/** The camera aims this far above the action, in metres, which leaves the top of the screen to the HUD. */
const headroom = 0.07;

export function chooseShot(scene: Scene, tops: Top[], surface: Surface, aspect: number, seconds: number): Shot {
  const floor = surface.height(0);
  const wide: Shot = {
    focus: new Vector3(0, 0.2 * floor, 0),
    span: 0.62,
    subjects: [],
    // An upright screen has height to spare, so the bowl is seen more from above.
    elevation: MathUtils.mapLinear(MathUtils.clamp(aspect, 0.7, 1.5), 0.7, 1.5, 0.82, 0.6),
    azimuth: 0,
    roll: 0,
    haste: 2.2,
  };
  switch (scene) {
    case "showroom": {
      const azimuth = 0.35 * Math.sin(0.15 * seconds);
      return {
        ...wide,
        focus: new Vector3(0, floor + 0.065, 0),
        span: 0.15 * MathUtils.clamp(aspect, 0.85, 1.45),
        elevation: 0.35,
        azimuth,
        haste: 3,
      };
    }
    case "launch": {
      const subjects = tops.map((top) => surface.place(top.position));
      return { ...wide, focus: new Vector3(0, 0.04, 0), subjects, elevation: 0.42, azimuth: -0.35, haste: 3 };
    }
    case "overview":
      return { ...wide, focus: new Vector3(0, 0.3 * floor, 0), span: 0.86, elevation: 0.85 };
    case "fight":
      return frameFight(wide, tops, surface);
  }
}

function frameFight(wide: Shot, tops: Top[], surface: Surface): Shot {
  const falling = tops.filter((top) => !fighting(top) && top.downFor < finisherSeconds);
  const subjects = [...tops.filter(fighting), ...falling].flatMap((top) => {
    const places = top.phase === "Shattered" ? top.parts : [top.position];
    return places.map((place) => surface.place({ ...place, z: place.z + 0.05 }));
  });
  // Once the fight is over, the whole bowl shows its wreckage.
  if (subjects.length < 2) return { ...wide, subjects, span: 0.72, haste: 1.2 };

  const middle = new Box3().setFromPoints(subjects).getCenter(new Vector3());
  middle.y += headroom;
  if (falling.length > 0) return { ...wide, subjects, span: 0.46, focus: middle, haste: 4.5 };

  const shot = { ...wide, subjects, span: 0.5, focus: wide.focus.lerp(middle, 0.45) };
  // Every run gets the same lean, whether or not it kills, or the camera would give the ending away.
  const runner = tops.find((top) => fighting(top) && (top.intent === "WindUp" || top.intent === "Charge"));
  const target = runner && tops[runner.partner];
  if (!target) return shot;
  const across = heading(target.position).sub(heading(runner.position)).normalize().x;
  const between = surface.place(runner.position).lerp(surface.place(target.position), 0.6);
  between.y += headroom;
  return {
    ...shot,
    focus: shot.focus.lerp(between, 0.6),
    span: 0.38,
    elevation: wide.elevation - 0.1,
    azimuth: -0.14 * across,
    roll: -0.06 * across,
    haste: 3.2,
  };
}
