import type { StudioTake } from "downbeat-shell";
import { type Content, make, makeTable } from "../../../kit/dom";
import { topColour } from "../colours";
import type { Mark, Sheet, Top } from "../frame.gen";
import { weightOf } from "../strikes";
import { ticksPerSecond } from "./ticks";

/** A clash that is further from its time than this is not clean; see docs/audit.md. */
const cleanMillis = 120;
/** The error that fills the timeline's lane. */
const scaleMillis = 50;

/** How late a beat fired, or how early if it is negative. */
function errorMillis({ tick, due }: Mark): number {
  return Math.round(1000 * (tick / ticksPerSecond - due)) || 0; // never -0
}

type Account = Required<Pick<StudioTake, "facts" | "table" | "lanes">>;

/** Returns a take's figures, its beats as a table, and its timeline. */
export function describeSheet(sheet: Sheet, tops: Top[], goTo: (tick: number) => void): Account {
  const faults = sheet.marks.filter(({ pulse }) => pulse.kind === "Faulted");
  const beats = sheet.marks.filter(({ pulse }) => pulse.kind !== "Faulted");
  const facts = {
    Fingerprint: sheet.fingerprint,
    "Worst timing": `${Math.max(...beats.map((beat) => Math.abs(errorMillis(beat))))} ms`,
    Rehearsal: `${sheet.retakes} retakes, ${sheet.cuts.length} cuts, ${faults.length} faults left`,
  };
  const rows = beats.map((beat) => [
    make("button", { type: "button", onclick: () => goTo(beat.tick) }, String(beat.event)),
    beat.due.toFixed(3),
    make("span", {}, ...describe(beat, tops)),
    make(
      "span",
      { className: offBeat(beat) ? "fault" : "" },
      `${errorMillis(beat) > 0 ? "+" : ""}${errorMillis(beat)}`,
    ),
  ]);
  const table = makeTable(["Event", "Due, s", "Beat", "Error, ms"], rows);
  const seats = tops.map((_, seat) => lane(seat, beats, sheet.ticks));
  return { facts, table, lanes: make("div", {}, ...seats, errorLane(beats, faults, sheet)) };
}

function offBeat(beat: Mark): boolean {
  return Math.abs(errorMillis(beat)) > cleanMillis || (beat.pulse.kind === "Clashed" && !beat.pulse.touched);
}

function describe({ pulse }: Mark, tops: Top[]): Content[] {
  const [striker = "", struck = ""] = pulse.sides.map(({ top }) => {
    const name = make("span", {}, tops[top]?.archetype ?? "");
    name.style.color = topColour(top);
    return name;
  });
  if (pulse.kind === "Died") return [striker, ` out: ${pulse.finisher}`];
  return [striker, " › ", struck, ` ${weightOf(pulse).toLowerCase()}`, pulse.touched ? "" : ", no touch"];
}

function pip(className: string, tick: number, ticks: number): HTMLElement {
  const element = make("i", { className });
  element.style.left = `${(100 * tick) / ticks}%`;
  return element;
}

/** One top's beats. */
function lane(seat: number, beats: Mark[], ticks: number): HTMLElement {
  const own = beats.filter(({ pulse }) => pulse.sides.some(({ top }) => top === seat));
  const pips = own.map(({ pulse, tick }) =>
    pip(pulse.kind === "Died" ? "death" : weightOf(pulse).toLowerCase(), tick, ticks),
  );
  const element = make("div", { className: "lane" }, ...pips);
  element.style.color = topColour(seat);
  return element;
}

/** Each beat's timing error as a bar, up for late, among the rehearsal's cuts and any faults that it left. */
function errorLane(beats: Mark[], faults: Mark[], { cuts, ticks }: Sheet): HTMLElement {
  const bars = beats.map((beat) => {
    const bar = pip(offBeat(beat) ? "error fault" : "error", beat.tick, ticks);
    bar.style.setProperty("--late", String(Math.max(-1, Math.min(errorMillis(beat) / scaleMillis, 1))));
    return bar;
  });
  const others = [
    ...cuts.map((tick) => pip("cut", tick, ticks)),
    ...faults.map(({ tick }) => pip("cut fault", tick, ticks)),
  ];
  return make(
    "div",
    { className: "lane errors" },
    make("span", {}, `Timing, ±${scaleMillis} ms; dashes are cuts`),
    ...others,
    ...bars,
  );
}
