/** A round to rehearse. */
export interface Round {
  events: unknown[];
  /** The whole round as JSON, if it came from a file that holds more than its events. */
  text?: string;
  /** In hundredths of the bet, if it is stated. */
  payout?: number;
}

/** Reads a file that holds a round with `events`, or a bare list of events. Its errors are for the user. */
export function readRound(text: string): Round {
  const value = parse(text);
  if (hasEvents(value)) {
    const { events, payoutMultiplier: payout } = value;
    return { events, text, ...(typeof payout === "number" && { payout }) };
  }
  if (!Array.isArray(value)) throw new Error('it is neither a round with a list of "events", nor a list of events');
  if (value.length === 0) throw new Error("it holds no events");
  if (!value.every(hasEvents)) return { events: value };
  if (value.length > 1) throw severalRounds(value.length);
  return readRound(JSON.stringify(value[0]));
}

function parse(text: string): unknown {
  const lines = text.split("\n").filter((line) => line.trim());
  if (lines.length === 0) throw new Error("it is empty");
  try {
    return JSON.parse(text);
  } catch (error) {
    if (lines.slice(0, 2).every(isRoundLine)) throw severalRounds(lines.length);
    throw new Error(`it is not JSON (${(error as Error).message})`);
  }
}

/** A book has a round on each line. */
function isRoundLine(line: string): boolean {
  try {
    return hasEvents(JSON.parse(line));
  } catch {
    return false;
  }
}

function hasEvents(value: unknown): value is { events: unknown[]; payoutMultiplier?: unknown } {
  return Array.isArray((value as Partial<Round> | null)?.events);
}

function severalRounds(count: number): Error {
  return new Error(`it holds ${count} rounds, and the studio shows one. Save that one in a file of its own`);
}
