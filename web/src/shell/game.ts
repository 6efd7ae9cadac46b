// What a game gives the shell, and what the shell lends a game. These types are public, and permanent.

/** A way to play, with its odds from the book's table. `Details` is what the game's Go side adds to it. */
export type Mode<Details = unknown> = Details & {
  name: string;
  /** What a round costs, in hundredths of the bet. */
  cost: number;
  /** As a share: 0.965. */
  rtp: number;
  /** The chance of any win. */
  hitRate: number;
  /** In hundredths of the bet. */
  maxWin: number;
  maxWinChance: number;
};

/** The game's half of the page. It shows rounds, and never touches money. */
export interface Game<Details = unknown> {
  /** The word on the button that starts a round. It is "Play" unless given. */
  startLabel?: string;
  /** Returns what to show of a mode before its first round. */
  preview(mode: Mode<Details>): Scene;
  /** Readies one take of a round. The same events and number must give the same take, so that a reload can resume it. */
  rehearse(events: unknown[], number: bigint, mode: Mode<Details>): Take | Promise<Take>;
  /** Returns how to play and the paytable. The shell adds the modes' odds, the buttons and the disclaimer. */
  rules(modes: Mode<Details>[]): RulesSection[];
}

/** Something on the screen. The shell draws the present one on every frame, until another takes its place. */
export interface Scene {
  draw(moment: Moment): void;
}

/** One frame of a scene. */
export interface Moment {
  /** How far the take has got, with a fraction, at 60 a second. It rests at the take's end, and at 0 in a preview. */
  tick: number;
  /** The tick of the frame before, so that what lies between can be heard. After a jump it equals `tick`. */
  since: number;
  /** The time since the frame before, for what moves by itself. It follows turbo. */
  seconds: number;
}

/** One performance of a round. From `draw` alone the shell makes turbo, skipping, resuming and the studio's scrubbing. */
export interface Take extends Scene {
  /** Its length. */
  ticks: number;
  /** Why it does not end as the book says. Players are never shown such a take; the studio shows it. */
  fault?: string;
  /** Its beats, for the studio's timeline. */
  marks?: Mark[];
  /** Figures for the studio to list. */
  facts?: Record<string, string>;
}

/** A moment of a take that is worth finding again. */
export interface Mark {
  tick: number;
  label: string;
}

/** A part of the rules. Its strings stay text, whatever they hold. */
export interface RulesSection {
  title: string;
  paragraphs?: string[];
  table?: { headings: string[]; rows: string[][] };
}
