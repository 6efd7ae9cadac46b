import type { Clock } from "../../kit/clock";
import { find, setText } from "../../kit/dom";
import { Inbox } from "../../kit/inbox";
import type { Mode } from "../game";
import { askForLimits, confirmCost } from "../panels/confirm";
import type { BetSelection } from "../play/bet-selection";
import type { Order } from "../play/view";
import type { Performer } from "../scene/performer";
import type { Jurisdiction } from "../server/protocol";
import { text } from "../text";
import { ModePicker } from "./mode-picker";
import { allParts, part } from "./parts";
import { showPrice } from "./price";
import { Wager } from "./wager";

/** A mode that costs more hundredths of the bet than this must be confirmed. */
const unconfirmedCost = 200;

/** Everything by which a player starts a round. It is locked, except while an order is awaited. */
export class Controls {
  readonly orders = new Inbox<Order>();
  selection: BetSelection | undefined;
  private readonly picker: ModePicker;
  private readonly wager = new Wager((amount) => this.chooseAmount(amount));
  private readonly autoButton = part("auto");
  /** What the picker is given, so that a game cannot change the selection's own list. */
  private modes: Mode[] = [];
  private locked = true;
  private stopAutoplay: (() => void) | undefined;

  constructor(
    private readonly performer: Performer,
    clock: Clock,
  ) {
    this.picker = new ModePicker(performer, clock);
    part("launch").onclick = () => this.start();
    this.autoButton.onclick = () => (this.stopAutoplay ? this.stopAutoplay() : this.startMany());
  }

  offer(selection: BetSelection, flags: Jurisdiction): void {
    this.selection = selection;
    this.modes = [...selection.modes];
    this.wager.offer(selection.levels, selection.bet.amount, selection.currency);
    this.autoButton.hidden = Boolean(flags.disabledAutoplay);
    this.showCost();
    this.showModes();
  }

  async nextOrder(): Promise<Order> {
    this.lock(false);
    const order = await this.orders.next();
    this.lock(true);
    return order;
  }

  async start(): Promise<void> {
    if (!this.orders.waiting || !this.selection) return;
    const { bet, currency } = this.selection;
    const title = this.performer.game.modeTitle(bet.mode);
    const agreed = bet.mode.cost <= unconfirmedCost || (await confirmCost(bet, title, currency));
    if (agreed) this.orders.post({ bet });
  }

  /** Turns the autoplay button into one that stops it. */
  showAutoplay(roundsLeft: number, stop: () => void): void {
    this.setAutoButton(text("button.stopAutoplay", { count: roundsLeft }), String(roundsLeft), () => {
      stop();
      this.endAutoplay();
    });
  }

  endAutoplay(): void {
    this.setAutoButton(text("button.autoplay"), "", undefined);
  }

  private async startMany(): Promise<void> {
    if (!this.orders.waiting || !this.selection) return;
    const { bet, currency } = this.selection;
    const limits = await askForLimits(bet, this.performer.game.modeTitle(bet.mode), currency);
    if (limits) this.orders.post({ bet, limits });
  }

  private setAutoButton(label: string, badge: string, stop: (() => void) | undefined): void {
    this.stopAutoplay = stop;
    this.autoButton.ariaLabel = label;
    this.autoButton.ariaDisabled = String(!stop && !this.orders.waiting);
    this.autoButton.classList.toggle("running", stop !== undefined);
    setText(find("b", this.autoButton), badge);
  }

  private lock(locked: boolean): void {
    this.locked = this.wager.locked = locked;
    // Not `disabled`, which would take the focus away from a keyboard player in every round.
    for (const button of allParts("[data-idle-only]")) button.ariaDisabled = String(locked);
    document.body.classList.toggle("idle", !locked);
    this.showModes();
  }

  private showModes(): void {
    const { selection, modes, locked } = this;
    if (selection) this.picker.show({ modes, chosen: selection.bet.mode, locked, choose: (mode) => this.choose(mode) });
  }

  /** Only a mode that does not cost just the bet needs the figure. */
  private showCost(): void {
    if (!this.selection) return;
    const { bet, currency } = this.selection;
    part("price").hidden = bet.mode.cost === 100;
    showPrice(bet.amount, bet.mode.cost, currency);
  }

  private chooseAmount(amount: number): void {
    this.selection?.chooseAmount(amount);
    this.showCost();
  }

  private choose({ name }: Mode): void {
    const { selection } = this;
    if (this.locked || !selection) return;
    const before = selection.bet.mode;
    selection.chooseMode(name);
    this.showCost();
    this.performer.preview(selection.bet.mode);
    if (selection.bet.mode !== before) this.showModes();
  }
}
