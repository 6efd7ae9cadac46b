/** Makes a game's half of the page. `Rules` and `Details` are what the game's Go side tells the page. */
export type CreateGame<Rules = unknown, Details = unknown> = (shell: Shell<Rules, Details>) => Game<Details> | Promise<Game<Details>>;
/** What the shell lends a game. */
export interface Shell<Rules = unknown, Details = unknown> {
    /** The area to draw in. It is positioned, and the shell sizes it. */
    readonly element: HTMLElement;
    /** Adds a canvas that fills `element`. Before each `draw` the shell sizes it for the screen, and clears it. */
    canvas(): Canvas;
    /** Every mode of the books. It is empty if they are another game's. */
    readonly modes: Mode<Details>[];
    /** The game's own JSON, from its Go side. */
    readonly rules: Rules | null;
    readonly sound: Sound;
    readonly theme: Theme;
    /** The tag of the language that is shown, such as "de". It turns to "en" if the server proves to be a social casino. */
    readonly language: string;
    /**
     * Returns a key's wording from the catalogues, or the key if it has none. A number among the values is written the
     * local way, and `count` chooses the plural form. The wording changes with `language`, so ask when it is needed.
     */
    text(key: string, values?: Record<string, string | number>): string;
    readonly format: Format;
    /** Whether the player now asks for less motion. */
    readonly reducedMotion: boolean;
    /** Puts large words over the picture, until the result, a jump or `banner("")`. The class is for the game's stylesheet. */
    banner(text: string, className?: string): void;
    /** Returns so many hundredths of the bet as money. Where there is no bet, as in the studio, it returns a multiple. */
    formatWin(hundredths: number): string;
    /** Loads the game's wasm, whose address is relative to the page. Go's wasm_exec.js must lie beside it. */
    loadStage<Setup = unknown, State = unknown, Pulse = unknown>(url: string | URL): Promise<Stage<Setup, State, Pulse>>;
}
/** What the game's theme gives, by the names of its slots. A slot that it leaves out is missing from its table. */
export interface Theme {
    /** With no theme, it is the page's own. */
    readonly title: string;
    /** Each is "#rrggbb". */
    readonly colours: Readonly<Record<string, string | undefined>>;
    /** Addresses, relative to the page. Models are glTF. */
    readonly images: Readonly<Record<string, string | undefined>>;
    readonly models: Readonly<Record<string, string | undefined>>;
    /** Each appears once it has loaded, so look for it when it is to be played. */
    readonly sounds: Readonly<Record<string, Sample | undefined>>;
}
/** A canvas that is drawn on in CSS pixels, whatever the screen's density. Its sizes are always the present ones. */
export interface Canvas {
    readonly context: CanvasRenderingContext2D;
    readonly width: number;
    readonly height: number;
}
/** Sound that follows the mute button. `pan` runs from -1, at the left, to 1. */
export interface Sound {
    play(sound: Voice[] | Sample, pan?: number, loudness?: number): void;
    /** Fetches and decodes an audio file, whose address is relative to the page. */
    load(url: string | URL): Promise<Sample>;
    /** Returns a hum, a hiss or a looped recording that goes on. It is silent until it is set, and again once the scene changes. */
    drone(source?: "noise" | Sample): Drone;
}
/** A sound that slides from one pitch to another as it dies away. Pitches are in hertz, and times in seconds. */
export interface Voice {
    /** For noise, the pitch is the middle of its band. */
    wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
    pitch: number;
    to?: number;
    /** From 0 to 1. */
    gain: number;
    seconds: number;
    attack?: number;
    delay?: number;
}
/** Recorded sound. Only `Sound.load` and a theme make one. */
export interface Sample {
    readonly seconds: number;
}
export interface Drone {
    /** `pitch` is in hertz, but for a recording it is a multiple of its own speed. */
    set(pitch: number, gain: number, pan: number): void;
}
/** Writes figures in the language that is shown. */
export interface Format {
    /** 1234.5 is "1,234.5" in English. It keeps up to six decimals. */
    number(value: number): string;
    /** 480 is "4.8×". */
    multiplier(hundredths: number): string;
    /** 0.965 is "96.50%", with two decimals unless told otherwise. */
    percent(share: number, decimals?: number): string;
    /** 0.0001 is "1 in 10,000". */
    odds(chance: number): string;
}
/** A way to play, with its odds from the book's table. `Details` is what the game's Go side adds to it. */
export type Mode<Details = unknown> = Frozen<Details> & {
    readonly name: string;
    /** What a round costs, in hundredths of the bet. */
    readonly cost: number;
    /** As a share: 0.965. */
    readonly rtp: number;
    /** The chance of any win. */
    readonly hitRate: number;
    /** In hundredths of the bet. */
    readonly maxWin: number;
    readonly maxWinChance: number;
};
/** Read-only at every depth. */
export type Frozen<Value> = Value extends object ? {
    readonly [Key in keyof Value]: Frozen<Value[Key]>;
} : Value;
/** The game's half of the page. It shows rounds, and never touches money. */
export interface Game<Details = unknown> {
    /** Leaves a result's banner up until the next round. Otherwise it goes after two seconds. */
    keepBanner?: boolean;
    /** Returns what to show of a mode before its first round. */
    preview(mode: Mode<Details>): Scene;
    /** Readies one take of a round. The same events and number must give the same take, so that a reload can resume it. */
    rehearse(events: unknown[], number: bigint, mode: Mode<Details>): Take | Promise<Take>;
    /** Returns how to play and the paytable. The shell adds the modes' odds, the buttons and the disclaimer. */
    rules(modes: Mode<Details>[]): RulesSection[];
    /** Returns a round's result in words, for screen readers and for a round that cannot be shown. */
    describe?(events: unknown[], mode: Mode<Details>): string;
    /** Returns the figures, in hundredths, whose product is a round's multiplier: [140, 400] is shown as "1.4× × 4". */
    factors?(events: unknown[], mode: Mode<Details>): number[];
    /** Returns a mode's name for players. Without this it is the wording of `name.mode.high_risk`, or "High risk". */
    modeTitle?(mode: Mode<Details>): string;
    /** Shows the game's own choice of modes, in place of the shell's. It is called whenever the choice changes. */
    picker?(choice: ModeChoice<Details>): void;
    /** Marks a win that counts up for `seconds`, in place of the shell's sound. `size` runs from 0 to 3. */
    celebrate?(size: number, seconds: number): void;
    /** Adds the game's own tools to the studio, which calls it once. A player's page never does. */
    studio?(studio: Studio): StudioExtension<Details> | Promise<StudioExtension<Details>>;
}
/** The modes that this player may choose among. */
export interface ModeChoice<Details = unknown> {
    /** It is never empty, and is the same list until the server offers another. */
    modes: Mode<Details>[];
    chosen: Mode<Details>;
    /** A round is under way, and `choose` does nothing. */
    locked: boolean;
    choose(mode: Mode<Details>): void;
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
    /** The time since the frame before, for what moves by itself. It follows turbo until the take's end. */
    seconds: number;
}
/** One performance of a round. From `draw` alone the shell makes turbo, skipping, resuming and the studio's scrubbing. */
export interface Take extends Scene {
    /** Its length. */
    ticks: number;
    /** What it shows the round as paying, in hundredths of the bet. If that is not the round's payout, players never see it. */
    payout?: number;
    /** Why it does not end as the book says. Players are never shown such a take; the studio shows it. */
    fault?: string;
    /** Its beats, for the studio's timeline. A reload never goes back past one. */
    marks?: Mark[];
    /** Figures for the studio to list. */
    facts?: Record<string, string>;
    /**
     * Keeps the take's own time, as for a countdown or slow motion. It is called before each `draw` with the
     * screen's time since the last and the multiple of it that is wanted, and returns the tick reached.
     */
    advance?(seconds: number, speed: number): number;
    /** Tells a take that keeps its own time of a jump. */
    seek?(tick: number): void;
}
/** A moment of a take that is worth finding again. */
export interface Mark {
    tick: number;
    label: string;
}
/** A game's simulation, as wasm. The three types are those of its Go side, as JSON has them. */
export interface Stage<Setup = unknown, State = unknown, Pulse = unknown> {
    /** Rehearses one take of a round. It rejects if the Go side refuses the round, crashes or takes too long. */
    rehearse(events: unknown[], number: bigint, mode: Mode, draw: (frame: Frame<Setup, State, Pulse>) => void): Promise<Take>;
    /**
     * Has the studio lay the game's physics over this frame. Call it while drawing, with a context whose
     * transform is then that of the physics' own coordinates. It changes nothing, and for players does nothing.
     */
    showPhysics(context: CanvasRenderingContext2D): void;
}
/** A part of the rules. Its strings stay text, whatever they hold. */
export interface RulesSection {
    title: string;
    paragraphs?: string[];
    table?: {
        headings: string[];
        rows: (string | RulesImage)[][];
    };
    terms?: [term: string | RulesImage, meaning: string][];
    /** Paragraphs that come last. */
    notes?: string[];
    /** It gives each mode's cost, RTP and maximum win, so the shell leaves out its own table of them. */
    listsModes?: boolean;
}
/** A picture in the rules, such as a slot's symbol. */
export interface RulesImage {
    /** Its address, relative to the page. */
    image: string;
    /** What it shows, for those who cannot see it. */
    alt: string;
}
/** What the studio lends a game. */
export interface Studio {
    /** Pauses at a tick of the present take. */
    seek(tick: number): void;
    /** Adds a checkbox, which the page's address remembers by its name. It returns a function that reads it. */
    addSwitch(name: string, label: string, on: boolean): () => boolean;
}
/** What a game adds to the studio. */
export interface StudioExtension<Details = unknown> {
    /** Stands in for the game's own. `round` is the JSON of a dropped file's whole round, unless that was a bare list. */
    rehearse(events: unknown[], number: bigint, mode: Mode<Details>, round?: string): StudioTake | Promise<StudioTake>;
}
/** A take that brings its own account of its beats. */
export interface StudioTake extends Take {
    /** Takes the place of the table of marks. */
    table?: Element;
    /** Takes the place of the marks on the timeline. Its width stands for the take's ticks. */
    lanes?: Element;
}
/** What there is to draw at one moment of a take. Read it, and change nothing in it. */
export interface Frame<Setup = unknown, State = unknown, Pulse = unknown> {
    setup: Setup;
    /** The state at `tick`. Every number in it is interpolated from `prev` to `next`, and all else is that of `prev`. */
    state: State;
    /** The state at the whole tick at or before `tick`, for numbers that must not be interpolated, such as a score. */
    prev: State;
    /** The state a tick after `prev`. At the take's end it is `prev`. */
    next: State;
    /** How far `tick` is from `prev` to `next`, from 0 up to 1. */
    blend: number;
    /** Those since the frame before, in order. There are none after a jump. */
    pulses: Pulse[];
    /** How far the take has got, with a fraction, at 60 a second. */
    tick: number;
    /** The time since the frame before, for what moves by itself. */
    seconds: number;
    /** Returns the state at another tick, interpolated like `state`. A tick outside the take gives its nearer end. */
    at(tick: number): State;
}
/** Builds the page around a game, and runs it. Call it once. At `studio.html` it builds the studio instead. */
export declare function mountGame<Rules = unknown, Details = unknown>(create: CreateGame<Rules, Details>): void;
