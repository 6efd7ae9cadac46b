/** Returns the first match of a selector that the page is known to have. */
export function find<E extends Element = HTMLElement>(selector: string, within: ParentNode = document): E {
  const element = within.querySelector<E>(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return element;
}

export type Content = Node | string;

/** Makes an element. Strings among its content stay text, whatever they hold. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...content: Content[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...content);
  return element;
}

export function makeSVG<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number>,
  ...content: Content[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...content);
  return element;
}

export function makeTable(headings: string[], rows: Content[][]): HTMLTableElement {
  return make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading)))),
    make("tbody", {}, ...rows.map(makeRow)),
  );
}

export function makeRow(cells: Content[]): HTMLTableRowElement {
  return make("tr", {}, ...cells.map((cell) => make("td", {}, cell)));
}

/** Sets an element's text, and spares the browser a layout if it is the same. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Tells an element's style how long its text is, as `--letters`, so that a long one can be set smaller. */
export function noteLength(element: HTMLElement, text: string): void {
  element.style.setProperty("--letters", String(Math.max(text.length, 1)));
}

export function setFittedText(element: HTMLElement, text: string): void {
  setText(element, text);
  noteLength(element, text);
}

const motionQuery = matchMedia("(prefers-reduced-motion: reduce)");

export function reducedMotion(): boolean {
  return motionQuery.matches;
}

/** Swells an element for a moment, to say that it has changed. */
export function pop(element: Element, scale = 1.35): void {
  if (!reducedMotion()) element.animate({ scale: [scale, 1] }, { duration: 260, easing: "ease-out" });
}
