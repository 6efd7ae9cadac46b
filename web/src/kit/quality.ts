export interface Level {
  name: string;
  /** The most canvas pixels to one of CSS. */
  pixelRatio: number;
  samples: number;
  bloom: boolean;
  /** A typical frame that takes longer gives this level up. The last steps spare a screen that is capped at 30 Hz. */
  slowestSeconds: number;
}

const levels: [Level, ...Level[]] = [
  { name: "high", pixelRatio: 2, samples: 4, bloom: true, slowestSeconds: 1 / 42 },
  { name: "medium", pixelRatio: 1.25, samples: 2, bloom: true, slowestSeconds: 1 / 27 },
  { name: "low", pixelRatio: 1, samples: 0, bloom: false, slowestSeconds: 1 / 24 },
  { name: "lowest", pixelRatio: 0.6, samples: 0, bloom: false, slowestSeconds: Number.POSITIVE_INFINITY },
];

const verdictSeconds = 1;
/** So many frames of this length in a row mean no GPU at all, and there is no sense in trying each level. */
const crawl = { frames: 3, seconds: 0.2 };

/** Steps the picture's quality down until frames come quickly enough. It never steps up, so it cannot flicker. */
export class Quality {
  level: Level;
  private readonly pinned: boolean;
  private seconds = 0;
  private slowSeconds = 0;
  private slowFrames = 0;
  private crawlingFrames = 0;

  /** `pin` may name a level to keep to. */
  constructor(pin: string | null) {
    const named = levels.find((level) => level.name === pin);
    this.level = named ?? levels[0];
    this.pinned = named !== undefined;
  }

  /** Notes how long a frame took. */
  observe(seconds: number): void {
    if (this.pinned) return;
    this.crawlingFrames = seconds > crawl.seconds ? this.crawlingFrames + 1 : 0;
    if (this.crawlingFrames === crawl.frames) this.level = levels.at(-1) ?? this.level;
    this.seconds += seconds;
    if (seconds > this.level.slowestSeconds) {
      this.slowSeconds += seconds;
      this.slowFrames++;
    }
    if (this.seconds < verdictSeconds) return;
    // A few long frames are a hiccup, such as a shader being compiled.
    if (this.slowFrames > 3 && this.slowSeconds > 0.7 * this.seconds) {
      this.level = levels[levels.indexOf(this.level) + 1] ?? this.level;
    }
    this.seconds = this.slowSeconds = this.slowFrames = 0;
  }
}
