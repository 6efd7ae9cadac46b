import { ease, item } from "../maths.js";
import { rowsAt } from "../places.js";
import { drawTicks } from "../timeline.js";
import { colourName, modeTitle, ordinal, secondsText } from "../words.js";
import { make, setText } from "./dom.js";

/** @import { Marbles } from "../paint/marbles.js" */
/** @import { Race } from "../race.js" */
/** @import { Timeline } from "../timeline.js" */
/** @import { Mode, Shell } from "../types.js" */

/** The live places of one race, which become its results board. */
export class Standings {
  #heading = make("h2");
  #list = make("ol");
  #slots = make("div", { className: "slots", ariaHidden: "true" });
  element = make("section", { className: "standings" }, this.#heading, make("div", {}, this.#slots, this.#list));

  /** @param {Shell} shell @param {Marbles} marbles @param {Race} race @param {Mode} mode */
  constructor(shell, marbles, race, mode) {
    this.shell = shell;
    this.race = race;
    this.mode = mode;
    /** By lane. */
    this.rows = race.colours.map((colour) => {
      const time = make("small");
      const element = make("li", {}, marbles(colour).portrait(), make("span", {}, colourName(shell, colour)), time);
      element.classList.toggle("backed", colour === mode.colour);
      element.style.setProperty("--tint", marbles(colour).tint);
      return { element, time };
    });
    for (const place of race.colours.keys()) {
      this.#slots.append(make("b", { className: place < mode.places ? "paying" : "" }, ordinal(shell, place + 1)));
    }
  }

  /** @param {Timeline} timeline @param {number} showTick @param {boolean} over */
  show(timeline, showTick, over) {
    const { shell, race, element } = this;
    element.classList.toggle("final", over);
    element.style.opacity = String(ease(showTick, drawTicks - 10, drawTicks + 10));
    setText(this.#heading, over ? shell.text("race.results") : modeTitle(shell, this.mode));
    // The results go by the race's end, which the last reading of the places may have come just before.
    for (const [place, { lane, at, home }] of rowsAt(race, timeline, over ? timeline.ticks : showTick).entries()) {
      const row = item(this.rows, lane);
      const there = this.#list.children[place] ?? null;
      if (there !== row.element) this.#list.insertBefore(row.element, there); // screen readers go by this order
      row.element.style.setProperty("--place", (shell.reducedMotion ? place : at).toFixed(3));
      setText(row.time, home ? this.#time(place) : "");
    }
  }

  /** The winner has its time, and the others what they lost by. @param {number} place */
  #time(place) {
    const { shell, race } = this;
    return place === 0
      ? secondsText(shell, race.seconds(0))
      : `+${secondsText(shell, race.seconds(place) - race.seconds(0))}`;
  }
}
