import type { Show } from "../../games/tops/show";
import { find, reducedMotion, setFittedText, setText } from "../../kit/dom";
import { inWholeCoins, money, multiplier } from "./format";

/** How a round came out. Sums are in millionths. */
export interface Result {
  cost: number;
  payout: number;
  hundredths: number;
}

/** By the least multiple of the cost that earns each. */
const celebrations = [
  { least: 1, title: "Win", seconds: 1 },
  { least: 10, title: "Big win", seconds: 1.8 },
  { least: 25, title: "Huge win", seconds: 2.6 },
  { least: 60, title: "Epic win", seconds: 3.4 },
];

/** For which a result stands before anything else can happen. */
const pauseSeconds = 0.7;

/** The balance and the win. */
export class Purse {
  currency = "USD";
  private readonly win = find("#win");
  private readonly announcer = find("#announcer");

  constructor(private readonly show: Show) {}

  showBalance(micros: number): void {
    setFittedText(find("#balance"), money(micros, this.currency));
  }

  clearWin(): void {
    setFittedText(this.win, "–");
    this.win.classList.remove("gain");
    setText(this.announcer, "The fight is on.");
  }

  /** Tells the result, and resolves when the player has had time to see it. `balance` follows the count. */
  async present(result: Result, balance?: number): Promise<void> {
    const { cost, payout, hundredths } = result;
    const sum = money(payout, this.currency);
    let words = payout > 0 ? `Returned ${sum}` : "No win";
    if (payout > cost) {
      await this.celebrate(result);
      words = `You win ${sum}, at ${multiplier(hundredths)}`;
    } else {
      this.show.banner.show("plain", words);
    }
    setFittedText(this.win, sum);
    if (balance !== undefined) this.showBalance(balance);
    setText(
      this.announcer,
      balance === undefined ? `${words}.` : `${words}. Balance ${money(balance, this.currency)}.`,
    );
    await this.show.clock.wait(pauseSeconds / this.show.speed);
  }

  private async celebrate({ cost, payout }: Result): Promise<void> {
    const { show } = this;
    const size = celebrations.findLastIndex(({ least }) => payout >= least * cost);
    const { title, seconds } = celebrations[size] as (typeof celebrations)[number];
    show.skipped = false; // skipping the fight does not skip its win
    show.banner.show("win", title);
    show.sounds.celebrate(size, seconds);
    show.stage.celebrate(seconds);
    this.win.classList.add("gain");
    let share = 0;
    await show.clock.until((elapsed) => {
      share = show.skipped || reducedMotion() ? 1 : Math.min(share + (elapsed * show.speed) / seconds, 1);
      const counted = share < 1 ? inWholeCoins(payout * (1 - (1 - share) ** 2), this.currency) : payout;
      const text = money(counted, this.currency);
      show.banner.setFigure(text);
      setFittedText(this.win, text);
      return share === 1;
    });
  }
}
