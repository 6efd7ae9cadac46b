import type { Sample } from "../../kit/sample";
import type { Voice } from "../game";
import { pageTheme } from "../theme";

export function click(): Voice[] | Sample {
  return pageTheme().sounds.click ?? [{ wave: "triangle", pitch: 900, to: 1300, gain: 0.08, seconds: 0.06 }];
}

/** The semitones of a pentatonic run above its first note. */
const run = [0, 4, 7, 9, 12, 16, 19, 21, 24];

/** Marks a win. A larger one, whose `size` is above 0, gets more of the run. */
export function chime(size: number): Voice[] | Sample {
  const { win } = pageTheme().sounds;
  if (win) return win;
  return run.slice(0, 3 + 2 * size).map((semitones, i) => ({
    wave: "sine",
    pitch: 660 * 2 ** (semitones / 12),
    gain: 0.25,
    seconds: 0.6,
    delay: 0.08 * i,
  }));
}
