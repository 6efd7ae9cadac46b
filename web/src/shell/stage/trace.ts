/** The record of one take, as the Go side rehearsed it. */
export interface Trace<Setup, State, Pulse> extends Closing {
  setup: Setup;
  /** One for each tick, from 0. There is at least one. */
  lines: Line<State, Pulse>[];
}

interface Line<State, Pulse> {
  tick: number;
  state: State;
  pulses?: Pulse[];
  marks?: string[];
}

interface Closing {
  fingerprint: string;
  retakes: number;
  /** The ticks at which the rehearsal changed course. */
  cuts?: number[];
  /** The game's own figures for the take, by name. */
  measures?: Record<string, number>;
  fault?: string;
}

const version = 1;

/** Reads JSON lines: a header, a line for each tick, and a closing line. */
export function readTrace<Setup, State, Pulse>(text: string): Trace<Setup, State, Pulse> {
  const [header, ...lines] = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const closing = lines.pop();
  if (header.version !== version) {
    throw new Error(`the trace is of version ${header.version}, and this page reads version ${version}`);
  }
  if (lines.length === 0 || closing.fingerprint === undefined) throw new Error("the trace is cut short");
  const gap = lines.findIndex((line, tick) => line.tick !== tick);
  if (gap >= 0) throw new Error(`the trace lacks tick ${gap}`);
  return { ...closing, setup: header.setup, lines };
}
