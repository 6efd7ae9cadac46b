import { layOut } from "../layout.js";
import { Caption } from "./caption.js";
import { make, setText } from "./dom.js";
import { Picker } from "./picker.js";

/** @import { Marbles } from "../paint/marbles.js" */
/** @import { Canvas } from "../shell.js" */
/** @import { Shell } from "../types.js" */
/** @import { Standings } from "./standings.js" */

/** The words and controls over the picture. */
export class Hud {
  #tagline = make("p");
  #layout = layOut(1, 1);
  #size = "";

  /** @param {Shell} shell @param {Marbles} marbles @param {readonly string[]} colours */
  constructor(shell, marbles, colours) {
    const { title, images } = shell.theme;
    const name = make("h1", {}, images.logo ? make("img", { src: images.logo, alt: title }) : title);
    this.shell = shell;
    this.caption = new Caption(shell, marbles);
    this.picker = new Picker(shell, marbles, colours);
    this.masthead = make("div", { className: "masthead" }, name, this.#tagline);
    this.board = make("div");
    this.element = make(
      "div",
      { className: "race" },
      this.masthead,
      this.board,
      this.caption.element,
      this.picker.element,
    );
    shell.element.append(this.element);
  }

  /**
   * Fits itself to the canvas, and returns a layout that is the same object until the size changes.
   * @param {Canvas} canvas
   */
  fit({ width, height }) {
    if (this.#size !== `${width} ${height}`) {
      this.#size = `${width} ${height}`;
      this.#layout = layOut(width, height);
      this.element.className = `race ${this.#layout.shape}`;
    }
    return this.#layout;
  }

  /** Shows a race's standings, or with none the title. @param {Standings} [standings] */
  feature(standings) {
    setText(this.#tagline, this.shell.text("race.tagline"));
    if (this.board.firstChild === (standings?.element ?? null)) return;
    this.board.replaceChildren(...(standings ? [standings.element] : []));
    this.masthead.classList.toggle("away", standings !== undefined);
  }
}
