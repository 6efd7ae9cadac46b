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
