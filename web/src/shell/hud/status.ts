import { setText } from "../../kit/dom";
import { percent } from "../../kit/format";
import { money } from "../money";
import type { Jurisdiction } from "../server/protocol";
import { text } from "../text";
import { part } from "./parts";

export interface Standing {
  rtp: number;
  netMicros: number;
  /** The bets that the net position leaves out, as their fate is not known. */
  unknownBets: number;
  currency: string;
  millis: number;
}

/** The figures that a jurisdiction may require on the screen at all times. */
export class Status {
  private readonly element = part("status");

  show(flags: Jurisdiction, standing: Standing): void {
    const { rtp, millis } = standing;
    const parts = [
      flags.displayRTP && text("status.rtp", { percent: percent(rtp) }),
      flags.displayNetPosition && netPosition(standing),
      flags.displaySessionTimer && text("status.time", { time: duration(millis) }),
    ];
    setText(this.element, parts.filter(Boolean).join("  ·  "));
  }
}

function netPosition({ netMicros, unknownBets, currency }: Standing): string {
  const sum = `${netMicros > 0 ? "+" : ""}${money(netMicros, currency)}`;
  return text(unknownBets > 0 ? "status.netInDoubt" : "status.net", { sum, count: unknownBets });
}

/** As in 1:02:03. */
function duration(millis: number): string {
  const seconds = Math.floor(millis / 1000);
  const twoDigits = (count: number) => String(Math.floor(count) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}
