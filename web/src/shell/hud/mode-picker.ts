import { find, make } from "../../kit/dom";
import { multiplier } from "../../kit/format";
import type { Mode, ModeChoice } from "../game";
import type { GuardedGame } from "../scene/guarded-game";
import { words } from "./words";

/** The choice of a mode: the game's own picker if it has one that works, and otherwise buttons or a drop-down list. */
export class ModePicker {
  private readonly row = find<HTMLFieldSetElement>("#modes");
  private readonly list = make("select", { ariaLabel: "Mode" });
  private listed: Mode[] = [];

  constructor(private readonly game: GuardedGame) {
    new ResizeObserver(() => this.fit()).observe(find("#stage"));
    document.fonts.addEventListener("loadingdone", () => this.fit());
  }

  show(choice: ModeChoice): void {
    const { modes, chosen, locked } = choice;
    this.row.hidden = this.game.picker(choice) || modes.length < 2;
    if (this.row.hidden) return;
    if (modes !== this.listed) this.offer(choice);
    this.row.disabled = locked;
    this.list.value = chosen.name;
    for (const radio of this.row.querySelectorAll("input")) radio.checked = radio.value === chosen.name;
  }

  private offer({ modes, choose }: ModeChoice): void {
    this.listed = modes;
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
      make("input", { type: "radio", name: "mode", value: mode.name, onchange: () => choose(mode) }),
      make("b", {}, this.game.modeTitle(mode)),
      price && make("small", {}, price),
    );
  }

  private option(mode: Mode): HTMLOptionElement {
    const [title, price] = [this.game.modeTitle(mode), priceOf(mode)];
    return new Option(price ? `${title} (${price})` : title, mode.name);
  }
}

/** A mode that costs just the bet needs no price. */
function priceOf({ cost }: Mode): string {
  return cost === 100 ? "" : `${multiplier(cost)} ${words.bet}`;
}
