import type { Sound, Voice } from "downbeat-shell";
import type { Finisher, Frame, Pulse, Tier } from "./frame.gen";
import { weightOf, wrecks } from "./strikes";
import { theme } from "./theme";
import { panOf, Whirr } from "./whirr";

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

/** Neither rises or rings, so that neither can be taken for a win. */
const closes: Record<"loss" | "returned", Voice[]> = {
  // The stadium's power goes down.
  loss: [
    { wave: "triangle", pitch: 196, to: 65, gain: 0.3, seconds: 1.6, attack: 0.03 },
    { wave: "sawtooth", pitch: 98, to: 33, gain: 0.06, seconds: 1.6, attack: 0.03 },
    { wave: "noise", pitch: 700, to: 120, gain: 0.25, seconds: 1.4, attack: 0.1 },
  ],
  // Two dull knocks on one note.
  returned: [0, 0.16].map((delay) => ({ wave: "sine", pitch: 220, gain: 0.16, seconds: 0.2, delay })),
};

/** A launcher's pawl runs over the teeth of its cord. */
function ratchet(teeth: number, gap: number): Voice[] {
  return Array.from({ length: teeth }, (_, i) => ({
    wave: "noise",
    pitch: 2400 + 160 * i,
    gain: 0.5,
    seconds: 0.035,
    delay: gap * i,
  }));
}

/** The semitones of a fanfare above its first note. A larger win gets more of them. */
const fanfare = [0, 4, 7, 12, 16, 19, 24, 19, 24, 28];

const pitchOf = (semitones: number) => 523.25 * 2 ** (semitones / 12);

/** Brass and drums under a big win's count. They climb through three chords, and come home as the count ends. */
function anthem(seconds: number): Voice[] {
  const chords = [
    [-12, -8, -5],
    [-7, -3, 0],
    [-5, -1, 2],
    [-12, 0, 4, 7],
  ];
  return chords.flatMap((chord, i): Voice[] => {
    const delay = (seconds * i) / (chords.length - 1);
    const brass = { wave: "sawtooth", gain: 0.08, seconds: 2.6 + 0.3 * i, attack: 0.04, delay } as const;
    return [
      ...chord.map((semitones) => ({ ...brass, pitch: pitchOf(semitones) })),
      { wave: "sine", pitch: 110, to: 45, gain: 0.6, seconds: 0.5, delay },
      { wave: "noise", pitch: 7000, to: 4000, gain: 0.25, seconds: 0.9, delay },
    ];
  });
}

/** The theme's slot for each kind of contact. */
const contactSlots: Record<Tier, string> = { Miss: "miss", Normal: "hit", Critical: "critical" };

/** Every sound of the game. A theme's recording takes the place of the voices that have its name. */
export class Sounds {
  private readonly whirrs: Whirr[];

  constructor(private readonly speakers: Sound) {
    this.whirrs = Array.from({ length: 4 }, (_, seat) => new Whirr(speakers, seat));
  }

  /** `pace` is the fight's speed, which is 1 in real time. */
  follow(frame: Frame, pace: number): void {
    for (const whirr of this.whirrs) whirr.follow(frame, pace);
    for (const pulse of frame.pulses) this.sound(pulse, panOf(pulse.point, frame));
  }

  count(): void {
    this.play("count", [{ wave: "square", pitch: 440, gain: 0.08, seconds: 0.25 }, ...ratchet(5, 0.026)]);
  }

  launch(): void {
    this.play("launch", [
      { wave: "square", pitch: 880, gain: 0.1, seconds: 0.5 },
      { wave: "noise", pitch: 4000, to: 400, gain: 0.5, seconds: 0.5 },
      ...landing,
    ]);
  }

  /** Marks an ending that is not celebrated. */
  close(ending: "loss" | "returned"): void {
    this.play(ending, closes[ending]);
  }

  /** `size` is 0 for an ordinary win, and rises from there. */
  celebrate(size: number, seconds: number): void {
    const notes = fanfare.slice(0, 4 + 2 * size).flatMap((semitones, i): Voice[] => {
      const note = { pitch: pitchOf(semitones), seconds: 0.7, delay: 0.1 * i };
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
    if (size === 0) this.play("win", [...notes, cheer]);
    else this.speakers.play(theme.sounds.bigWin ?? theme.sounds.win ?? [...notes, cheer, ...anthem(seconds)]);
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
}
