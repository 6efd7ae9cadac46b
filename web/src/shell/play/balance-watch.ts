import type { Environment } from "../environment";
import { Refusal } from "../server/api";
import type { Balance } from "../server/protocol";
import type { Wallet } from "../server/wallet";
import type { PlayView } from "./view";

const pollMillis = 5000;
/** A page that has been left alone for this long asks less often, to spare the server. */
const desertedMillis = 5 * 60_000;
const desertedPollMillis = 30_000;

/** The balance, as the server last gave it. Nothing is ever inferred from it. */
export class BalanceWatch {
  amount = 0;
  currency = "";
  private playerReturned = false;

  constructor(
    private readonly environment: Pick<Environment, "clock" | "onPresence">,
    private readonly wallet: Wallet,
    private readonly view: PlayView,
  ) {
    environment.onPresence((present) => {
      this.playerReturned = present; // perhaps from the cashier
    });
  }

  /** Takes in a balance that is not to be shown yet, as it may give a result away. */
  note({ amount, currency }: Balance): void {
    this.amount = amount;
    this.currency = currency;
  }

  show(balance: Balance): void {
    this.note(balance);
    this.view.showBalance(balance);
  }

  /** Reports whether it covers a cost. It asks before it says no, as there may have been a deposit. */
  async covers(cost: number): Promise<boolean> {
    if (cost > this.amount) this.show(await this.wallet.balance());
    return cost <= this.amount;
  }

  /** Follows deposits, withdrawals and other tabs for as long as something is awaited. */
  async followDuring<Value>(awaited: Promise<Value>, onAnswer: (changed: boolean) => void): Promise<Value> {
    let waiting = true;
    void this.poll(() => waiting, onAnswer);
    try {
      return await awaited;
    } finally {
      waiting = false;
    }
  }

  private async poll(waiting: () => boolean, onAnswer: (changed: boolean) => void): Promise<void> {
    const { clock } = this.environment;
    const began = clock.millis;
    for (;;) {
      const due = clock.millis + (clock.millis - began < desertedMillis ? pollMillis : desertedPollMillis);
      this.playerReturned = false;
      await clock.until(() => !waiting() || this.playerReturned || clock.millis >= due);
      if (!waiting()) return;
      try {
        const balance = await this.wallet.balance();
        if (!waiting()) return; // the answer may be older than a bet that has been made since
        const changed = balance.amount !== this.amount;
        this.show(balance);
        onAnswer(changed);
      } catch (error) {
        if (error instanceof Refusal && error.code === "ERR_IS") return; // the next order will tell the player
      }
    }
  }
}
