import { find } from "../../kit/dom";
import markup from "./layout.html";

/** Fills the page's body, without the controls that it has no use for. */
export function buildLayout(purpose: "play" | "replay"): void {
  const { body } = document;
  body.classList.add("loading");
  body.insertAdjacentHTML("afterbegin", markup);
  const unused = purpose === "replay" ? "[data-play-only]" : "[data-replay-only]";
  for (const element of body.querySelectorAll(unused)) element.remove();
}

/** Puts the game's picture on the stage, under the controls that lie over it. */
export function placePicture(frame: HTMLElement): void {
  frame.append(...document.querySelectorAll("#rerun, #skip"));
  find("#stage").prepend(frame);
}
