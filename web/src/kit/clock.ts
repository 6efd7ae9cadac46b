/** A longer gap is a stall or a hidden tab, and nobody should miss what would have happened in it. */
const longestFrameMillis = 250;

type Listener = (seconds: number) => void;

/** Time as the player sees it: it moves with the screen's frames, and stops when they do. */
export class Clock {
  millis = 0;
  /** The screen's own reading at the latest frame, which leaves no stall out. */
  screenMillis = 0;
  private readonly listeners = new Set<Listener>();

  /** A test gives frames of its own. */
  constructor(requestFrame: (frame: (nowMillis: number) => void) => unknown = requestAnimationFrame) {
    let last: number | undefined;
    const frame = (now: number) => {
      requestFrame(frame);
      const elapsed = Math.min(now - (last ?? now), longestFrameMillis);
      last = now;
      this.millis += elapsed;
      this.screenMillis = now;
      for (const listener of this.listeners) {
        try {
          listener(elapsed / 1000);
        } catch (error) {
          console.error(error); // and the others still get their frame
        }
      }
    };
    requestFrame(frame);
  }

  /** Calls a listener before every frame, with the time since the last. */
  onFrame(listener: Listener): void {
    this.listeners.add(listener);
  }

  /** Resolves on the first frame that passes a test, or rejects if the test throws. */
  until(done: (seconds: number) => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const listener: Listener = (seconds) => {
        try {
          if (!done(seconds)) return;
          resolve();
        } catch (error) {
          reject(error);
        }
        this.listeners.delete(listener);
      };
      this.listeners.add(listener);
    });
  }

  wait(seconds: number): Promise<void> {
    const end = this.millis + 1000 * seconds;
    return this.until(() => this.millis >= end);
  }
}

/** Returns how much of a gap to close in `seconds`, so that easing looks the same at any frame rate. */
export function easing(perSecond: number, seconds: number): number {
  return 1 - Math.exp(-perSecond * seconds);
}
