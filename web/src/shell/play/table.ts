import { type Mode, sameName } from "../../games/tops/guide";
import type { Show, Viewing } from "../../games/tops/show";
import { Unperformable } from "../../games/tops/theatre";
import { find } from "../../kit/dom";
import { type Bet, Controls } from "../hud/controls";
import { inHundredths, times } from "../hud/format";
import type { Notice } from "../hud/notice";
import { Purse, type Result } from "../hud/purse";
import { Status } from "../hud/status";
import { speakSocially } from "../hud/words";
import { openFairness } from "../panels/fairness";
import { openHistory } from "../panels/history";
import { openRules } from "../panels/rules";
import { Refusal } from "../server/api";
import { type PastRound, Trust } from "../server/trust";
import type { Jurisdiction, Round, Wallet } from "../server/wallet";
import { Autoplay } from "./autoplay";
import { playableModes } from "./modes";
import { loadPreferences } from "./preferences";
import { explain } from "./troubles";
import { Visit } from "./visit";

const retrySeconds = 5;

/**
 * Takes a player through rounds: bet, watch, collect. Every sum that it shows is the server's.
 *
 * It has one way out of every fault: it sits down again, and asks the server how things stand.
 * A bet is sent once and never again, so no fault can place a second.
 */
export class Table {
  private readonly controls: Controls;
  private readonly purse: Purse;
  private readonly trust: Trust;
  private readonly visit = new Visit();
  private flags: Jurisdiction = {};
  private modes: Mode[] = [];
  private balance = 0;
  private offersFair = false;
  private autoplay: Autoplay | undefined;

  constructor(
    private readonly wallet: Wallet,
    private readonly show: Show,
    private readonly notice: Notice,
  ) {
    this.controls = new Controls(show, loadPreferences());
    this.purse = new Purse(show);
    this.trust = new Trust(wallet);
    this.connectPanels();
    this.keepStatus();
    // Nobody should go on betting at a picture that they cannot see.
    show.canvas.addEventListener("webglcontextlost", () => this.autoplay?.stop());
  }

  async run(): Promise<never> {
    for (;;) {
      try {
        await this.sitDown();
        for (;;) await this.takeOrder();
      } catch (error) {
        const { text, passing } = explain(error);
        const asked = this.notice.ask(text, "Try again");
        await (passing ? Promise.race([asked, this.show.clock.wait(retrySeconds)]) : asked);
      }
    }
  }

  private async sitDown(): Promise<void> {
    const account = await this.wallet.authenticate();
    const { balance, config, round: open } = account;
    this.flags = config.jurisdiction ?? {};
    if (this.flags.socialCasino) speakSocially();
    this.modes = playableModes(this.show.guide, config);
    this.purse.currency = balance.currency;
    this.visit.join(this.wallet.sessionID);

    const marked = this.visit.now.bookmark?.round;
    const unseen = open?.active ? open : marked ? { ...marked, active: false } : null;
    this.controls.offer(this.modes, account, unseen);
    this.notice.clear();
    if (unseen) await this.resolve(unseen, balance.amount);
    else this.catchUp(balance.amount);

    const { history, fair } = await this.trust.discover(config.extraRoutes ?? []);
    find("#history").hidden = !history;
    find("#fairness").hidden = !fair;
    this.offersFair = fair;
  }

  /** Tells what became of a bet whose answer was lost. Had it won, its round would be open. */
  private catchUp(balance: number): void {
    const { unconfirmed } = this.visit.now;
    this.balance = balance;
    this.purse.showBalance(balance);
    if (!unconfirmed) return;
    const gain = balance - unconfirmed.balanceBefore;
    this.visit.settle(gain);
    if (gain === 0) this.notice.say("Your last round did not start. Your balance is unchanged.");
    else if (gain === -unconfirmed.cost)
      this.notice.say("Your last round was played while you were cut off. It did not win.");
    else this.notice.say("Your balance changed while you were cut off. It is now up to date.");
  }

  private async takeOrder(): Promise<void> {
    const order = await this.controls.nextOrder();
    this.notice.clear();
    try {
      if ("watch" in order) await this.watchAgain(order.watch);
      else if (order.limits) await this.playMany(new Autoplay(order.bet, order.limits));
      else await this.play(order.bet);
    } catch (error) {
      if (!(error instanceof Refusal && error.changedNothing)) throw error;
      const { sessionID } = this.wallet;
      this.visit.change({ unconfirmed: null });
      await this.sitDown(); // the cause may be a round that another tab has left open
      this.notice.say(
        sessionID === this.wallet.sessionID ? explain(error).text : "Your demo had ended. This is a new one.",
      );
    }
  }

  private async playMany(autoplay: Autoplay): Promise<void> {
    this.autoplay = autoplay;
    try {
      while (autoplay.roundsLeft > 0) {
        this.controls.showAutoplay(--autoplay.roundsLeft, () => autoplay.stop());
        autoplay.record(await this.play(autoplay.bet));
      }
    } finally {
      this.controls.endAutoplay();
    }
    if (autoplay.reason) this.notice.say(autoplay.reason);
  }

  /** Returns the round's payout. */
  private async play({ amount, mode, cost }: Bet): Promise<number> {
    this.visit.change({ unconfirmed: { cost, balanceBefore: this.balance } });
    const { balance, round } = await this.wallet.play(amount, mode.name);
    await Promise.all([this.resolve(round, balance.amount), this.offersFair && this.trust.reseedAfter(round)]);
    return round.payout ?? 0;
  }

  /** Shows a round that has been played, and collects its win. */
  private async resolve(round: Round, balance: number): Promise<void> {
    const { clock } = this.show;
    const earliestEnd = clock.millis + (this.flags.minimumRoundDuration ?? 0);
    const result = this.resultOf(round);
    const { take, tick } = this.visit.begin(round, result.cost);
    // The balance that comes with a closed round holds its win already, and would give it away.
    this.purse.showBalance(round.active ? balance : balance - result.payout);
    await this.controls.toolbar.skippable(async () => {
      await this.perform(round.state, { take, fromTick: tick, onBeat: (reached) => this.visit.reach(reached) });
      await clock.until(() => clock.millis >= earliestEnd);
      this.balance = round.active ? (await this.wallet.endRound()).amount : balance;
      this.visit.settle(result.payout);
      await this.purse.present(result, this.balance);
    });
  }

  private async watchAgain(round: PastRound): Promise<void> {
    const { state } = await this.trust.recording(round);
    document.body.classList.add("rerun");
    await this.controls.toolbar.skippable(async () => {
      await this.perform(state, {});
      await this.purse.present(this.resultOf(round));
    });
    document.body.classList.remove("rerun");
  }

  /** A round that cannot be shown still stands. */
  private async perform(events: unknown[], viewing: Viewing): Promise<void> {
    this.purse.clearWin();
    try {
      await this.show.perform(events, viewing);
    } catch (error) {
      if (!(error instanceof Unperformable)) throw error;
      this.autoplay?.stop();
      this.notice.say("This round is from the book of another game, and cannot be shown. Its result stands.");
    }
  }

  private resultOf(round: Omit<Round, "active" | "state">): Result {
    const listedCost = this.modes.find((mode) => sameName(mode.name, round.mode))?.cost ?? 100;
    return {
      cost: times(round.amount, round.costMultiplier ? inHundredths(round.costMultiplier) : listedCost),
      payout: round.payout ?? 0,
      hundredths: inHundredths(round.payoutMultiplier ?? 0),
    };
  }

  private connectPanels(): void {
    const { orders } = this.controls;
    find("#rules").onclick = () => openRules(this.show.guide.rules, this.modes, this.flags);
    // These list results, so they stay shut while one is yet to be seen.
    find("#history").onclick = () =>
      orders.waiting && openHistory(this.trust, this.purse.currency, (watch) => orders.post({ watch }));
    find("#fairness").onclick = () => orders.waiting && openFairness(this.trust);
  }

  private keepStatus(): void {
    const status = new Status();
    this.show.clock.onFrame(() => {
      if (this.modes.length === 0) return;
      const { netMicros, beganMillis } = this.visit.now;
      const { rtp } = this.controls.bet.mode;
      status.show(this.flags, { rtp, netMicros, currency: this.purse.currency, millis: Date.now() - beganMillis });
    });
  }
}
