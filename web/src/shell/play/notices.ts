import type { Message } from "./messages";
import type { RoundView } from "./view";

/** What the player has been told since their last order. Each message stays until it is dropped, so none hides another. */
export class Notices {
  private messages: Message[] = [];

  constructor(private readonly view: RoundView) {}

  /** It takes the place of any message of its kind. */
  tell(message: Message): void {
    this.messages = [...this.messages.filter(({ kind }) => kind !== message.kind), message];
    this.show();
  }

  has(kind: Message["kind"]): boolean {
    return this.messages.some((message) => message.kind === kind);
  }

  drop(...kinds: Message["kind"][]): void {
    this.messages = this.messages.filter(({ kind }) => !kinds.includes(kind));
    this.show();
  }

  clear(): void {
    this.messages = [];
    this.show();
  }

  /** Puts a trouble before the rest, until they next change. It resolves when the player asks to try again. */
  ask(trouble: Message): Promise<void> {
    return this.view.ask(trouble, ...this.messages.filter(({ kind }) => kind !== trouble.kind));
  }

  private show(): void {
    this.view.say(...this.messages);
  }
}
