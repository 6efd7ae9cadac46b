/** Returns the first match of a selector that the page is known to have. */
export function find<E extends Element = HTMLElement>(selector: string, within: ParentNode = document): E {
  const element = within.querySelector<E>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

/** Returns a copy of the element in a `<template>`. */
export function fromTemplate(selector: string): HTMLElement {
  return find("*", find<HTMLTemplateElement>(selector).content).cloneNode(true) as HTMLElement;
}

/** Sets an element's text, and spares the browser a layout if it is the same. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Resolves on the next event of a type. */
export function next(target: EventTarget, type: string): Promise<Event> {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}
