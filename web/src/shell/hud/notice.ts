import { find, setText } from "../../kit/dom";
import { part } from "./parts";

/** A message over the stage. It never takes the keyboard, and never covers the controls. */
export class Notice {
  private readonly box = part("notice");
  private readonly message = part("message");
  private readonly button = find<HTMLButtonElement>("button", this.box);

  /** With no text it goes away. */
  say(text: string): void {
    this.show(text, "");
  }

  /** Resolves if the player presses the button before another message has taken this one's place. */
  ask(text: string, action: string): Promise<void> {
    this.show(text, action);
    return new Promise((resolve) => {
      this.button.onclick = () => resolve();
    });
  }

  /** Moves it to the foot of the stage, clear of a round. */
  standAside(aside: boolean): void {
    this.box.classList.toggle("aside", aside);
  }

  private show(text: string, action: string): void {
    setText(this.message, text);
    setText(this.button, action);
    this.button.hidden = action === "";
    this.box.classList.toggle("shown", text !== "");
  }
}
