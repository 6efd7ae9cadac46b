import { onWordingChange } from "../text";
import { showLabels } from "./labels";
import markup from "./layout.html";
import { allParts, insertParts, part } from "./parts";

/** Fills the page's body, without the controls that it has no use for. */
export function buildLayout(purpose: "play" | "replay"): void {
  const { body } = document;
  body.classList.add("loading");
  insertParts(markup);
  const unused = purpose === "replay" ? "[data-play-only]" : "[data-replay-only]";
  for (const element of body.querySelectorAll(`[data-shell] ${unused}`)) element.remove();
  showLabels();
  onWordingChange(showLabels);
}

/** Puts the game's picture on the stage, under the label of a past round. */
export function placePicture(frame: HTMLElement): void {
  frame.append(...allParts("#rerun"));
  part("stage").prepend(frame);
}
