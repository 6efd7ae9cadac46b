import { make, setFittedText } from "../../kit/dom";
import { markAsPart } from "../hud/parts";

/** The large words over the picture. */
export class Banner {
  readonly element = make("div", { id: "banner", ariaHidden: "true" });
  private figure = make("b");

  constructor() {
    markAsPart(this.element);
  }

  /** Each is a new element, so that its entrance plays again. It returns that element. */
  show(title: string, className = ""): HTMLElement {
    this.figure = make("b");
    const words = make("p", { className }, make("span", {}, title), this.figure);
    this.element.replaceChildren(words);
    return words;
  }

  setFigure(text: string): void {
    setFittedText(this.figure, text);
  }

  clear(): void {
    this.element.replaceChildren();
  }
}
