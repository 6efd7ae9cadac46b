// The race's sound, from the shell's synthesiser.

import { clamp, item, mix, scatter } from "./maths.js";

/** @import { Call } from "./calls.js" */
/** @import { Timed } from "./race.js" */
/** @import { Sound, Voice } from "./shell.js" */

/** How a thing rings when a marble hits it: its lowest pitch, an overtone as a multiple of that, and for how long. */
const rail = { pitch: 520, overtone: 2.3, seconds: 0.1 };
/** @type {Record<string, typeof rail>} */
const materials = {
  marble: { pitch: 2900, overtone: 1.62, seconds: 0.055 },
  peg: { pitch: 1320, overtone: 2.76, seconds: 0.24 },
  bumper: { pitch: 240, overtone: 2, seconds: 0.28 },
  seesaw: { pitch: 330, overtone: 2.9, seconds: 0.12 },
  spinner: { pitch: 760, overtone: 2.4, seconds: 0.14 },
  cup: { pitch: 430, overtone: 2.7, seconds: 0.22 },
};
/** Pegs are tuned to a pentatonic scale, so that a run of them is a tune. */
const pentatonic = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];

/**
 * @param {number[]} pitches @param {number} step Seconds from one to the next.
 * @param {number} seconds @returns {Voice[]}
 */
const chime = (pitches, step, seconds, gain = 0.2) =>
  pitches.map((pitch, index) => ({ wave: "triangle", pitch, gain, seconds, delay: index * step }));

/** @type {Record<Call["kind"], Voice[]>} */
const cues = {
  draw: [{ wave: "noise", pitch: 400, to: 2200, gain: 0.2, attack: 0.3, seconds: 1.2 }],
  count: chime([587, 1174], 0, 0.45, 0.35),
  go: [...chime([880, 1175], 0, 0.8, 0.25), { wave: "noise", pitch: 500, to: 160, gain: 0.4, seconds: 0.2 }],
  lead: chime([659, 880], 0.08, 0.3, 0.15),
  close: [
    { wave: "noise", pitch: 2400, to: 180, gain: 0.3, attack: 0.1, seconds: 1.3 },
    { wave: "sine", pitch: 220, to: 55, gain: 0.35, attack: 0.05, seconds: 1.3 },
  ],
  photo: [
    { wave: "noise", pitch: 3800, gain: 0.6, seconds: 0.05 },
    { wave: "noise", pitch: 2300, gain: 0.5, seconds: 0.08, delay: 0.07 },
    ...chime([1175], 0, 1),
  ],
  winner: chime([1175, 1762], 0, 1.1),
  home: chime([784], 0, 0.5),
};

/** Lets a hit be heard only above the fading sound of the last, so that a pile-up is a few clicks and not a roar. */
export class Masking {
  #level = 0;

  /** @param {number} strength Of a frame's hardest hit, from 0 to 1. @param {number} seconds Since the last frame. */
  admits(strength, seconds) {
    this.#level *= Math.exp(-Math.min(seconds, 1 / 50) / 0.045); // turbo hurries `seconds`, but not the ear
    if (strength <= this.#level) return false;
    this.#level = 1 + strength;
    return true;
  }
}

export class Sounds {
  #masking = new Masking();

  /** @param {Sound} sound */
  constructor(sound) {
    this.sound = sound;
    this.rolling = sound.drone("noise");
  }

  /** @param {Call} call @param {boolean} ours It is about the backed marble. */
  call({ kind }, ours) {
    this.sound.play(kind === "lead" && ours ? chime([659, 880, 1319], 0.07, 0.4) : cues[kind]);
  }

  /** A marble drops into its lane. @param {number} lane @param {number} pan */
  land(lane, pan) {
    const pitch = 660 * item(pentatonic, lane % 5) * (lane < 5 ? 1 : 2);
    this.sound.play(chime([pitch], 0, 0.14, 0.16), pan);
  }

  /**
   * Sounds the hardest of a frame's hits.
   * @param {{ hit: Timed, pan: number, inView: boolean }[]} hits @param {number} seconds @param {number} slowness
   */
  strike(hits, seconds, slowness) {
    const [loudest] = hits
      .map((each) => ({ ...each, strength: clamp(each.hit.Speed / 7000, 0, 1) * (each.inView ? 1 : 0.3) }))
      .sort((a, b) => b.strength - a.strength);
    if (!this.#masking.admits(loudest?.strength ?? 0, seconds) || !loudest) return;
    const { hit, pan, strength } = loudest;
    const material = materials[hit.What] ?? rail;
    const tuning = hit.What === "peg" ? item(pentatonic, hit.Index % 5) : mix(0.88, 1.14, scatter(hit.tick));
    const [pitch, length] = [material.pitch * tuning * mix(1, 0.5, slowness), material.seconds * mix(1, 3, slowness)];
    /** @type {Voice[]} */
    const voices = [
      { wave: "sine", pitch, gain: 0.3, seconds: length, attack: 0.001 },
      { wave: "sine", pitch: pitch * material.overtone, gain: 0.2 * strength, seconds: 0.6 * length, attack: 0.001 },
      { wave: "noise", pitch: 4800, gain: 0.25, seconds: 0.02, attack: 0.001 },
    ];
    this.sound.play(voices, pan, mix(0.15, 1, strength));
  }

  /** @param {number} speed The marbles' mean, as it looks, in millimetres a second. @param {number} pan */
  roll(speed, pan) {
    const share = clamp(speed / 5000, 0, 1);
    this.rolling.set(mix(300, 1300, share), 0.12 * share, pan);
  }
}
