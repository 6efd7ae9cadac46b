import { titleOf } from "../../kit/format";
import { openHistory } from "../panels/history";
import { openRules } from "../panels/rules";
import type { BetSelection } from "../play/bet-selection";
import type { Message } from "../play/messages";
import { findMode } from "../play/modes";
import type { Order, PlayView } from "../play/view";
import type { Proof } from "../proof/proof";
import type { Balance, Jurisdiction } from "../server/protocol";
import { speakSocially, text } from "../text";
import { Controls } from "./controls";
import { part } from "./parts";
import { type HudParts, RoundHud } from "./round-hud";
import { sentences } from "./sentences";
import { Status } from "./status";

/** The page of a player with a session. */
export class PlayHud extends RoundHud implements PlayView {
  private readonly controls: Controls;
  private readonly status = new Status();
  private flags: Jurisdiction = {};

  constructor(
    private readonly parts: HudParts,
    private readonly proof: Proof,
  ) {
    super(parts);
    this.controls = new Controls(parts.performer, parts.clock);
    part("rules").onclick = () =>
      openRules(parts.performer.game, this.controls.selection?.modes ?? parts.modes, this.flags);
    parts.clock.onFrame(() => this.showStatus());
  }

  override say(...messages: Message[]): void {
    if (!messages.some(({ kind }) => kind === "canRefill")) super.say(...messages);
    else
      void this.notice
        .ask(sentences(messages), text("button.refill"))
        .then(() => this.controls.orders.post({ refill: true }));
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

  offerHistory(routes: { history: boolean; fair: boolean }): void {
    const { orders } = this.controls;
    part("history").hidden = !routes.history && !routes.fair;
    // It lists results, so it stays shut while one is yet to be seen.
    part("history").onclick = () => {
      if (!orders.waiting) return;
      openHistory(this.proof, {
        ...routes,
        currency: this.meters.currency,
        modeTitle: (name) => this.distinctTitle(name),
        watch: (round) => orders.post({ watch: round }),
      });
    };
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
    const { netMicros, unknownBets, beganMillis } = this.parts.records.session.now;
    const { currency, bet } = selection;
    this.status.show(this.flags, {
      rtp: bet.mode.rtp,
      netMicros,
      unknownBets,
      currency,
      millis: Date.now() - beganMillis,
    });
  }
}
