import { colourName } from "../words.js";
import { make } from "./dom.js";

/** @import { Marbles } from "../paint/marbles.js" */
/** @import { ModeChoice } from "../shell.js" */
/** @import { Bet, Mode, Shell } from "../types.js" */

/** The choice of a marble and of a bet on it, as two groups of radio buttons. */
export class Picker {
  element = make("div", { className: "picker", hidden: true });
  /** @type {ModeChoice<Bet> | undefined} */
  #choice;
  /** @type {HTMLInputElement | undefined} */
  #focused;

  /** @param {Shell} shell @param {Marbles} marbles @param {readonly string[]} colours */
  constructor(shell, marbles, colours) {
    this.shell = shell;
    this.marbles = marbles;
    this.colours = colours;
  }

  /** @param {ModeChoice<Bet>} choice */
  show(choice) {
    const { element } = this;
    if (choice.modes !== this.#choice?.modes) this.#offer(choice.modes);
    this.#choice = choice;
    const radios = [...element.querySelectorAll("input")];
    for (const radio of radios) radio.checked = radio.value === choice.chosen[radio.name === "bet" ? "bet" : "colour"];
    if (element.hidden === choice.locked) return;
    // Hiding drops the focus, so a keyboard's place is kept for after the round.
    if (choice.locked) this.#focused = radios.find((radio) => radio === document.activeElement);
    element.hidden = choice.locked;
    if (!choice.locked && document.activeElement === document.body) this.#focused?.focus();
  }

  /** @param {Mode[]} modes */
  #offer(modes) {
    const { text, format } = this.shell;
    const marbles = this.colours.flatMap((colour, index) => {
      if (!modes.some((mode) => mode.colour === colour)) return [];
      const name = colourName(this.shell, colour);
      const spoken = text("picker.marble", { colour: name, number: index + 1 });
      return [this.#option("colour", colour, spoken, this.marbles(colour).portrait(), make("span", {}, name))];
    });
    const bets = [...new Map(modes.map((mode) => [mode.bet, mode])).values()].map(({ bet, places, pays }) => {
      const name = text(`name.bet.${bet}`);
      const [terms, multiple] = [text("picker.places", { count: places }), format.multiplier(pays)];
      const faces = [make("b", {}, name), make("small", {}, terms), make("em", {}, multiple)];
      return this.#option("bet", bet, `${name}, ${terms}, ${multiple}`, ...faces);
    });
    this.element.replaceChildren(
      make("fieldset", { className: "colours" }, make("legend", {}, text("picker.colour")), ...marbles),
      make("fieldset", { className: "bets", ariaLabel: text("picker.bet") }, ...bets),
    );
  }

  /** @param {"colour" | "bet"} name @param {string} value @param {string} ariaLabel @param {Node[]} faces */
  #option(name, value, ariaLabel, ...faces) {
    // Unlike a change, a click also comes from the button that is already chosen. Arrow keys send one too.
    const onclick = () => this.#choose(name, value);
    return make("label", {}, make("input", { type: "radio", name, value, ariaLabel, onclick }), ...faces);
  }

  /**
   * Changes one half of the choice, and keeps the other if there is such a mode.
   * @param {"colour" | "bet"} half @param {string} value
   */
  #choose(half, value) {
    if (!this.#choice) return;
    const { modes, chosen, choose } = this.#choice;
    const other = half === "bet" ? "colour" : "bet";
    const fitting = modes.filter((mode) => mode[half] === value);
    choose(fitting.find((mode) => mode[other] === chosen[other]) ?? fitting[0] ?? chosen);
  }
}
