import { make, pop, setText } from "../../../kit/dom";
import { topColour, topInk } from "../colours";
import type { Frame, Top } from "../frame.gen";
import { playerIsOut, powerOf } from "../strikes";
import { multiplier, text, topName } from "../text";
import { emblem } from "./emblem";

/** Each top's power, energy and combo, and the multiplier. All are the book's figures, and change only on a beat. */
export class Meters {
  private readonly list = make("ul", { id: "fighters" });
  private readonly caption = make("span");
  private readonly multiplier = make("b", { id: "multiplier" });
  private readonly eliminated = make("p", { id: "eliminated", role: "status" });
  readonly element = make(
    "section",
    { id: "meters" },
    this.list,
    make("p", { id: "score" }, this.caption, this.multiplier),
    this.eliminated,
  );
  private cards: Card[] = [];
  private hundredths = 0;

  constructor(private readonly fullEnergy: number) {}

  cast(frame: Frame): void {
    this.element.ariaLabel = text("fight.title");
    setText(this.caption, text("label.multiplier"));
    this.cards = frame.tops.map((top, seat) => new Card(top, seat, frame.metered));
    this.list.replaceChildren(...this.cards.map((card) => card.element));
    this.list.dataset.tops = String(frame.tops.length);
    this.show(frame);
  }

  show(frame: Frame): void {
    const { tops, multiplierHundredths } = frame;
    for (const [seat, top] of tops.entries()) this.cards[seat]?.show(top, this.fullEnergy);
    if (multiplierHundredths > this.hundredths) pop(this.multiplier);
    this.hundredths = multiplierHundredths;
    setText(this.multiplier, multiplier(multiplierHundredths));
    setText(this.eliminated, playerIsOut(frame) ? text("fight.out") : "");
  }
}

class Card {
  readonly element: HTMLElement;
  private readonly rpm = make("span", { className: "rpm" });
  private readonly combo = make("span", { className: "combo" });
  private shown = "";

  constructor({ archetype }: Top, seat: number, metered: boolean) {
    const top = topName(archetype);
    this.element = make(
      "li",
      {},
      emblem(archetype),
      make("span", { className: "name" }, seat === 0 ? text("fight.yourTop", { top }) : top),
      this.rpm,
      make("span", { className: "bar power" }),
      make("span", { className: "bar energy", hidden: !metered }),
      this.combo,
    );
    this.element.style.setProperty("--colour", topColour(seat));
    this.element.style.setProperty("--ink", topInk(seat));
  }

  show(top: Top, fullEnergy: number): void {
    const { rpm, energy, combo, dead } = top;
    const figures = `${rpm} ${energy} ${combo} ${dead}`;
    if (figures === this.shown) return;
    this.shown = figures;
    this.element.classList.toggle("out", dead);
    this.element.classList.toggle("charged", energy >= fullEnergy && !dead);
    this.element.style.setProperty("--power", String(powerOf(top)));
    this.element.style.setProperty("--energy", String(Math.min(energy / fullEnergy, 1)));
    setText(this.rpm, String(rpm));
    setText(this.combo, combo > 1 && !dead ? text("fight.combo", { count: combo }) : "");
  }
}
