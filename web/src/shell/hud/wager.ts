import { noteLength } from "../../kit/dom";
import { money } from "../money";
import { part } from "./parts";

/** The choice of a bet among the server's levels. */
export class Wager {
  private readonly element = part<HTMLFieldSetElement>("wager");
  private readonly list = part<HTMLSelectElement>("bet");
  private readonly less = part("less");
  private readonly more = part("more");

  /** `onChoice` hears of the player's own choices. */
  constructor(private readonly onChoice: (amount: number) => void) {
    this.list.onchange = () => this.step(0);
    this.less.onclick = () => this.step(-1);
    this.more.onclick = () => this.step(+1);
  }

  get amount(): number {
    return Number(this.list.value);
  }

  offer(levels: number[], chosen: number, currency: string): void {
    this.list.replaceChildren(
      ...levels.map((level) => new Option(money(level, currency), String(level), false, level === chosen)),
    );
    this.fit();
  }

  set locked(locked: boolean) {
    this.element.disabled = locked;
  }

  private step(levels: number): void {
    this.list.selectedIndex = Math.min(Math.max(this.list.selectedIndex + levels, 0), this.list.length - 1);
    this.fit();
    this.onChoice(this.amount);
  }

  private fit(): void {
    noteLength(this.list, this.list.selectedOptions[0]?.text ?? "");
  }
}
