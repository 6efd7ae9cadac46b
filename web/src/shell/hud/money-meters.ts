import type { Clock } from "../../kit/clock";
import { find, reducedMotion, setFittedText, setText } from "../../kit/dom";
import { multiplier } from "../../kit/format";
import { inWholeCoins, money } from "../money";
import type { Result } from "../play/view";
import type { Performer } from "../scene/performer";
import type { Picture } from "../scene/picture";
import { chime } from "./sounds";

/** By the least multiple of the cost that earns each. */
const celebrations = [
  { least: 1, title: "Win", seconds: 1 },
  { least: 10, title: "Big win", seconds: 1.8 },
  { least: 25, title: "Huge win", seconds: 2.6 },
  { least: 60, title: "Epic win", seconds: 3.4 },
];

/** For which a result stands before anything else can happen. */
const pauseSeconds = 0.7;
/** For which its banner stays over the picture. */
const bannerSeconds = 2;

/** The balance and the win. */
export class MoneyMeters {
  currency = "USD";
  private readonly win = find("#win");
  private readonly announcer = find("#announcer");

  constructor(
    private readonly clock: Clock,
    private readonly performer: Performer,
    private readonly picture: Picture,
  ) {}

  showBalance(micros: number): void {
    setFittedText(find("#balance"), money(micros, this.currency));
  }

  clearWin(): void {
    setFittedText(this.win, "–");
    this.win.classList.remove("gain");
    setText(this.announcer, `The ${this.performer.game.roundName} is on.`);
  }

  /** Tells the result, and resolves when the player has had time to see it. `balance` follows the count. */
  async present(result: Result, balance?: number): Promise<void> {
    const { cost, payout, hundredths, description } = result;
    const sum = money(payout, this.currency);
    const modest = payout > 0 ? `Returned ${sum}` : "No win";
    const words = payout > cost ? `You win ${sum}, at ${multiplier(hundredths)}` : modest;
    const banner = payout > cost ? await this.celebrate(result) : this.picture.banner.show(modest, "plain");
    if (!this.performer.game.keepBanner) void this.clock.wait(bannerSeconds).then(() => banner.remove());
    setFittedText(this.win, sum);
    if (balance !== undefined) this.showBalance(balance);
    const standing = balance !== undefined && `Balance ${money(balance, this.currency)}.`;
    setText(this.announcer, [description, `${words}.`, standing].filter(Boolean).join(" "));
    await this.clock.wait(pauseSeconds / this.performer.player.speed);
  }

  /** Counts a win up, and returns its banner. */
  private async celebrate({ cost, payout }: Result): Promise<HTMLElement> {
    const { clock, performer, picture } = this;
    const size = celebrations.findLastIndex(({ least }) => payout >= least * cost);
    const { title, seconds } = celebrations[size] as (typeof celebrations)[number];
    performer.skipped = false; // skipping the round does not skip its win
    const banner = picture.banner.show(title, "win");
    const marked = performer.player.showing === "take" && performer.game.celebrate(size, seconds);
    if (!marked) picture.mixer.play(chime(size));
    this.win.classList.add("gain");
    let share = 0;
    await clock.until((elapsed) => {
      share =
        performer.skipped || reducedMotion() ? 1 : Math.min(share + (elapsed * performer.player.speed) / seconds, 1);
      const counted = share < 1 ? inWholeCoins(payout * (1 - (1 - share) ** 2), this.currency) : payout;
      const text = money(counted, this.currency);
      picture.banner.setFigure(text);
      setFittedText(this.win, text);
      return share === 1;
    });
    return banner;
  }
}
