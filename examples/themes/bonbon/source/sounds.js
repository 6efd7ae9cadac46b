// The sounds: a toy xylophone, pops and a slide whistle. Each is a list of notes, and a note gives its wave at a time.
const rate = 16_000; // samples a second
const turn = 2 * Math.PI;

/** A wooden bar, so many semitones above C5. */
function bar(semitones, start = 0, seconds = 0.35) {
  const pitch = 523.25 * 2 ** (semitones / 12);
  const wave = (t) => Math.sin(turn * pitch * t) + 0.4 * Math.sin(turn * 3.93 * pitch * t) * Math.exp(-40 * t);
  return { start, seconds, wave: (t) => 0.35 * wave(t) * Math.exp((-5 * t) / seconds) };
}

/** A tone that slides between two pitches, in hertz, with some wobble. */
function slide(from, to, seconds, { start = 0, wobble = 0, gain = 0.45 } = {}) {
  const phase = (t) => turn * (from * t + ((to - from) * t * t) / (2 * seconds)) + wobble * Math.sin(turn * 14 * t);
  return { start, seconds, wave: (t) => gain * Math.sin(phase(t)) * (1 - t / seconds) };
}

/** A crunch. Its noise comes from the time alone, so the files are the same on every run. */
function crunch(start, seconds, gain) {
  const noise = (t) => ((Math.sin(t * t * 9.1e8 + t * 1.3e5) * 4375.5) % 1) * gain;
  return { start, seconds, wave: (t) => noise(t) * (1 - t / seconds) ** 3 };
}

/** Half a second that joins up with itself, if each of its pitches is an even number of hertz. */
const loop = (wave) => ({ start: 0, seconds: 0.5, wave });

const run = (semitones, gap) => semitones.map((note, i) => bar(note, gap * i));

export const sounds = {
  click: [slide(500, 1300, 0.05, { gain: 0.2 })],
  count: [bar(0)],
  launch: [...run([7, 12], 0.08), slide(260, 90, 0.2)],
  hum: [loop((t) => 0.025 * Math.sin(turn * 294 * t + 1.5 * Math.sin(turn * 14 * t)))],
  scrape: [loop((t) => 0.07 * Math.sin(turn * 1100 * t + 9 * Math.sin(turn * 38 * t)))],
  charge: [slide(400, 1000, 0.25, { gain: 0.1 })],
  miss: [slide(700, 380, 0.16, { gain: 0.18 })],
  hit: [slide(320, 760, 0.08), bar(16, 0.01, 0.15)],
  critical: [slide(140, 420, 0.4, { wobble: 5 }), bar(19), crunch(0, 0.1, 0.3)],
  land: [slide(240, 70, 0.2)],
  spin: run([12, 9, 7, 4, 0, -5], 0.11),
  over: [slide(450, 1700, 0.7, { wobble: 2, gain: 0.3 })],
  burst: [crunch(0, 0.25, 0.6), crunch(0.12, 0.2, 0.4), crunch(0.3, 0.15, 0.25), slide(200, 60, 0.3)],
  win: [...run([0, 4, 7, 12, 7, 12], 0.11), bar(16, 0.7, 0.7), bar(19, 0.7, 0.7)],
  "big-win": [
    ...run([0, 4, 7, 5, 9, 12, 7, 11, 14, 12, 16, 19], 0.1),
    ...[12, 16, 19, 24].map((note) => bar(note, 1.3, 0.9)),
  ],
  returned: [bar(-12, 0, 0.15)],
  loss: [slide(330, 110, 0.7, { wobble: 1, gain: 0.2 })],
};

/** Mixes notes into 16-bit mono. */
export function toWAV(notes) {
  const length = Math.ceil(rate * Math.max(...notes.map(({ start, seconds }) => start + seconds)));
  const samples = Int16Array.from({ length }, (_, i) => {
    let sum = 0;
    for (const { start, seconds, wave } of notes) {
      const t = i / rate - start;
      if (t >= 0 && t < seconds) sum += wave(t) * Math.min(t / 0.002, 1); // a short rise, so that it does not click
    }
    return 32_767 * Math.tanh(sum);
  });
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const [pcmMono, sixteenBits] = [0x0001_0001, 0x0010_0002];
  const format = [Buffer.from("WAVEfmt "), words(16, pcmMono, rate, 2 * rate, sixteenBits)];
  const body = Buffer.concat([...format, Buffer.from("data"), words(2 * length), Buffer.from(samples.buffer)]);
  return Buffer.concat([Buffer.from("RIFF"), words(body.length), body]);
}
