import { titleOf } from "../../kit/format";
import { openFairness } from "../panels/fairness";
import { openHistory } from "../panels/history";
import { openRules } from "../panels/rules";
import type { BetSelection } from "../play/bet-selection";
import { findMode } from "../play/modes";
import type { Order, PlayView } from "../play/view";
import type { FairnessClient } from "../server/fairness";
import type { Balance, Jurisdiction } from "../server/protocol";
import { Controls } from "./controls";
import { part } from "./parts";
import { type HudParts, RoundHud } from "./round-hud";
import { Status } from "./status";
import { speakSocially } from "./words";

/** The page of a player with a session. */
export class PlayHud extends RoundHud implements PlayView {
  private readonly controls: Controls;
  private readonly status = new Status();
  private flags: Jurisdiction = {};

  constructor(
    private readonly parts: HudParts,
    fairness: FairnessClient,
  ) {
    super(parts);
    this.controls = new Controls(parts.performer, parts.clock);
    this.connectPanels(fairness);
    parts.clock.onFrame(() => this.showStatus());
  }

  obey(flags: Jurisdiction): void {
    this.flags = flags;
    if (flags.socialCasino) speakSocially();
    this.toolbar.obey(flags);
  }

  showBalance({ amount, currency }: Balance): void {
    this.meters.currency = currency;
    this.meters.showBalance(amount);
  }

  offer(selection: BetSelection): void {
    this.controls.offer(selection, this.flags);
  }

  offerPanels({ history, fair }: { history: boolean; fair: boolean }): void {
    part("history").hidden = !history;
    part("fairness").hidden = !fair;
  }

  nextOrder(): Promise<Order> {
    return this.controls.nextOrder();
  }

  showAutoplay(roundsLeft: number, stop: () => void): void {
    this.controls.showAutoplay(roundsLeft, stop);
  }

  endAutoplay(): void {
    this.controls.endAutoplay();
  }

  protected onSpace(): void {
    void this.controls.start();
  }

  private connectPanels(fairness: FairnessClient): void {
    const { orders } = this.controls;
    const { game } = this.parts.performer;
    part("rules").onclick = () => openRules(game, this.controls.selection?.modes ?? this.parts.modes, this.flags);
    // These list results, so they stay shut while one is yet to be seen.
    part("history").onclick = () => {
      if (!orders.waiting) return;
      openHistory(fairness, {
        currency: this.meters.currency,
        roundName: game.roundName,
        modeTitle: (name) => this.distinctTitle(name),
        watch: (round) => orders.post({ watch: round }),
      });
    };
    part("fairness").onclick = () => {
      if (orders.waiting) openFairness(fairness, game.roundName);
    };
  }

  /** The history must tell modes apart, so it falls back on a mode's name where several share a title. */
  private distinctTitle(name: string): string {
    const { modes, performer } = this.parts;
    const mode = findMode(modes, name);
    const title = mode && performer.game.modeTitle(mode);
    const namesakes = modes.filter((other) => performer.game.modeTitle(other) === title);
    return title && namesakes.length === 1 ? title : titleOf(name.toLowerCase());
  }

  private showStatus(): void {
    const { selection } = this.controls;
    if (!selection) return;
    const { netMicros, beganMillis } = this.parts.records.session.now;
    const { currency, bet } = selection;
    this.status.show(this.flags, { rtp: bet.mode.rtp, netMicros, currency, millis: Date.now() - beganMillis });
  }
}
