// A game's elements may have any id, so the shell and the studio know their own by a mark, here and in their styles.
import { find } from "../../kit/dom";

/** Puts markup at the top of the body, and marks each element of it that has an id. */
export function insertParts(markup: string): void {
  const template = document.createElement("template");
  template.innerHTML = markup;
  for (const element of template.content.querySelectorAll("[id]")) markAsPart(element);
  document.body.prepend(template.content);
}

export function markAsPart(element: Element): void {
  element.toggleAttribute("data-shell", true);
}

/** Returns a part that the page is known to have. */
export function part<E extends Element = HTMLElement>(id: string): E {
  return find<E>(`#${id}[data-shell]`);
}

/** Returns the parts that match a selector, if any. */
export function allParts(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(`[data-shell]:is(${selector})`)];
}
