import { find } from "../../kit/dom";
import type { Balance } from "../wallet";
import { money } from "./format";

/** The balance and the last win. */
export class Purse {
  private readonly balance = find("#balance");
  private readonly win = find("#win");
  private currency = "USD";

  showBalance({ amount, currency }: Balance): void {
    this.currency = currency;
    this.balance.textContent = money(amount, currency);
  }

  clearWin(): void {
    this.win.textContent = "–";
    this.win.classList.remove("gain");
  }

  showWin(payout: number, bet: number): void {
    this.win.textContent = money(payout, this.currency);
    this.win.classList.toggle("gain", payout > bet);
  }
}
