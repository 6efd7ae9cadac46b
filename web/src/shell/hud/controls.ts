import type { Mode } from "../../games/tops/guide";
import { Picker } from "../../games/tops/hud/picker";
import type { Show } from "../../games/tops/show";
import { find, setText } from "../../kit/dom";
import { Inbox } from "../../kit/inbox";
import { askForLimits, confirmCost } from "../panels/confirm";
import type { Limits } from "../play/autoplay";
import type { Preferences } from "../play/preferences";
import type { PastRound } from "../server/trust";
import type { Account, Round } from "../server/wallet";
import { times } from "./format";
import { Toolbar } from "./toolbar";
import { Wager } from "./wager";

/** `amount` is the bet, and `cost` what a round of the mode takes for it. */
export interface Bet {
  mode: Mode;
  amount: number;
  cost: number;
}

/** What the player wants next. A bet with limits is the first of an autoplay. */
export type Order = { bet: Bet; limits?: Limits } | { watch: PastRound };

/** A mode that costs more hundredths of the bet than this must be confirmed. */
const unconfirmedCost = 200;

/** Everything by which a player starts a round. It is locked, except while an order is awaited. */
export class Controls {
  readonly orders = new Inbox<Order>();
  readonly toolbar: Toolbar;
  private readonly picker: Picker;
  private readonly wager: Wager;
  private readonly launchButton = find("#launch");
  private readonly autoButton = find("#auto");
  private currency = "USD";
  private stopAutoplay: (() => void) | undefined;

  constructor(
    private readonly show: Show,
    private readonly preferences: Preferences,
  ) {
    this.toolbar = new Toolbar(show, preferences, () => this.launch());
    this.wager = new Wager((amount) => preferences.change({ amount }));
    this.picker = new Picker(show.guide.rules, (mode) => {
      preferences.change({ mode: mode.name });
      show.showOff(mode.archetype);
    });
    this.launchButton.onclick = () => this.launch();
    this.autoButton.onclick = () => (this.stopAutoplay ? this.stopAutoplay() : this.launchMany());
  }

  get bet(): Bet {
    const [{ mode }, { amount }] = [this.picker, this.wager];
    return { mode, amount, cost: times(amount, mode.cost) };
  }

  /** Sets the controls as the player left them, or to a round that is still in play. */
  offer(modes: Mode[], { config, balance }: Account, inPlay: Round | null): void {
    const flags = config.jurisdiction ?? {};
    const levels = [
      ...new Set([...(config.betLevels ?? []), config.defaultBetLevel, inPlay?.amount ?? config.defaultBetLevel]),
    ];
    const kept = levels.find((level) => level === this.preferences.now.amount);
    this.currency = balance.currency;
    this.wager.offer(
      levels.sort((a, b) => a - b),
      inPlay?.amount ?? kept ?? config.defaultBetLevel,
      balance.currency,
    );
    this.picker.offer(modes);
    this.picker.choose(inPlay?.mode ?? this.preferences.now.mode);
    this.show.showOff(this.picker.mode.archetype);
    this.toolbar.obey(flags);
    this.autoButton.hidden = Boolean(flags.disabledAutoplay);
  }

  async nextOrder(): Promise<Order> {
    this.lock(false);
    const order = await this.orders.next();
    this.lock(true);
    return order;
  }

  /** Turns the autoplay button into one that stops it. */
  showAutoplay(roundsLeft: number, stop: () => void): void {
    this.setAutoButton(`Stop autoplay, ${roundsLeft} rounds left`, String(roundsLeft), () => {
      stop();
      this.endAutoplay();
    });
  }

  endAutoplay(): void {
    this.setAutoButton("Autoplay", "", undefined);
  }

  private setAutoButton(label: string, badge: string, stop: (() => void) | undefined): void {
    this.stopAutoplay = stop;
    this.autoButton.ariaLabel = label;
    this.autoButton.ariaDisabled = String(!stop && !this.orders.waiting);
    this.autoButton.classList.toggle("running", stop !== undefined);
    setText(find("b", this.autoButton), badge);
  }

  private lock(locked: boolean): void {
    this.picker.locked = this.wager.locked = locked;
    // Not `disabled`, which would take the focus away from a keyboard player in every round.
    for (const button of document.querySelectorAll("[data-idle-only]")) button.ariaDisabled = String(locked);
    document.body.classList.toggle("idle", !locked);
  }

  private async launch(): Promise<void> {
    if (!this.orders.waiting) return;
    const { bet } = this;
    if (bet.mode.cost <= unconfirmedCost || (await confirmCost(bet, this.currency))) this.orders.post({ bet });
  }

  private async launchMany(): Promise<void> {
    if (!this.orders.waiting) return;
    const { bet } = this;
    const limits = await askForLimits(bet, this.currency);
    if (limits) this.orders.post({ bet, limits });
  }
}
