import type { Clock } from "../../kit/clock";
import type { Message } from "../play/messages";
import type { Result, RoundView } from "../play/view";
import type { ViewParts } from "../run";
import type { Picture } from "../scene/picture";
import { text } from "../text";
import { MoneyMeters } from "./money-meters";
import { Notice } from "./notice";
import { sentences } from "./sentences";
import { Toolbar } from "./toolbar";

export interface HudParts extends ViewParts {
  clock: Clock;
  picture: Picture;
}

/** What the page shows of a round, in play and in a replay alike. */
export abstract class RoundHud implements RoundView {
  protected readonly toolbar: Toolbar;
  protected readonly meters: MoneyMeters;
  protected readonly notice = new Notice();

  constructor({ clock, performer, picture, records }: HudParts) {
    this.toolbar = new Toolbar(performer, picture.mixer, records.preferences, clock, () => this.onSpace());
    this.meters = new MoneyMeters(clock, performer, picture);
  }

  /** Is told of the space bar when there is nothing to skip. */
  protected abstract onSpace(): void;

  say(...messages: Message[]): void {
    this.notice.say(sentences(messages));
  }

  async ask(trouble: Message, ...messages: Message[]): Promise<void> {
    const words = sentences([trouble, ...messages]);
    const needsReload = trouble.kind === "cannotStart" || trouble.kind === "otherBooks";
    if (!needsReload) return this.notice.ask(words, text("button.tryAgain"));
    await this.notice.ask(words, text("button.reload"));
    location.reload();
  }

  beginRound(kind: "present" | "past"): void {
    document.body.classList.toggle("rerun", kind === "past");
    this.notice.standAside(true);
    this.meters.clearWin();
    this.toolbar.offerSkip();
  }

  showResult(result: Result, balance?: number): Promise<void> {
    return this.meters.present(result, balance);
  }

  endRound(): void {
    document.body.classList.remove("rerun");
    this.notice.standAside(false);
    this.toolbar.withdrawSkip();
  }
}
