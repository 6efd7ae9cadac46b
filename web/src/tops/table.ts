import type { Controls } from "./hud/controls";
import type { Purse } from "./hud/purse";
import type { Show } from "./show";
import { Refusal, type Round, type Wallet } from "./wallet";

/** Takes a player through rounds: bet, watch, collect. Every figure that it shows is the server's. */
export class Table {
  constructor(
    private readonly wallet: Wallet,
    private readonly show: Show,
    private readonly controls: Controls,
    private readonly purse: Purse,
  ) {}

  async run(): Promise<never> {
    for (;;) {
      try {
        await this.sitDown();
        for (;;) await this.bet();
      } catch (error) {
        // A bet may or may not have gone through, so ask the server and never repeat it.
        await this.controls.askToReconnect(explain(error));
      }
    }
  }

  private async sitDown(): Promise<void> {
    const { balance, config, round } = await this.wallet.authenticate();
    this.purse.showBalance(balance);
    this.controls.offer(config, balance.currency);
    await this.wallet.chooseClientSeed();
    if (round?.active) await this.watch(round);
  }

  private async bet(): Promise<void> {
    const { amount, mode } = await this.controls.nextBet();
    try {
      const { balance, round } = await this.wallet.play(amount, mode);
      this.purse.showBalance(balance);
      await this.watch(round);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "ERR_IPB")) throw error;
      this.controls.say("Your balance is too low for this bet.");
    }
  }

  private async watch(round: Round): Promise<void> {
    this.purse.clearWin();
    this.controls.showBet(round.amount, round.mode);
    // A round that cannot be shown is still paid.
    await this.show.perform(round.state).catch((error: Error) => {
      this.controls.say(`This round cannot be shown: ${error.message}.`);
    });
    if (round.active) this.purse.showBalance(await this.wallet.endRound());
    this.purse.showWin(round.payout, round.amount);
  }
}

function explain(error: unknown): string {
  if (error instanceof Refusal) return `The game cannot go on: ${error.message}.`;
  return "The server could not be reached. A round that was under way is safe.";
}
