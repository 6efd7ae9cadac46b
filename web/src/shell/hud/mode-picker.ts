import type { Clock } from "../../kit/clock";
import { make } from "../../kit/dom";
import { multiplier } from "../../kit/format";
import type { Mode, ModeChoice } from "../game";
import type { Performer } from "../scene/performer";
import { text } from "../text";
import { part } from "./parts";

/** The choice of a mode: the game's own picker if it has one that works, and otherwise buttons or a drop-down list. */
export class ModePicker {
  private readonly stage = part("stage");
  private readonly row = part<HTMLFieldSetElement>("modes");
  private readonly list = make("select");
  private listed: Mode[] = [];
  private choice: ModeChoice | undefined;
  /** The game has no picker, or it has failed. */
  private standsIn = false;

  constructor(
    private readonly performer: Performer,
    clock: Clock,
  ) {
    new ResizeObserver(() => this.fit()).observe(this.stage);
    document.fonts.addEventListener("loadingdone", () => this.fit());
    clock.onFrame(() => {
      if (this.row.hidden === this.needed) this.update();
    });
  }

  show(choice: ModeChoice): void {
    this.choice = choice;
    this.performer.game.picker({ ...choice }, () => {
      this.standsIn = true;
    });
    this.update();
  }

  /** A game's own picker lies in the picture, and is hidden with it when a preview fails. */
  private get needed(): boolean {
    if (!this.choice || this.choice.modes.length < 2) return false;
    return this.standsIn || (!this.choice.locked && this.performer.player.showing === "nothing");
  }

  private update(): void {
    const { choice } = this;
    if (!choice) return;
    const { modes, chosen, locked } = choice;
    this.row.hidden = !this.needed;
    this.stage.classList.toggle("whole", this.performer.game.hasPicker && this.row.hidden);
    if (this.row.hidden) return;
    if (modes !== this.listed) this.offer(choice);
    this.row.disabled = locked;
    this.list.value = chosen.name;
    for (const radio of this.row.querySelectorAll("input")) radio.checked = radio.value === chosen.name;
  }

  private offer({ modes, choose }: ModeChoice): void {
    this.listed = modes;
    this.list.ariaLabel = text("label.mode");
    this.list.replaceChildren(...modes.map((mode) => this.option(mode)));
    this.list.onchange = () => choose(modes[this.list.selectedIndex] as Mode);
    this.row.replaceChildren(...modes.map((mode) => this.button(mode, choose)), this.list);
    this.fit();
  }

  /** The list takes the buttons' place if they would need more room than the stylesheet gives them. */
  private fit(): void {
    const { row } = this;
    row.classList.remove("crowded");
    row.classList.toggle("crowded", row.scrollHeight > row.clientHeight);
  }

  private button(mode: Mode, choose: ModeChoice["choose"]): HTMLElement {
    const price = priceOf(mode);
    return make(
      "label",
      {},
      // Unlike a change, a click also comes from the button that is already chosen. Arrow keys send one too.
      make("input", { type: "radio", name: "mode", value: mode.name, onclick: () => choose(mode) }),
      make("b", {}, this.performer.game.modeTitle(mode)),
      price && make("small", {}, price),
    );
  }

  private option(mode: Mode): HTMLOptionElement {
    const [title, price] = [this.performer.game.modeTitle(mode), priceOf(mode)];
    return new Option(price ? `${title} (${price})` : title, mode.name);
  }
}

/** A mode that costs just the bet needs no price. */
function priceOf({ cost }: Mode): string {
  return cost === 100 ? "" : text("figure.price", { multiple: multiplier(cost) });
}
