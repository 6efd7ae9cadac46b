import { find, fromTemplate, setText } from "../../kit/dom";
import { topColour } from "../colours";
import type { Frame, Top } from "../frame.gen";
import { multiplier } from "./format";

/** Each top's power, energy and combo, and the multiplier. All are the book's figures. */
export class Meters {
  private readonly list = find("#fighters");
  private readonly multiplier = find("#multiplier");
  private cards: Card[] = [];

  cast(tops: Top[], metered: boolean): void {
    this.cards = tops.map((top, seat) => new Card(top, seat, metered));
    this.list.replaceChildren(...this.cards.map((card) => card.element));
    this.multiplier.hidden = tops.length === 0;
  }

  show(frame: Frame): void {
    for (const [seat, top] of frame.tops.entries()) this.cards[seat]?.show(top);
    setText(this.multiplier, multiplier(frame.multiplierHundredths));
  }
}

class Card {
  readonly element = fromTemplate("#fighter");
  private readonly rpm = find(".rpm", this.element);
  private readonly combo = find(".combo", this.element);

  constructor(top: Top, seat: number, metered: boolean) {
    this.element.style.setProperty("--colour", topColour(seat));
    find(".name", this.element).textContent = seat === 0 ? `You · ${top.archetype}` : top.archetype;
    find(".energy", this.element).hidden = !metered;
  }

  show(top: Top): void {
    this.element.classList.toggle("out", top.dead);
    this.element.style.setProperty("--power", String(Math.min(top.rpm / Math.max(top.startRPM, 1), 1)));
    this.element.style.setProperty("--energy", String(Math.min(top.energy / 100, 1)));
    setText(this.rpm, String(top.rpm));
    setText(this.combo, top.combo > 1 && !top.dead ? `Combo ${top.combo}` : "");
  }
}
