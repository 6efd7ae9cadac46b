import { make, makeTable, setText } from "../kit/dom";
import type { Mark, StudioTake } from "../shell/game";
import { part } from "../shell/hud/parts";
import { ticksPerSecond } from "../shell/scene/scene-player";
import type { Script } from "./source";

/** Shows a take's fault, its facts, its beats as a table, and its timeline. */
export function showSheet(take: StudioTake, script: Script, number: bigint, goTo: (tick: number) => void): void {
  const { ticks, marks = [] } = take;
  // All is made before any is shown, so that a take of the wrong shape leaves the last sheet whole.
  const facts = Object.entries({ Round: script.name, Take: String(number), ...take.facts }).flatMap(([term, fact]) => [
    make("dt", {}, term),
    make("dd", {}, fact),
  ]);
  const table = take.table ?? tableOf(marks, goTo);
  const lanes = take.lanes ?? laneOf(marks, ticks);

  setText(part("fault"), warningsOf(take, script).join(" "));
  part("facts").replaceChildren(...facts);
  part("beats").replaceChildren(table);
  part("lanes").replaceChildren(lanes);
}

function warningsOf({ fault, payout }: StudioTake, script: Script): string[] {
  const warnings = [];
  if (script.place && script.place.digest !== script.mode.digest) {
    warnings.push("This round is of other books than the page's, and is drawn by the page's rules.");
  }
  if (payout !== undefined && script.payout !== undefined && payout !== script.payout) {
    warnings.push(`Players are never shown this take: its payout is ${payout}, and the round's is ${script.payout}.`);
  }
  if (fault) warnings.push(`Players are never shown this take. Its fault: ${fault}`);
  return warnings;
}

function tableOf(marks: Mark[], goTo: (tick: number) => void): HTMLElement {
  if (marks.length === 0) return make("p", {}, "This take has no marks.");
  const rows = marks.map(({ tick, label }) => [
    make("button", { type: "button", onclick: () => goTo(tick) }, String(Math.ceil(tick))),
    label,
    (tick / ticksPerSecond).toFixed(2),
  ]);
  return makeTable(["Tick", "Beat", "Time, s"], rows);
}

function laneOf(marks: Mark[], ticks: number): HTMLElement {
  const pips = marks.map(({ tick }) => {
    const pip = make("i");
    pip.style.left = `${(100 * tick) / Math.max(ticks, 1)}%`;
    return pip;
  });
  return make("div", { className: "marks" }, ...pips);
}
