import { find, make } from "../../kit/dom";
import { multiplier } from "../../kit/format";
import type { Mode, ModeChoice } from "../game";
import type { GuardedGame } from "../scene/guarded-game";
import { words } from "./words";

/** The choice of a mode: the game's own picker if it has one that works, and otherwise a row of buttons. */
export class ModePicker {
  private readonly row = find<HTMLFieldSetElement>("#modes");
  private listed: Mode[] = [];

  constructor(private readonly game: GuardedGame) {}

  show(choice: ModeChoice): void {
    const { modes, chosen, locked } = choice;
    this.row.hidden = this.game.picker(choice) || modes.length < 2;
    if (this.row.hidden) return;
    if (modes !== this.listed) this.row.replaceChildren(...modes.map((mode) => this.option(mode, choice)));
    this.listed = modes;
    this.row.disabled = locked;
    for (const radio of this.row.querySelectorAll("input")) radio.checked = radio.value === chosen.name;
  }

  private option(mode: Mode, { choose }: ModeChoice): HTMLElement {
    return make(
      "label",
      {},
      make("input", { type: "radio", name: "mode", value: mode.name, onchange: () => choose(mode) }),
      make("b", {}, this.game.modeTitle(mode)),
      mode.cost === 100 ? "" : make("small", {}, `${multiplier(mode.cost)} ${words.bet}`),
    );
  }
}
