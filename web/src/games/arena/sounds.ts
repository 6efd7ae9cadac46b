import type { Voice } from "../../kit/mixer";
import type { Pulse, PulseKind, Weapon } from "./frame.gen";

const noise = (pitch: number, to: number, gain: number, seconds: number): Voice => ({
  wave: "noise",
  pitch,
  to,
  gain,
  seconds,
});
const thump = (pitch: number, gain: number, seconds: number): Voice => ({
  wave: "sine",
  pitch,
  to: pitch / 3,
  gain,
  seconds,
});
const notes = (gain: number, ...pitches: number[]): Voice[] =>
  pitches.map((pitch, i) => ({ wave: "triangle", pitch, gain, seconds: 0.45, delay: 0.08 * i }));

const shots: Record<Weapon, Voice[]> = {
  Pistol: [noise(3000, 700, 0.8, 0.14), thump(300, 0.4, 0.1)],
  Shotgun: [noise(1800, 200, 1.4, 0.45), thump(140, 0.8, 0.3)],
  Launcher: [noise(400, 1600, 0.9, 0.5), thump(110, 0.6, 0.25)],
  Bolt: [{ wave: "sawtooth", pitch: 1100, to: 240, gain: 0.16, seconds: 0.25 }],
  Fireball: [noise(250, 900, 0.9, 0.6)],
};

const others: Partial<Record<PulseKind, Voice[]>> = {
  Impact: [noise(4500, 2000, 0.25, 0.06)],
  Exploded: [noise(1200, 60, 1.8, 1.2), thump(90, 1, 0.9)],
  Blood: [noise(700, 250, 0.6, 0.12)],
  Killed: [{ wave: "square", pitch: 260, to: 60, gain: 0.12, seconds: 0.4 }],
  Gibbed: [noise(500, 120, 1.3, 0.4), thump(180, 0.5, 0.2)],
  Severed: [{ wave: "sine", pitch: 250, to: 900, gain: 0.4, seconds: 0.09 }],
  Landed: [thump(120, 0.35, 0.15)],
  Splashed: [noise(900, 3500, 0.7, 0.5)],
  LiftArrived: notes(0.3, 988, 784),
  DoorMoved: [{ ...noise(300, 800, 0.6, 0.7), attack: 0.15 }],
  CrateBroke: [noise(1100, 300, 1, 0.25), thump(200, 0.4, 0.12)],
  Switched: notes(0.3, 1568, 1175, 1760),
  PickedUp: notes(0.2, 660, 990),
  RoundBegan: notes(0.4, 523, 659, 784),
  RoundEnded: notes(0.4, 784, 659, 523, 392),
  Spawned: [{ wave: "sine", pitch: 180, to: 900, gain: 0.18, seconds: 0.5, attack: 0.2 }],
};

export const hurt: Voice[] = [{ wave: "sawtooth", pitch: 170, to: 90, gain: 0.25, seconds: 0.2 }];

export function voicesOf({ kind, weapon }: Pulse): Voice[] {
  return kind === "ShotFired" ? shots[weapon] : (others[kind] ?? []);
}
