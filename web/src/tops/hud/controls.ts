import { find, next } from "../../kit/dom";
import type { Archetype } from "../frame.gen";
import { type Account, Refusal } from "../wallet";
import { money } from "./format";

export interface Bet {
  amount: number;
  mode: string;
}

/** The choice of top, mode and bet, and the button that launches. */
export class Controls {
  private readonly form = find<HTMLFormElement>("#controls");
  private readonly choices = find<HTMLFieldSetElement>("#choices");
  private readonly amount = find<HTMLSelectElement>("#bet");
  private readonly launch = find<HTMLButtonElement>("#launch");
  private readonly reconnect = find<HTMLButtonElement>("#reconnect");
  private readonly message = find("#message");
  /** The server's modes, in its own spelling, or none if it does not list them. */
  private offered: string[] = [];

  constructor(onTop: (archetype: Archetype) => void) {
    const preview = () => onTop(this.radios("top").value as Archetype);
    this.form.addEventListener("change", (event) => {
      if (event.target !== this.amount) preview();
    });
    this.form.addEventListener("submit", (event) => event.preventDefault());
    preview();
  }

  offer(config: Account["config"], currency: string): void {
    const chosen = Number(this.amount.value) || config.defaultBetLevel;
    this.amount.replaceChildren(
      ...config.betLevels.map((level) => new Option(money(level, currency), String(level), false, level === chosen)),
    );
    this.offered = Object.keys(config.betModes ?? {});
    if (this.offered.length > 0 && !this.offered.some((mode) => /^(duel|melee|royale)_/i.test(mode))) {
      throw new Refusal("ERR_VAL", "this server holds the books of another game");
    }
    this.say("");
  }

  /** Unlocks the controls until the player launches a mode that the server has. */
  async nextBet(): Promise<Bet> {
    this.choices.disabled = false;
    for (;;) {
      await next(this.form, "submit");
      const wanted = `${this.radios("format").value}_${this.radios("top").value}`.toLowerCase();
      const mode = this.offered.length === 0 ? wanted : this.offered.find((name) => name.toLowerCase() === wanted);
      this.say(mode ? "" : `This server has only these modes: ${this.offered.join(", ")}.`);
      if (mode) {
        this.choices.disabled = true;
        return { amount: Number(this.amount.value), mode };
      }
    }
  }

  /** Sets the controls to the round in play, which may date from before a reload. */
  showBet(amount: number, mode: string): void {
    const parts = mode.toLowerCase().split("_");
    for (const radio of this.form.querySelectorAll<HTMLInputElement>("[type=radio]")) {
      if (parts.includes(radio.value.toLowerCase())) radio.checked = true;
    }
    if ([...this.amount.options].some((option) => option.value === String(amount))) this.amount.value = String(amount);
  }

  say(text: string): void {
    this.message.textContent = text;
  }

  async askToReconnect(reason: string): Promise<void> {
    this.say(reason);
    this.launch.hidden = true;
    this.reconnect.hidden = false;
    await next(this.reconnect, "click");
    this.launch.hidden = false;
    this.reconnect.hidden = true;
  }

  private radios(name: string): RadioNodeList {
    return this.form.elements.namedItem(name) as RadioNodeList;
  }
}
