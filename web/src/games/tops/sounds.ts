import type { Drone, Sample, Sound, Voice } from "downbeat-shell";
import type { Finisher, Frame, Pulse, Tier } from "./frame.gen";
import { fighting, powerOf, weightOf, wrecks } from "./strikes";
import { theme } from "./theme";

/** Struck metal rings at pitches that are not multiples of each other. */
function clang(pitch: number, gain: number, seconds: number, delay = 0): Voice[] {
  return [1, 1.59, 2.32, 3.41].map((partial) => ({
    wave: "sine",
    pitch: pitch * partial,
    gain: gain / partial,
    seconds: seconds / Math.sqrt(partial),
    delay,
  }));
}

const contacts: Record<Tier, () => Voice[]> = {
  Miss: () => [{ wave: "noise", pitch: 1400, to: 500, gain: 0.9, seconds: 0.3, attack: 0.03 }],
  Normal: () => [
    { wave: "noise", pitch: 5000, to: 2500, gain: 0.5, seconds: 0.09 },
    { wave: "triangle", pitch: 260, to: 140, gain: 0.25, seconds: 0.1 },
    ...clang(1250 + 250 * Math.random(), 0.22, 0.4),
  ],
  Critical: () => [
    { wave: "noise", pitch: 7000, to: 900, gain: 0.8, seconds: 0.4 },
    { wave: "sine", pitch: 130, to: 40, gain: 0.9, seconds: 0.6 },
    ...clang(760 + 80 * Math.random(), 0.34, 1.1),
  ],
};

const finishers: Record<Finisher, Voice[]> = {
  Spin: [
    { wave: "triangle", pitch: 330, to: 50, gain: 0.3, seconds: 1.3, attack: 0.05 },
    // It rattles ever faster as it comes to rest.
    ...[0.3, 0.5, 0.66, 0.79, 0.89, 0.96, 1.02, 1.06].flatMap((delay) => clang(1900, 0.06, 0.08, delay)),
  ],
  Over: [{ wave: "noise", pitch: 300, to: 3200, gain: 0.7, seconds: 1, attack: 0.4 }],
  Burst: [
    { wave: "noise", pitch: 2400, to: 120, gain: 1, seconds: 1.2 },
    { wave: "sine", pitch: 90, to: 28, gain: 1, seconds: 1.1 },
    ...[2300, 1700, 2900, 2050].flatMap((pitch, i) => clang(pitch, 0.1, 0.3, 0.12 + 0.13 * i)),
  ],
};

const landing: Voice[] = [{ wave: "sine", pitch: 150, to: 55, gain: 0.5, seconds: 0.25 }, ...clang(620, 0.1, 0.3)];
const charge: Voice[] = [{ wave: "noise", pitch: 500, to: 2600, gain: 0.22, seconds: 0.34, attack: 0.2 }];

/** The semitones of a fanfare above its first note. A larger win gets more of them. */
const fanfare = [0, 4, 7, 12, 16, 19, 24, 19, 24, 28];

/** The theme's slot for each kind of contact. */
const contactSlots: Record<Tier, string> = { Miss: "miss", Normal: "hit", Critical: "critical" };

/** Every sound of the game. A theme's recording takes the place of the voices that have its name. */
export class Sounds {
  private readonly hums: Drone[];
  /** Until a theme's hum is due again, on the screen's clock. */
  private humSeconds = 0;

  constructor(private readonly speakers: Sound) {
    this.hums = Array.from({ length: 4 }, () => speakers.drone());
  }

  /** `pace` is the fight's speed, so that slow motion deepens the hum. */
  follow({ tops, pulses, done, bowlRadius, granted }: Frame, pace: number): void {
    const recorded = theme.sounds.hum;
    if (recorded && !done && pace > 0) this.repeat(recorded, granted / pace);
    const panOf = (x: number) => Math.max(-1, Math.min((0.7 * x) / bowlRadius, 1));
    for (const [seat, hum] of this.hums.entries()) {
      const top = tops[seat];
      const power = top ? powerOf(top) : 0;
      const heard = top && fighting(top) && !done && pace > 0 && !recorded;
      const pitch = (70 + 110 * power) * (1 + 0.06 * seat) * (0.6 + 0.4 * Math.min(pace, 1));
      hum.set(pitch, heard ? (seat === 0 ? 0.035 : 0.018) * (0.5 + power) : 0, panOf(top?.position.x ?? 0));
    }
    for (const pulse of pulses) this.sound(pulse, panOf(pulse.point.x));
  }

  count(): void {
    this.play("count", [{ wave: "square", pitch: 440, gain: 0.1, seconds: 0.25 }]);
  }

  launch(): void {
    this.play("launch", [
      { wave: "square", pitch: 880, gain: 0.1, seconds: 0.5 },
      { wave: "noise", pitch: 4000, to: 400, gain: 0.5, seconds: 0.5 },
      ...landing,
    ]);
  }

  /** `size` is 0 for an ordinary win, and rises from there. */
  celebrate(size: number, seconds: number): void {
    const notes = fanfare.slice(0, 4 + 2 * size).flatMap((semitones, i): Voice[] => {
      const note = { pitch: 523.25 * 2 ** (semitones / 12), seconds: 0.7, delay: 0.1 * i };
      return [
        { ...note, wave: "triangle", gain: 0.3 },
        { ...note, wave: "square", pitch: note.pitch / 2, gain: 0.04 },
      ];
    });
    const cheer: Voice = {
      wave: "noise",
      pitch: 900,
      to: 1300,
      gain: 0.12 + 0.06 * size,
      seconds: seconds + 2.5,
      attack: 0.4,
    };
    this.play("win", [...notes, cheer]);
  }

  private sound(pulse: Pulse, pan: number): void {
    const { kind, finisher, touched, closing } = pulse;
    if (touched)
      this.play(contactSlots[weightOf(pulse)], contacts[weightOf(pulse)](), pan, 0.7 + 0.1 * Math.min(closing, 3));
    if (kind === "Charged") this.play("charge", charge, pan);
    if (wrecks(pulse)) this.play(finisher.toLowerCase(), finishers[finisher], pan);
    if (kind === "Died" && finisher === "Spin") this.play("spin", finishers.Spin, pan);
    else if (kind === "Died") this.play("land", landing, pan);
  }

  private play(slot: string, voices: Voice[], pan = 0, loudness = 1): void {
    this.speakers.play(theme.sounds[slot] ?? voices, pan, loudness);
  }

  private repeat(hum: Sample, seconds: number): void {
    this.humSeconds -= seconds;
    if (this.humSeconds > 0) return;
    this.humSeconds = hum.seconds;
    this.speakers.play(hum);
  }
}
