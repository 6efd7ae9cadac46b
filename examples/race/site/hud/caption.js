import { ease } from "../maths.js";
import { callText } from "../words.js";
import { make } from "./dom.js";

/** @import { Call } from "../calls.js" */
/** @import { Marbles } from "../paint/marbles.js" */
/** @import { Shell } from "../types.js" */

/** Shows the commentary. Screen readers get the result from the shell, and are spared this. */
export class Caption {
  element = make("p", { className: "caption", ariaHidden: "true", hidden: true });
  /** @type {Call | undefined} */
  #call;

  /** @param {Shell} shell @param {Marbles} marbles */
  constructor(shell, marbles) {
    this.shell = shell;
    this.marbles = marbles;
  }

  /** @param {Call | undefined} call @param {number} tick */
  show(call, tick) {
    const { element, shell } = this;
    if (call !== this.#call) this.#fill(call);
    if (!call) return;
    const age = tick - call.tick;
    element.style.opacity = String(ease(age, 0, 5) - ease(age, call.ticks - 7, call.ticks));
    element.style.scale = shell.reducedMotion ? "" : String(1.25 - 0.25 * ease(age, 0, 9));
  }

  /** @param {Call | undefined} call */
  #fill(call) {
    const { element } = this;
    this.#call = call;
    element.hidden = !call;
    if (!call) return;
    const marble = call.colour ? this.marbles(call.colour) : undefined;
    element.className = `caption ${call.kind}`;
    element.style.setProperty("--tint", marble?.tint ?? "");
    element.replaceChildren(marble?.portrait() ?? "", callText(this.shell, call));
  }
}
