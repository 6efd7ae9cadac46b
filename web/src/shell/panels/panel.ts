import { type Content, find, make, setText } from "../../kit/dom";
import { part } from "../hud/parts";

/** Shows the page's one dialog, and resolves when it closes. */
export function openPanel(title: string, size: "wide" | "narrow", ...content: Content[]): Promise<void> {
  const dialog = part<HTMLDialogElement>("panel");
  setText(find("h2", dialog), title);
  part("panel-body").replaceChildren(...content);
  part("close").onclick = closePanel;
  dialog.className = size;
  dialog.showModal();
  part("panel-body").scrollTop = 0;
  return new Promise((resolve) => {
    // On a slow screen the event of the panel before can arrive after this one has opened.
    dialog.onclose = () => dialog.open || resolve();
  });
}

export function closePanel(): void {
  part<HTMLDialogElement>("panel").close();
}

export function button(label: string, onclick: () => unknown, className = ""): HTMLButtonElement {
  return make("button", { type: "button", className, onclick }, label);
}

export function paragraph(...content: Content[]): HTMLElement {
  return make("p", {}, ...content);
}

export function code(text: string): HTMLElement {
  return make("code", {}, text);
}

export function section(heading: string, ...content: Content[]): HTMLElement {
  return make("section", {}, make("h3", {}, heading), ...content);
}

export function definitions(entries: [term: Content, meaning: Content][]): HTMLElement {
  return make("dl", {}, ...entries.flatMap(([term, meaning]) => [make("dt", {}, term), make("dd", {}, meaning)]));
}
