import type { Sample } from "./sample";

/** A sound that slides from one pitch to another as it dies away. Pitches are in hertz, and times in seconds. */
export interface Voice {
  /** For noise, the pitch is the middle of its band. */
  wave: OscillatorType | "noise";
  pitch: number;
  to?: number;
  gain: number;
  seconds: number;
  attack?: number;
  delay?: number;
}

/** A sound that goes on. A recording's pitch is a multiple of its own speed. */
export interface Drone {
  set(pitch: number, gain: number, pan: number): void;
}

interface Desk {
  context: AudioContext;
  input: AudioNode;
  master: GainNode;
  noise: AudioBuffer;
}

interface DroneControls {
  /** What follows the pitch, each at a multiple of it. */
  pitches: [AudioParam, number][];
  level: AudioParam;
  pan: AudioParam;
}

const silence = 1e-4; // an exponential ramp cannot reach zero

/** Plays sound. It is silent until the player first does something, as browsers demand, and while the tab is hidden. */
export class Mixer {
  private desk: Desk | undefined;
  private muted = false;
  private paused = false;
  /** The gain of each drone that has begun. */
  private readonly droneLevels: AudioParam[] = [];

  constructor() {
    const wake = () => {
      if (!navigator.userActivation?.hasBeenActive && "userActivation" in navigator) return;
      this.desk ??= buildDesk();
      this.mute(this.muted);
      this.pause(this.paused);
    };
    for (const type of ["click", "keydown", "visibilitychange"]) document.addEventListener(type, wake, true);
  }

  mute(muted: boolean): void {
    this.muted = muted;
    this.desk?.master.gain.setTargetAtTime(muted ? 0 : 0.8, this.desk.context.currentTime, 0.01);
  }

  /** Holds every sound where it is. */
  pause(paused: boolean): void {
    this.paused = paused;
    void (paused || document.hidden ? this.desk?.context.suspend() : this.desk?.context.resume());
  }

  /** `pan` runs from -1, at the left, to 1. It returns a function that cuts the sound short. */
  play(sound: Voice[] | Sample, pan = 0, loudness = 1): () => void {
    if (!this.desk || this.muted) return () => {};
    const place = new StereoPannerNode(this.desk.context, { pan });
    if (Array.isArray(sound)) startVoices(this.desk, sound, place, loudness);
    else startSample(this.desk, sound, place, loudness);
    return () => place.disconnect();
  }

  /** With no source it is a hum. */
  drone(source?: "noise" | Sample): Drone {
    let controls: DroneControls | undefined;
    return {
      set: (pitch, gain, pan) => {
        if (!this.desk) return;
        if (!controls) {
          controls = startDrone(this.desk, source);
          this.droneLevels.push(controls.level);
        }
        for (const [parameter, multiple] of controls.pitches) this.glide(parameter, multiple * pitch);
        this.glide(controls.level, gain);
        this.glide(controls.pan, pan);
      },
    };
  }

  /** Silences every drone, until it is set again. */
  hush(): void {
    for (const level of this.droneLevels) this.glide(level, 0);
  }

  private glide(parameter: AudioParam, value: number): void {
    if (this.desk) parameter.setTargetAtTime(value, this.desk.context.currentTime, 0.04);
  }
}

function buildDesk(): Desk {
  const context = new AudioContext();
  const input = new GainNode(context);
  const limiter = new DynamicsCompressorNode(context, { threshold: -12, ratio: 12, attack: 0.001 });
  const master = new GainNode(context, { gain: 0 });
  const hall = new ConvolverNode(context, { buffer: hiss(context, 1.4, (share) => (1 - share) ** 4) });
  // The limiter lets the first instant of a blow through, so this rounds off what would clip.
  const curve = Array.from({ length: 257 }, (_, i) => Math.tanh(1.5 * (i / 128 - 1)));
  const cushion = new WaveShaperNode(context, { curve });
  input
    .connect(limiter)
    .connect(new GainNode(context, { gain: 0.6 }))
    .connect(cushion);
  cushion.connect(master).connect(context.destination);
  input
    .connect(new GainNode(context, { gain: 0.3 }))
    .connect(hall)
    .connect(limiter);
  return { context, input, master, noise: hiss(context, 1, () => 1) };
}

function hiss(context: AudioContext, seconds: number, level: (share: number) => number): AudioBuffer {
  const length = Math.round(seconds * context.sampleRate);
  const buffer = new AudioBuffer({ length, sampleRate: context.sampleRate, numberOfChannels: 2 });
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < length; i++) samples[i] = (2 * Math.random() - 1) * level(i / length);
  }
  return buffer;
}

function startVoices({ context, input, noise }: Desk, voices: Voice[], place: AudioNode, loudness: number): void {
  place.connect(input);
  for (const { wave, pitch, to = pitch, gain, seconds, attack = 0.003, delay = 0 } of voices) {
    const start = context.currentTime + delay;
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
        : new OscillatorNode(context, { type: wave });
    const tuned = source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: "bandpass" });
    if (tuned !== source) source.connect(tuned);
    tuned.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + seconds);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * loudness, start + attack)
      .exponentialRampToValueAtTime(silence, start + seconds);
    tuned.connect(envelope).connect(place);
    source.start(start);
    source.stop(start + seconds);
  }
}

/** A recording has been mixed already, so it goes round the hall and the limiter. */
function startSample({ context, master }: Desk, { buffer }: Sample, place: AudioNode, loudness: number): void {
  const source = new AudioBufferSourceNode(context, { buffer });
  const level = new GainNode(context, { gain: loudness });
  source.connect(level).connect(place).connect(master);
  source.start(context.currentTime);
}

function startDrone({ context, input, master, noise }: Desk, source?: "noise" | Sample): DroneControls {
  const level = new GainNode(context, { gain: 0 });
  const place = new StereoPannerNode(context);
  const controls = { level: level.gain, pan: place.pan };
  if (typeof source === "object") {
    const loop = new AudioBufferSourceNode(context, { buffer: source.buffer, loop: true });
    loop.connect(level).connect(place).connect(master);
    loop.start();
    return { ...controls, pitches: [[loop.playbackRate, 1]] };
  }

  const wave = source
    ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
    : new OscillatorNode(context, { type: "sawtooth" });
  const filter = new BiquadFilterNode(context, { type: source ? "bandpass" : "lowpass", Q: 4 });
  wave.connect(filter).connect(level).connect(place).connect(input);
  wave.start();
  if (!(wave instanceof OscillatorNode)) return { ...controls, pitches: [[filter.frequency, 1]] };
  return {
    ...controls,
    pitches: [
      [wave.frequency, 1],
      [filter.frequency, 4],
    ],
  };
}
