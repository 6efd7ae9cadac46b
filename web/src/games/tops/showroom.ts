import type { Scene } from "downbeat-shell";
import type { Archetype, Top } from "./frame.gen";
import type { Show } from "./show";

/** The share of real time at which the top turns. */
const slowEnoughToAdmire = 0.09;

/** Shows one top by itself, in the middle of the bowl. */
export function showroom(show: Show, archetype: Archetype): Scene {
  const frame = { ...show.frame, tops: [exhibit(archetype)], pulses: [], palette: 0, done: true };
  const scene: Scene = {
    draw({ seconds }) {
      if (show.director !== scene) show.cast(scene, frame, "showroom");
      show.draw({ ...frame, granted: slowEnoughToAdmire * seconds }, seconds);
    },
  };
  return scene;
}

function exhibit(archetype: Archetype): Top {
  const origin = { x: 0, y: 0, z: 0 };
  const figures = { rpm: 1, startRPM: 1, energy: 0, combo: 0, downFor: 0, partner: 0, dead: false };
  return { ...figures, archetype, phase: "Spinning", intent: "Roam", position: origin, velocity: origin, parts: [] };
}
