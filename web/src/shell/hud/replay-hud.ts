import { setFittedText, setText } from "../../kit/dom";
import { multiplier } from "../../kit/format";
import { Inbox } from "../../kit/inbox";
import { money } from "../money";
import { openRules } from "../panels/rules";
import type { ReplayView, Result } from "../play/view";
import { text } from "../text";
import { part } from "./parts";
import { showPrice } from "./price";
import { type HudParts, RoundHud } from "./round-hud";

/** The page of a replay link. */
export class ReplayHud extends RoundHud implements ReplayView {
  private readonly presses = new Inbox<void>();
  private readonly button = part("launch");

  constructor(parts: HudParts, currency: string) {
    super(parts);
    this.meters.currency = currency;
    this.toolbar.obey({});
    this.button.onclick = () => this.presses.post();
    part("rules").onclick = () => openRules(parts.performer.game, parts.modes, {});
    setText(this.button, text("button.play"));
  }

  showBet(amount: number, costHundredths: number): void {
    const { currency } = this.meters;
    setFittedText(part("amount"), money(amount, currency));
    showPrice(amount, costHundredths, currency);
    part("price").hidden = false;
  }

  async nextPress(): Promise<void> {
    this.button.ariaDisabled = "false";
    await this.presses.next();
    this.button.ariaDisabled = "true";
    setText(part("outcome"), "–");
  }

  override async showResult(result: Result): Promise<void> {
    setFittedText(part("outcome"), multiplier(result.hundredths));
    await super.showResult(result);
    setText(this.button, text("button.playAgain"));
  }

  protected onSpace(): void {
    this.presses.post();
  }
}
