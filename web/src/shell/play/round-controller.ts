import type { Environment } from "../environment";
import type { ManifestMode } from "../manifest";
import { unit } from "../money";
import type { Proof } from "../proof/proof";
import type { Performer } from "../scene/performer";
import { Refusal, Unanswered } from "../server/api";
import type { Account, Config, PastRound, Round } from "../server/protocol";
import type { Wallet } from "../server/wallet";
import { Autoplay } from "./autoplay";
import { BalanceWatch } from "./balance-watch";
import { type Bet, BetSelection } from "./bet-selection";
import { BetSender } from "./bet-sender";
import { CannotPlay, explain, isTransient, type Message } from "./messages";
import { differsFromServer, playableModes, serverName } from "./modes";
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
  private obstacle: Message | undefined;
  private config: Config = { defaultBetLevel: 0 };
  private selection: BetSelection | undefined;
  private autoplay: Autoplay | undefined;

  constructor(private readonly parts: RoundControllerParts) {
    const { environment, wallet, records, performer, view } = parts;
    const { session } = records;
    this.obstacle = parts.obstacle;
    this.notices = new Notices(view);
    this.balance = new BalanceWatch(environment, wallet, view);
    this.bets = new BetSender({ ...parts, session });
    this.presenter = new RoundPresenter({ ...parts, session, balance: this.balance, notices: this.notices });
    // Nobody should go on betting at a picture that they cannot see.
    performer.game.onFailure(() => this.autoplay?.stop({ kind: "autoplayStopped" }));
  }

  async run(): Promise<never> {
    const { environment, records } = this.parts;
    for (;;) {
      try {
        await this.connect();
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

  /** Learns how things stand, and finishes any round that the player has not seen. */
  private async connect(): Promise<void> {
    const { wallet, records, view, modes } = this.parts;
    // With no session there is nothing to settle, and a new demo could not be played.
    if (this.obstacle && !wallet.sessionID) throw new CannotPlay(this.obstacle);
    const account = await this.authenticate();
    const { config } = account;
    const open = account.round?.active ? account.round : undefined;
    this.config = config;
    this.presenter.leastMillis = config.jurisdiction?.minimumRoundDuration ?? 0;
    view.obey(config.jurisdiction ?? {});

    const playable = playableModes(modes, config);
    if (!this.obstacle && playable.length > 0)
      this.offer(playable, account, records.session.now.bookmark?.round ?? open);
    this.notices.drop("betWaiting");
    await this.catchUp(account, open);
    // Only now, since a round that has been paid for is settled whatever is wrong with the game.
    if (this.obstacle || playable.length === 0) throw new CannotPlay(this.obstacle ?? { kind: "wrongBooks" });
    await this.discover(playable);
  }

  /** Returns the account, as it stands once the fate of any unconfirmed bet has been settled. */
  private async authenticate(): Promise<Account> {
    const { wallet, records } = this.parts;
    const before = wallet.sessionID;
    const account = await wallet.authenticate();
    if (this.selection && before !== wallet.sessionID) {
      this.notices.clear();
      this.notices.tell({ kind: "newDemo" });
    }
    records.session.join(wallet.sessionID);

    const fate = await this.bets.settle();
    if (fate === "notPlaced") this.notices.tell({ kind: "betNotPlaced" });
    if (fate === "unknown") this.notices.tell({ kind: "betUnknown" });
    if (typeof fate !== "object") return account;
    this.notices.drop("busy", "maintenance", "serverFault"); // the bet got through all the same
    if (fate.broken) this.notices.tell({ kind: "promiseBroken" });
    return wallet.authenticate(); // the bet may have landed since the first answer
  }

  /** A player's choice is theirs: no fault, and no round of another tab's, changes it. */
  private offer(playable: ManifestMode[], account: Account, inPlay: Round | undefined): void {
    const { wallet, records, view, performer } = this.parts;
    const selection = new BetSelection(playable, account, this.selection?.choice ?? inPlay, wallet, records);
    this.selection = selection;
    performer.chosenBet = () => ({ amount: selection.bet.amount, currency: selection.currency });
    view.offer(selection);
    performer.preview(selection.bet.mode);
  }

  /** Finishes the round that this tab has marked, and then any other that is open. */
  private async catchUp({ balance }: Account, open: Round | undefined): Promise<void> {
    const { session } = this.parts.records;
    const { bookmark } = session.now;
    const marksOpen = open !== undefined && session.marks(open);
    this.balance.currency = balance.currency;
    if (bookmark) await this.presenter.finish(bookmark, marksOpen, balance.amount);
    else this.balance.show(balance);
    if (open && !marksOpen) await this.presenter.finish(session.adopt(open, balance.amount), true, balance.amount);
  }

  /** Makes sure that the server's books are the page's, and finds which of our own routes a proxy lets through. */
  private async discover(playable: ManifestMode[]): Promise<void> {
    const { wallet, proof, view } = this.parts;
    const books = wallet.offers("fair") ? await proof.routes.presentBooks().catch(() => []) : [];
    if (playable.some((mode) => differsFromServer(mode, this.config, books)))
      throw new CannotPlay({ kind: "otherBooks" });

    const isHidden = (error: unknown) => error instanceof Refusal && error.isFinal;
    const answers = (probe: Promise<unknown>) =>
      probe.then(
        () => true,
        (error) => !isHidden(error),
      );
    const [history, fair] = await Promise.all([
      wallet.offers("history") && answers(proof.routes.history(null, 1)),
      wallet.offers("fair") && answers(proof.seeds.refresh()),
    ]);
    this.bets.proves = fair;
    view.offerHistory({ history, fair });
  }

  private async nextOrder(): Promise<Order> {
    const { records, performer, view } = this.parts;
    // A round of another mode, as from the history, must not leave its paytable over the next bet.
    if (this.selection) performer.keepTo(this.selection.bet.mode);
    this.offerRefill(this.selection?.leastCost ?? 0);
    records.freeze.disarm();
    const order = await this.balance.followDuring(view.nextOrder(), () => {
      this.notices.drop("lowBalance", "canRefill");
      this.offerRefill(this.selection?.leastCost ?? 0);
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
      await this.connect(); // the cause may be a round that another tab has left open
    }
  }

  private noteFailure(cause: Message): void {
    const { unconfirmed, bookmark } = this.parts.records.session.now;
    if (cause.kind === "otherBooks") this.obstacle = cause;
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
    } finally {
      autoplay.stop({ kind: "autoplayStopped" });
      view.endAutoplay();
      if (autoplay.reason) this.notices.tell(autoplay.reason);
    }
  }

  /** Returns the round's payout, or nothing if the balance does not cover the bet. */
  private async play(bet: Bet): Promise<number | undefined> {
    const covered = await this.balance.covers(bet.cost);
    if (!covered) {
      this.notices.tell({ kind: "lowBalance" });
      this.offerRefill(bet.cost);
      return undefined;
    }

    const cancel = this.parts.environment.timer(promptMillis, () => this.notices.tell({ kind: "betWaiting" }));
    const { bookmark, standing, broken } = await this.bets.place(bet, serverName(this.config, bet.mode)).finally(() => {
      cancel();
      this.notices.drop("betWaiting");
    });
    const { round } = bookmark;
    if (broken) {
      this.notices.tell({ kind: "promiseBroken" });
      this.autoplay?.stop({ kind: "autoplayStopped" });
    }
    await this.presenter.finish(bookmark, round.active, standing);
    // A server that does not honour `expected` shows that its books have changed only by using them.
    if (!broken && round.fair && round.fair.bookDigest !== bet.mode.digest)
      throw new CannotPlay({ kind: "otherBooks" });
    return round.payout ?? 0;
  }

  private async watchAgain(round: PastRound): Promise<void> {
    const recording = await this.parts.proof.routes.recording(round);
    const { bookDigest = round.fair.bookDigest, payoutMultiplier } = recording;
    const same = bookDigest === round.fair.bookDigest && payoutMultiplier === round.payoutMultiplier;
    if (same) await this.presenter.rerun(round, recording);
    else this.notices.tell({ kind: "cannotReplay", cause: { kind: "unknownBook" } });
  }
}
