import type { Clock } from "../../kit/clock";
import { reducedMotion, setFittedText, setText } from "../../kit/dom";
import { multiplier } from "../../kit/format";
import { winSize } from "../../kit/win-size";
import { inWholeCoins, money } from "../money";
import type { Result } from "../play/view";
import type { Performer } from "../scene/performer";
import type { Picture } from "../scene/picture";
import { text } from "../text";
import { part } from "./parts";
import { chime } from "./sounds";
import { sumOf } from "./sum";

/** By the size of the win. */
const celebrations = [
  { title: "result.win", seconds: 1 },
  { title: "result.bigWin", seconds: 1.8 },
  { title: "result.hugeWin", seconds: 2.6 },
  { title: "result.epicWin", seconds: 3.4 },
] as const;

/** For which a result stands before anything else can happen. */
const pauseSeconds = 0.7;
/** For which its banner stays over the picture. */
const bannerSeconds = 2;

/** The balance, the win, and how the win is worked out. */
export class MoneyMeters {
  currency = "USD";
  private readonly win = part("win");
  private readonly sum = part("sum");
  private readonly announcer = part("announcer");

  constructor(
    private readonly clock: Clock,
    private readonly performer: Performer,
    private readonly picture: Picture,
  ) {}

  showBalance(micros: number): void {
    setFittedText(part("balance"), money(micros, this.currency));
  }

  clearWin(): void {
    setFittedText(this.win, "–");
    this.win.classList.remove("gain");
    setText(this.sum, "");
    setText(this.announcer, text("result.underWay"));
  }

  /** Tells the result, and resolves when the player has had time to see it. `balance` follows the count. */
  async present(result: Result, balance?: number): Promise<void> {
    const { cost, payout, hundredths, description } = result;
    const sum = money(payout, this.currency);
    const modest = payout > 0 ? text("result.returned", { sum }) : text("result.noWin");
    const size = winSize(payout, cost);
    const words = size === undefined ? modest : text("result.youWin", { sum, multiple: multiplier(hundredths) });
    const banner = size === undefined ? this.picture.banner.show(modest, "plain") : await this.celebrate(payout, size);
    if (!this.performer.game.keepBanner) void this.clock.wait(bannerSeconds).then(() => banner.remove());
    setFittedText(this.win, sum);
    setText(this.sum, sumOf(result, this.currency));
    if (balance !== undefined) this.showBalance(balance);
    const standing = balance !== undefined && text("result.balance", { sum: money(balance, this.currency) });
    setText(this.announcer, [description, `${words}.`, standing].filter(Boolean).join(" "));
    await this.clock.wait(pauseSeconds / this.performer.player.speed);
  }

  /** Counts a win up, and returns its banner. */
  private async celebrate(payout: number, size: number): Promise<HTMLElement> {
    const { clock, performer, picture } = this;
    const { title, seconds } = celebrations[size] as (typeof celebrations)[number];
    performer.skipped = false; // skipping the round does not skip its win
    const banner = picture.banner.show(text(title), "win");
    const ring = () => void picture.mixer.play(chime(size));
    if (performer.player.showing === "take") performer.game.celebrate(size, seconds, ring);
    else ring();
    this.win.classList.add("gain");
    let share = 0;
    await clock.until((elapsed) => {
      share =
        performer.skipped || reducedMotion() ? 1 : Math.min(share + (elapsed * performer.player.speed) / seconds, 1);
      const counted = share < 1 ? inWholeCoins(payout * (1 - (1 - share) ** 2), this.currency) : payout;
      const figure = money(counted, this.currency);
      picture.banner.setFigure(figure);
      setFittedText(this.win, figure);
      return share === 1;
    });
    return banner;
  }
}
