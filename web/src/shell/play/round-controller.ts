import type { Environment } from "../environment";
import type { ManifestMode } from "../manifest";
import { unit } from "../money";
import type { Proof } from "../proof/proof";
import type { Performer } from "../scene/performer";
import { Refusal, Unanswered } from "../server/api";
import type { PastRound } from "../server/protocol";
import type { Wallet } from "../server/wallet";
import { Autoplay } from "./autoplay";
import { BalanceWatch } from "./balance-watch";
import type { Bet, BetSelection } from "./bet-selection";
import { BetSender, type Played } from "./bet-sender";
import { Connection } from "./connection";
import { CannotPlay, explain, isTransient, type Message, transientKinds } from "./messages";
import { serverName } from "./modes";
import { Notices } from "./notices";
import type { Records } from "./records";
import { RoundPresenter } from "./round-presenter";
import type { Order, PlayView } from "./view";

const retrySeconds = 5;
/** A bet that has had no answer for this long is said to be waiting. */
const promptMillis = 1000;
/** What a refill tops play money up to. */
const demoGrant = 1000 * unit;

export interface RoundControllerParts {
  environment: Environment;
  wallet: Wallet;
  proof: Proof;
  records: Records;
  performer: Performer;
  view: PlayView;
  /** The manifest's. */
  modes: ManifestMode[];
  /** Why no bet can be taken, as when the game could not start. */
  obstacle: Message | undefined;
}

/**
 * Takes a player through rounds: bet, watch, collect. Every sum that it shows is the server's.
 * It has one way out of every fault: it connects again, and asks the server how things stand.
 */
export class RoundController {
  private readonly notices: Notices;
  private readonly balance: BalanceWatch;
  private readonly bets: BetSender;
  private readonly presenter: RoundPresenter;
  private readonly connection: Connection;
  private autoplay: Autoplay | undefined;

  constructor(private readonly parts: RoundControllerParts) {
    const { environment, wallet, records, performer, view } = parts;
    const { session } = records;
    this.notices = new Notices(view);
    this.balance = new BalanceWatch(environment, wallet, view);
    this.bets = new BetSender({ ...parts, session });
    this.presenter = new RoundPresenter({ ...parts, session, balance: this.balance, notices: this.notices });
    const { notices, balance, bets, presenter } = this;
    this.connection = new Connection({ ...parts, notices, balance, bets, presenter }, parts.obstacle);
    // Nobody should go on betting at a picture that they cannot see.
    performer.game.onFailure(() => this.autoplay?.stop({ kind: "autoplayStopped" }));
  }

  async run(): Promise<never> {
    const { environment, records } = this.parts;
    for (;;) {
      try {
        await this.connection.open();
        for (;;) await this.takeOrder();
      } catch (error) {
        const trouble = explain(error);
        if (trouble.kind === "unexpected") console.error(error);
        if (records.session.now.unconfirmed && isTransient(trouble)) this.notices.tell({ kind: "betWaiting" });
        const asked = this.notices.ask(trouble);
        await (isTransient(trouble) ? Promise.race([asked, environment.clock.wait(retrySeconds)]) : asked);
      }
    }
  }

  private async nextOrder(): Promise<Order> {
    const { records, performer, view } = this.parts;
    const selection = this.connection.selection as BetSelection;
    const forgetRefusals = (...kinds: Message["kind"][]) => {
      this.notices.drop(...kinds);
      this.offerRefill(selection.leastCost);
    };
    // A round of another mode, as from the history, must not leave its paytable over the next bet.
    performer.keepTo(selection.bet.mode);
    this.offerRefill(selection.leastCost);
    selection.onChange = () => forgetRefusals("lowBalance", "canRefill", "lossLimit");
    records.freeze.disarm();
    const order = await this.balance.followDuring(view.nextOrder(), (changed) => {
      // A wallet that gives a balance again may still owe a bet or a win.
      this.notices.drop(...transientKinds.filter((kind) => kind !== "walletDown"));
      if (changed) forgetRefusals("lowBalance", "canRefill", "walletDown", "winDelayed");
    });
    records.freeze.arm();
    return order;
  }

  private offerRefill(cost: number): void {
    const short = this.balance.amount < Math.min(cost, demoGrant);
    if (short && this.parts.wallet.offers("refill")) this.notices.tell({ kind: "canRefill" });
  }

  private async takeOrder(): Promise<void> {
    const { wallet } = this.parts;
    const order = await this.nextOrder();
    this.notices.clear();
    try {
      if ("refill" in order) this.balance.show((await wallet.post("/demo/refill", {})).balance);
      else if ("watch" in order) await this.watchAgain(order.watch);
      else if (order.limits) await this.playMany(new Autoplay(order.bet, order.limits));
      else await this.play(order.bet);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Unanswered)) throw error;
      this.noteFailure(explain(error, this.balance.currency));
      await this.connection.open(); // the cause may be a round that another tab has left open
    }
  }

  private noteFailure(cause: Message): void {
    const { unconfirmed, bookmark } = this.parts.records.session.now;
    if (cause.kind === "otherBooks") this.connection.obstacle = cause;
    // While a bet or a round is in hand, a lost answer is no news: what becomes of it is.
    else if (!bookmark && !(unconfirmed && cause.kind === "unreachable")) this.notices.tell(cause);
    if (unconfirmed && isTransient(cause)) this.notices.tell({ kind: "betWaiting" });
  }

  private async playMany(autoplay: Autoplay): Promise<void> {
    const { view } = this.parts;
    this.autoplay = autoplay;
    try {
      while (autoplay.roundsLeft > 0) {
        this.notices.clear();
        view.showAutoplay(autoplay.roundsLeft - 1, () => autoplay.stop());
        autoplay.record(await this.play(autoplay.bet));
      }
    } catch (error) {
      autoplay.stop({ kind: isTransient(explain(error)) ? "autoplayCutOff" : "autoplayStopped" });
      throw error;
    } finally {
      view.endAutoplay();
      if (autoplay.reason) this.notices.tell(autoplay.reason);
    }
  }

  /** Returns the round's payout, or nothing if there was no round after all. */
  private async play(bet: Bet): Promise<number | undefined> {
    const covered = await this.balance.covers(bet.cost);
    if (!covered) {
      this.notices.tell({ kind: "lowBalance" });
      this.offerRefill(bet.cost);
      return undefined;
    }

    const { bookmark, standing, warning } = await this.place(bet);
    const { round } = bookmark;
    if (warning) {
      this.notices.tell(warning);
      this.autoplay?.stop({ kind: "autoplayStopped" });
    }
    const stands = await this.presenter.finish(bookmark, round.active, standing);
    if (this.notices.has("winDelayed")) this.autoplay?.stop({ kind: "autoplayStopped" });
    // A server that does not honour `expected` shows that its books have changed only by using them.
    const otherBook = round.fair && round.fair.bookDigest !== bet.mode.digest;
    if (otherBook && warning?.kind !== "promiseBroken") throw new CannotPlay({ kind: "otherBooks" });
    return stands ? (round.payout ?? 0) : undefined;
  }

  private async place(bet: Bet): Promise<Played> {
    const cancel = this.parts.environment.timer(promptMillis, () => this.notices.tell({ kind: "betWaiting" }));
    try {
      return await this.bets.place(bet, serverName(this.connection.config, bet.mode));
    } finally {
      cancel();
      this.notices.drop("betWaiting");
    }
  }

  private async watchAgain(round: PastRound): Promise<void> {
    const recording = await this.parts.proof.routes.recording(round);
    const { bookDigest = round.fair.bookDigest, payoutMultiplier } = recording;
    const same = bookDigest === round.fair.bookDigest && payoutMultiplier === round.payoutMultiplier;
    if (same) await this.presenter.rerun(round, recording);
    else this.notices.tell({ kind: "cannotReplay", cause: { kind: "unknownBook" } });
  }
}
