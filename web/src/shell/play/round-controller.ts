import { inHundredths } from "../../kit/format";
import type { Environment } from "../environment";
import type { Mode } from "../game";
import { times } from "../money";
import type { Performer, Viewing } from "../scene/performer";
import { Refusal } from "../server/api";
import type { FairnessClient } from "../server/fairness";
import type { Account, Balance, Config, PastRound, Round } from "../server/protocol";
import type { Wallet } from "../server/wallet";
import { Autoplay } from "./autoplay";
import { type Bet, BetSelection } from "./bet-selection";
import { CannotPlay, explain, isTransient, type Message } from "./messages";
import { findMode, playableModes, serverName } from "./modes";
import type { Records } from "./records";
import { tellResult } from "./result";
import type { PlayView, Result } from "./view";

const retrySeconds = 5;
/** A game that freezes the page cannot be caught, so a take that gets no further over so many loads is given up. */
const mostAttempts = 3;

export interface RoundControllerParts {
  environment: Environment;
  wallet: Wallet;
  fairness: FairnessClient;
  records: Records;
  performer: Performer;
  view: PlayView;
  /** The manifest's. */
  modes: Mode[];
  /** Why no bet can be taken, as when the game could not start. */
  obstacle: Message | undefined;
}

/**
 * Takes a player through rounds: bet, watch, collect. Every sum that it shows is the server's.
 *
 * It has one way out of every fault: it connects again, and asks the server how things stand.
 * A bet is sent once and never again, so no fault can place a second.
 */
export class RoundController {
  private config: Config = { defaultBetLevel: 0 };
  private playable: Mode[] = [];
  private balance = 0;
  private currency = "";
  private offersFair = false;
  private autoplay: Autoplay | undefined;

  constructor(private readonly parts: RoundControllerParts) {
    // Nobody should go on betting at a picture that they cannot see.
    parts.performer.game.onFailure(() => this.autoplay?.stop());
  }

  async run(): Promise<never> {
    const { view, environment } = this.parts;
    for (;;) {
      try {
        await this.connect();
        for (;;) await this.takeOrder();
      } catch (error) {
        const message = explain(error);
        if (message.kind === "unexpected") console.error(error);
        const asked = view.ask(message);
        await (isTransient(message) ? Promise.race([asked, environment.clock.wait(retrySeconds)]) : asked);
      }
    }
  }

  /** Learns how things stand, and finishes any round that the player has not seen. */
  private async connect(): Promise<void> {
    const { wallet, fairness, records, view, modes, obstacle } = this.parts;
    const account = await wallet.authenticate();
    const { balance, config, round: open } = account;
    this.config = config;
    this.currency = balance.currency;
    this.playable = playableModes(modes, config);
    records.session.join(wallet.sessionID);
    view.obey(config.jurisdiction ?? {});

    const marked = records.session.now.bookmark?.round;
    const unseen = open?.active ? open : marked ? { ...marked, active: false } : null;
    const canBet = !obstacle && this.playable.length > 0;
    if (canBet) this.offer(account, unseen);
    view.say(null);
    if (unseen) await this.resolve(unseen, balance);
    else this.catchUp(balance);
    // Only now, since a round that has been paid for is settled whatever is wrong with the game.
    if (!canBet) throw new CannotPlay(obstacle ?? { kind: "wrongBooks" });

    const panels = await fairness.discover(config.extraRoutes ?? []);
    view.offerPanels(panels);
    this.offersFair = panels.fair;
  }

  private offer(account: Account, inPlay: Round | null): void {
    const { records, view, performer } = this.parts;
    const selection = new BetSelection(this.playable, account, inPlay, records.preferences);
    performer.chosenBet = () => ({ amount: selection.bet.amount, currency: selection.currency });
    view.offer(selection);
    performer.preview(selection.bet.mode);
  }

  /** Tells what became of a bet whose answer was lost. Had it won, its round would be open. */
  private catchUp(balance: Balance): void {
    const { records, view } = this.parts;
    const { unconfirmed } = records.session.now;
    this.balance = balance.amount;
    view.showBalance(balance);
    if (!unconfirmed) return;
    const gain = balance.amount - unconfirmed.balanceBefore;
    records.session.settle(gain);
    if (gain === 0) view.say({ kind: "betNotPlaced" });
    else if (gain === -unconfirmed.cost) view.say({ kind: "betLost" });
    else view.say({ kind: "balanceChanged" });
  }

  private async takeOrder(): Promise<void> {
    const { wallet, records, view } = this.parts;
    const order = await view.nextOrder();
    view.say(null);
    try {
      if ("watch" in order) await this.watchAgain(order.watch);
      else if (order.limits) await this.playMany(new Autoplay(order.bet, order.limits));
      else await this.play(order.bet);
    } catch (error) {
      if (!(error instanceof Refusal && error.changedNothing)) throw error;
      const { sessionID } = wallet;
      records.session.change({ unconfirmed: null });
      await this.connect(); // the cause may be a round that another tab has left open
      view.say(sessionID === wallet.sessionID ? explain(error) : { kind: "newDemo" });
    }
  }

  private async playMany(autoplay: Autoplay): Promise<void> {
    const { view } = this.parts;
    this.autoplay = autoplay;
    try {
      while (autoplay.roundsLeft > 0) {
        autoplay.roundsLeft--;
        view.showAutoplay(autoplay.roundsLeft, () => autoplay.stop());
        autoplay.record(await this.play(autoplay.bet));
      }
    } finally {
      view.endAutoplay();
    }
    if (autoplay.reason) view.say(autoplay.reason);
  }

  /** Returns the round's payout. */
  private async play({ amount, mode, cost }: Bet): Promise<number> {
    const { wallet, fairness, records } = this.parts;
    records.session.change({ unconfirmed: { cost, balanceBefore: this.balance } });
    const { balance, round } = await wallet.play(amount, serverName(this.config, mode));
    await Promise.all([this.resolve(round, balance), this.offersFair && fairness.reseedAfter(round)]);
    return round.payout ?? 0;
  }

  /** Shows a round that has been played, and collects its win. */
  private async resolve(round: Round, balance: Balance): Promise<void> {
    const { environment, wallet, records, performer, view } = this.parts;
    const { clock } = environment;
    const { session } = records;
    const earliestEnd = clock.millis + (this.config.jurisdiction?.minimumRoundDuration ?? 0);
    const [result, mode] = [this.resultOf(round), this.modeOf(round)];
    const { take, tick, attempts } = session.begin(round, result.cost);
    // The balance that comes with a closed round holds its win already, and would give it away.
    view.showBalance({ ...balance, amount: round.active ? balance.amount : balance.amount - result.payout });

    await this.duringRound("present", async () => {
      const shown = await performer.perform(round.state, mode, {
        ...this.viewingOf(round, take),
        freezes: attempts > mostAttempts,
        fromTick: tick,
        onCheckpoint: (reached) => session.reach(reached),
      });
      // With no description yet, since the result may have to be held back.
      if (!shown) view.say({ kind: "notShown", description: "" });

      await clock.until(() => clock.millis >= earliestEnd);
      this.balance = round.active ? (await wallet.endRound()).amount : balance.amount;
      session.settle(result.payout);
      await tellResult(view, result, performer.game.describe(round.state, mode), shown, this.balance);
    });
  }

  private async watchAgain(round: PastRound): Promise<void> {
    const { environment, fairness, performer, view } = this.parts;
    const { state } = await fairness.recording(round);
    await this.duringRound("past", async () => {
      const mode = this.modeOf(round);
      const shown = await performer.perform(state, mode, this.viewingOf(round, environment.now()));
      await tellResult(view, this.resultOf(round), performer.game.describe(state, mode), shown);
    });
  }

  private async duringRound(kind: "present" | "past", show: () => Promise<void>): Promise<void> {
    const { performer, view } = this.parts;
    view.beginRound(kind);
    try {
      await show();
    } finally {
      view.endRound();
    }
    performer.rest();
  }

  /** A round may be of a mode that this player is no longer offered. */
  private modeOf({ mode }: Round | PastRound): Mode | undefined {
    return findMode([...this.playable, ...this.parts.modes], mode);
  }

  private viewingOf({ amount, fair }: Round | PastRound, take: number): Viewing {
    return { take: BigInt(take), id: fair?.bookID, bet: { amount, currency: this.currency } };
  }

  private resultOf(round: Round | PastRound): Result {
    const listedCost = this.modeOf(round)?.cost ?? 100;
    return {
      cost: times(round.amount, round.costMultiplier ? inHundredths(round.costMultiplier) : listedCost),
      payout: round.payout ?? 0,
      hundredths: inHundredths(round.payoutMultiplier ?? 0),
    };
  }
}
