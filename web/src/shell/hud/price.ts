import { setFittedText, setText } from "../../kit/dom";
import { multiplier } from "../../kit/format";
import { money, times } from "../money";
import { part } from "./parts";

/** Shows what a round takes from the balance, and what multiple of the bet that is. */
export function showPrice(amount: number, costHundredths: number, currency: string): void {
  setText(part("cost-multiplier"), multiplier(costHundredths));
  setFittedText(part("cost"), money(times(amount, costHundredths), currency));
}
