import { make, setFittedText } from "../../kit/dom";

/** Each has its look in styles/hud.css. Only a win's is festive. */
export type Tone = "count" | "go" | "finish" | "plain" | "win";

/** The large words over the stage. */
export class Banner {
  readonly element = make("div", { id: "banner", ariaHidden: "true" });
  private figure = make("b");

  /** Each is a new element, so that its entrance plays again. */
  show(tone: Tone, title: string, figure = ""): void {
    this.figure = make("b", {}, figure);
    this.element.replaceChildren(make("p", { className: tone }, make("span", {}, title), this.figure));
  }

  setFigure(text: string): void {
    setFittedText(this.figure, text);
  }

  clear(): void {
    this.element.replaceChildren();
  }
}
