import type { Take } from "../game";
import type { Frame } from "./frame";
import { interpolate } from "./interpolate";
import type { Trace } from "./trace";

/** Makes a take of a trace. Every tick is there already, so it can be drawn in any order. */
export function takeOf<Setup, State, Pulse>(
  { setup, lines, fingerprint, retakes, cuts, measures = {}, fault }: Trace<Setup, State, Pulse>,
  draw: (frame: Frame<Setup, State, Pulse>) => void,
): Take {
  const ticks = lines.length - 1;
  const clamp = (tick: number) => Math.min(Math.max(tick, 0), ticks);
  const stateAt = (wholeTick: number) => lines[clamp(wholeTick)]?.state as State;

  function around(tick: number) {
    const whole = Math.floor(clamp(tick));
    const [prev, next, blend] = [stateAt(whole), stateAt(whole + 1), clamp(tick) - whole];
    return { prev, next, blend, state: interpolate(prev, next, blend) };
  }

  function pulsesBetween(since: number, tick: number): Pulse[] {
    return lines.slice(Math.floor(since) + 1, Math.floor(tick) + 1).flatMap((line) => line.pulses ?? []);
  }

  const at = (tick: number) => around(tick).state;
  return {
    ticks,
    draw: ({ tick, since, seconds }) =>
      draw({ setup, ...around(tick), pulses: pulsesBetween(since, tick), tick, seconds, at }),
    marks: lines.flatMap(({ tick, marks = [] }) => marks.map((label) => ({ tick, label }))),
    facts: {
      Fingerprint: fingerprint,
      Retakes: String(retakes),
      Cuts: cuts?.join(", ") || "none",
      ...Object.fromEntries(
        Object.entries(measures).map(([name, measure]) => [name, String(Number(measure.toPrecision(9)))]),
      ),
    },
    ...(fault ? { fault } : {}),
  };
}
