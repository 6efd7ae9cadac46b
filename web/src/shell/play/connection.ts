import type { ManifestMode } from "../manifest";
import type { Proof } from "../proof/proof";
import type { Performer } from "../scene/performer";
import { isFinal } from "../server/api";
import type { Account, Config, Round } from "../server/protocol";
import type { Wallet } from "../server/wallet";
import type { BalanceWatch } from "./balance-watch";
import { BetSelection } from "./bet-selection";
import type { BetSender } from "./bet-sender";
import { CannotPlay, explain, type Message, transientKinds } from "./messages";
import { differsFromServer, playableModes } from "./modes";
import type { Notices } from "./notices";
import type { Records } from "./records";
import type { RoundPresenter } from "./round-presenter";
import type { PlayView } from "./view";

export interface ConnectionParts {
  wallet: Wallet;
  proof: Proof;
  records: Records;
  performer: Performer;
  view: PlayView;
  notices: Notices;
  balance: BalanceWatch;
  bets: BetSender;
  presenter: RoundPresenter;
  /** The manifest's. */
  modes: ManifestMode[];
}

/** Brings the page into line with the server: at the start, and after every fault. */
export class Connection {
  config: Config = { defaultBetLevel: 0 };
  selection: BetSelection | undefined;

  /** `obstacle` is why no bet can be taken, as when the game could not start. */
  constructor(
    private readonly parts: ConnectionParts,
    public obstacle: Message | undefined,
  ) {}

  /** Learns how things stand, and finishes any round that the player has not seen. It resolves when bets can be taken. */
  async open(): Promise<void> {
    const { wallet, records, view, presenter, modes } = this.parts;
    // With no session there is nothing to settle, and a new demo could not be played.
    if (this.obstacle && !wallet.sessionID) throw new CannotPlay(this.obstacle);
    const account = await this.authenticate();
    const { config } = account;
    const open = account.round?.active ? account.round : undefined;
    this.config = config;
    presenter.leastMillis = config.jurisdiction?.minimumRoundDuration ?? 0;
    view.obey(config.jurisdiction ?? {});

    const playable = playableModes(modes, config);
    const canBet = !this.obstacle && playable.length > 0;
    if (canBet) this.offer(playable, account, records.session.now.bookmark?.round ?? open);
    await this.catchUp(account, open);
    // Only now, since a round that has been paid for is settled whatever is wrong with the game.
    if (!canBet) throw new CannotPlay(this.obstacle ?? { kind: "wrongBooks" });
    await this.compareBooks(playable);
    await this.discover();
  }

  /** Returns the account, as it stands once the fate of any unconfirmed bet has been settled. */
  private async authenticate(): Promise<Account> {
    const { wallet, records, notices } = this.parts;
    const before = wallet.sessionID;
    const account = await wallet.authenticate().catch((error) => this.settleWithNoBalance(error));
    if (this.selection && before !== wallet.sessionID) {
      notices.clear();
      notices.tell({ kind: "newDemo" });
    }
    records.session.join(wallet.sessionID);

    const landed = await this.settle();
    return landed ? wallet.authenticate() : account; // the bet may have landed since the first answer
  }

  /** While the operator's wallet is down there is no account to be had, but the server still knows what became of a bet. */
  private async settleWithNoBalance(error: unknown): Promise<never> {
    const { wallet, records, performer } = this.parts;
    const { session } = records;
    if (explain(error).kind !== "walletDown") throw error;
    session.join(wallet.sessionID);
    if (session.now.unconfirmed) {
      await this.settle();
      // The round before must not pass for this bet's.
      if (this.selection) performer.preview(this.selection.bet.mode);
    }
    throw error;
  }

  /** Tells the player the fate of any unconfirmed bet, and reports whether it was played. */
  private async settle(): Promise<boolean> {
    const { notices, bets } = this.parts;
    const fate = await bets.settle();
    notices.drop("betWaiting");
    if (fate === "notPlaced") notices.tell({ kind: "betNotPlaced" });
    if (fate === "unknown") notices.tell({ kind: "betUnknown" });
    if (typeof fate !== "object") return false;
    notices.drop(...transientKinds); // the bet got through all the same
    if (fate.warning) notices.tell(fate.warning);
    return true;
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
  private async catchUp({ balance: standing }: Account, open: Round | undefined): Promise<void> {
    const { records, balance, presenter } = this.parts;
    const { session } = records;
    const { amount } = standing;
    const marksOpen = open !== undefined && session.marks(open);
    balance.note(standing);
    if (session.now.bookmark && !marksOpen) await presenter.retractIfLost(session.now.bookmark.round);
    if (session.now.bookmark) await presenter.finish(session.now.bookmark, marksOpen, amount);
    else balance.show(standing);
    if (open && !marksOpen) await presenter.finish(session.adopt(open, amount), true, amount);
  }

  private async compareBooks(playable: ManifestMode[]): Promise<void> {
    const { wallet, proof } = this.parts;
    // If they cannot be had, each bet still says which book it expects.
    const books = wallet.offers("fair") ? await proof.routes.presentBooks().catch(() => []) : [];
    const differ = playable.some((mode) => differsFromServer(mode, this.config, books));
    if (differ) throw new CannotPlay({ kind: "otherBooks" });
  }

  /** Finds which of our own routes a proxy lets through. */
  private async discover(): Promise<void> {
    const { wallet, proof, view, bets } = this.parts;
    const [history, fair] = await Promise.all([
      wallet.offers("history") && isOpen(proof.routes.history(null, 1)),
      wallet.offers("fair") && isOpen(proof.seeds.refresh()),
      bets.tryKeys(),
    ]);
    bets.proves = fair;
    view.offerHistory({ history, fair });
  }
}

/** A route that only fails for now counts as open. */
async function isOpen(probe: Promise<unknown>): Promise<boolean> {
  try {
    await probe;
    return true;
  } catch (error) {
    return !isFinal(error);
  }
}
