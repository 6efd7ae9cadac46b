import { type ColorRepresentation, Vector3 } from "three";
import type { Mixer } from "../../kit/mixer";
import { hot, type Look, type Particles } from "../../kit/particles";
import type { Eyes } from "./eyes";
import type { Frame, Pulse, PulseKind } from "./frame.gen";
import { hurt, voicesOf } from "./sounds";
import { up, vector } from "./space";

const still = new Vector3();
const spark: Look = { colour: hot("#ffb45c", 8), life: 0.4, size: 0.025, streak: 0.015, gravity: 12 };
const flame: Look = { colour: hot("#ff7a1a", 4), life: 0.6, size: 0.22, streak: 0, gravity: -3 };
const drops = (colour: ColorRepresentation, size: number): Look => ({
  colour: hot(colour, 2.5),
  life: 0.9,
  size,
  streak: 0.008,
  gravity: 16,
});

/** How many particles a kind of pulse throws, how fast, and what like. A pulse carries all that this needs. */
const sprays: Partial<Record<PulseKind, (pulse: Pulse) => [count: number, speed: number, look: Look]>> = {
  Impact: () => [8, 4, spark],
  Exploded: ({ size }) => [90, 2.6 * size, { ...flame, size: 0.5, life: 0.8 }],
  Blood: ({ colour, size }) => [14, 3.5, drops(colour, 0.03 * size)],
  Gibbed: ({ colour, size }) => [90, 8, drops(colour, 0.045 * size)],
  Severed: ({ colour, size }) => [24, 4, drops(colour, 0.03 * size)],
  Landed: ({ size }) => [6, size, { ...flame, colour: hot("#8890a8", 0.4) }],
  Splashed: () => [30, 4, drops("#9fe4ff", 0.05)],
  CrateBroke: () => [50, 7, drops("#d9a34a", 0.08)],
  PickedUp: () => [16, 2.5, { ...spark, gravity: -4 }],
  Spawned: ({ colour }) => [40, 3, { ...spark, colour: hot(colour, 5), life: 0.9, gravity: -9 }],
};

/** Turns pulses into particles and sounds. */
export class Effects {
  /** The latest sounds, by their pulse, in case a rollback cancels one. */
  private sounding: { pulse: string; stop(): void }[] = [];

  constructor(
    private readonly particles: Particles,
    private readonly mixer: Mixer,
    private readonly eyes: Eyes,
  ) {}

  /** `seat` is the one whose eyes these are. */
  show({ pulses, cancelled, figures, granted, bloodless }: Frame, seat: number): void {
    for (const pulse of cancelled) this.sounding.findLast((sound) => sound.pulse === JSON.stringify(pulse))?.stop();
    for (const pulse of pulses) {
      const spray = sprays[bloodless && pulse.kind === "Blood" ? "Impact" : pulse.kind]?.(pulse);
      const inOwnFace = pulse.kind !== "Exploded" && this.eyes.position.distanceTo(pulse.place) < 0.9;
      if (spray && !inOwnFace) this.particles.spray(spray[0], vector(pulse.place), up, spray[1], spray[2]);
      if (pulse.kind === "ShotFired") this.flash(pulse, pulse.seat === seat);
      this.sound(pulse, pulse.seat === seat);
    }
    for (const { place } of figures.filter(
      (figure) => figure.burning && figure.seat !== seat && Math.random() < 40 * granted,
    )) {
      this.particles.spray(1, vector(place).add(up), up, 1.5, flame);
    }
  }

  private flash({ place, weapon }: Pulse, own: boolean): void {
    const look = { ...flame, colour: hot("#ffd08a", 6), life: 0.07, size: own ? 0.03 : 0.3 };
    this.particles.emit(own ? this.eyes.muzzle() : vector(place), still, look);
    if (own) this.eyes.kick(weapon === "Pistol" ? 0.5 : 1);
  }

  private sound(pulse: Pulse, own: boolean): void {
    const voices = pulse.kind === "Damage" && own ? hurt : voicesOf(pulse);
    const everywhere = pulse.kind === "RoundBegan" || pulse.kind === "RoundEnded";
    const heard = everywhere ? still : this.eyes.worldToLocal(vector(pulse.place));
    const stop = this.mixer.play(voices, (0.8 * heard.x) / (heard.length() + 1), 1 / (1 + heard.length() / 7));
    this.sounding = [...this.sounding.slice(-63), { pulse: JSON.stringify(pulse), stop }];
  }
}
