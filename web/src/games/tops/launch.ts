// How a top comes to its place and velocity on the simulation's first tick. Times are in seconds from that tick.
import type { Point, Top } from "./frame.gen";

export const counts = 3;
export const countSeconds = 0.4;
export const countdownSeconds = counts * countSeconds;
/** By then every launcher has left. */
export const clearSeconds = 0.25;

const holdHeight = 0.1; // m, which takes about as long to fall as the flight lasts
/** A fast top's flight is cut short, so that its launcher stays over the bowl. */
const longestFlight = { seconds: 0.13, metres: 0.18 };
const arrivalSeconds = 0.25;
/** The share of a count in which the cord is pulled one notch. */
const pullShare = 0.35;

/** A top and its launcher at one moment. */
export interface Launch {
  /** Where the top is, and how it moves, until the simulation has it. */
  position: Point;
  velocity: Point;
  /** Where the tip of a top in the launcher would be. */
  launcher: Point;
  /** The way that the launcher points, of length 1. */
  aim: Point;
  /** How far the cord is pulled, and so how fast the top spins, from 0 to 1. */
  wound: number;
  /** How far the launcher is on its way off the stage, from 0 to 1. */
  gone: number;
}

/** The launcher winds up a notch on each count, thrusts, and lets go. `first` is the top on the first tick. */
export function launchAt(first: Top, seconds: number): Launch {
  const speed = Math.hypot(first.velocity.x, first.velocity.y);
  const aim = speed > 0 ? { x: first.velocity.x / speed, y: first.velocity.y / speed, z: 0 } : { x: 1, y: 0, z: 0 };
  const along = (metres: number, z: number) => ({
    x: first.position.x + metres * aim.x,
    y: first.position.y + metres * aim.y,
    z,
  });

  // The thrust lasts as long as the flight, at a steady acceleration, and so goes half as far.
  const flightSeconds = Math.min(longestFlight.seconds, longestFlight.metres / speed);
  const flight = speed * flightSeconds;
  const thrust = share(seconds + 2 * flightSeconds, flightSeconds);
  const flown = share(seconds + flightSeconds, flightSeconds);
  const gone = share(seconds + flightSeconds, flightSeconds + clearSeconds);
  const wound = windingAt(seconds + countdownSeconds);

  const held = -flight - 0.5 * flight * (wound - thrust ** 2);
  const height = holdHeight + 0.2 * (1 - share(seconds + countdownSeconds, arrivalSeconds)) ** 3;
  const recoil = 0.12 * (1 - (1 - gone) ** 3);
  return {
    position: along(held + flight * flown, height * (1 - flown ** 2)),
    velocity: { x: thrust * first.velocity.x, y: thrust * first.velocity.y, z: 0 },
    launcher: along(held - recoil, height + 0.4 * gone ** 2),
    aim,
    wound,
    gone,
  };
}

function windingAt(elapsed: number): number {
  const notches = Math.min(Math.floor(elapsed / countSeconds), counts);
  const pull = share(elapsed - notches * countSeconds, pullShare * countSeconds);
  return Math.min((notches + 1 - (1 - pull) ** 2) / counts, 1);
}

function share(part: number, whole: number): number {
  return Math.min(Math.max(part / whole, 0), 1);
}
