// Runs in the page before the game. Sound is recorded on the stepped clock, to be measured afterwards.
{
  const [rate, seconds] = [24_000, 45];
  const began = Date.now();
  const ear = { suspended: false, now: () => (Date.now() - began) / 1000 };
  window.ear = ear;

  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, rate * seconds, rate);
      ear.stop = async () => {
        ear.samples = (await this.startRendering()).getChannelData(0);
      };
    }
    get currentTime() {
      return ear.now();
    }
    async suspend() {
      ear.suspended = true;
    }
    async resume() {
      ear.suspended = false;
    }
  };

  const heard = (from, to) => ear.samples.subarray(Math.round(from * rate), Math.round(to * rate));

  ear.loudness = (from, to) =>
    Math.sqrt(heard(from, to).reduce((sum, sample) => sum + sample ** 2, 0) / ((to - from) * rate));

  /** The amplitude at one pitch. */
  ear.at = (hertz, from, to) => {
    const part = (wave) =>
      heard(from, to).reduce((sum, sample, i) => sum + sample * wave((2 * Math.PI * hertz * i) / rate), 0);
    return (2 * Math.hypot(part(Math.sin), part(Math.cos))) / ((to - from) * rate);
  };

  ear.strongest = (lowest, highest, from, to) => {
    const levels = Array.from({ length: highest - lowest }, (_, i) => ear.at(lowest + i, from, to));
    return lowest + levels.indexOf(Math.max(...levels));
  };
}
