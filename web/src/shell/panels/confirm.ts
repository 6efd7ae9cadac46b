import { type Content, make } from "../../kit/dom";
import { multiplier } from "../../kit/format";
import { words } from "../hud/words";
import { money } from "../money";
import type { Limits } from "../play/autoplay";
import type { Bet } from "../play/bet-selection";
import { button, closePanel, openPanel, paragraph } from "./panel";

/** Resolves to true only if the player presses the button that agrees. */
async function confirm(title: string, agree: string, ...content: Content[]): Promise<boolean> {
  let agreed = false;
  const yes = () => {
    agreed = true;
    closePanel();
  };
  const buttons = make("footer", {}, button("Cancel", closePanel), button(agree, yes, "primary"));
  await openPanel(title, "narrow", ...content, buttons);
  return agreed;
}

function price({ mode, cost }: Bet, title: string, currency: string): HTMLElement {
  const why = mode.cost === 100 ? "" : `, which is ${multiplier(mode.cost)} your ${words.bet}`;
  return paragraph(`Each round of ${title} takes `, make("b", {}, money(cost, currency)), ` from your balance${why}.`);
}

export function confirmCost(bet: Bet, title: string, currency: string): Promise<boolean> {
  return confirm(`Play ${title}?`, "Confirm", price(bet, title, currency));
}

/** Resolves to nothing if the player thinks better of it. */
export async function askForLimits(bet: Bet, title: string, currency: string): Promise<Limits | undefined> {
  const sum = (micros: number) => (micros === Number.POSITIVE_INFINITY ? "Never" : money(micros, currency));
  const sums = (...multiples: number[]) =>
    [...multiples, Number.POSITIVE_INFINITY].map((multiple) => multiple * bet.cost);
  const rounds = choice([10, 25, 50, 100, 200], 0, String);
  const loss = choice(sums(5, 10, 25, 50, 100), 2, sum);
  const win = choice(sums(2, 5, 10, 25, 50), 5, sum);
  const agreed = await confirm(
    "Autoplay",
    "Start autoplay",
    price(bet, title, currency),
    make("label", { className: "field" }, "Rounds", rounds),
    make("label", { className: "field" }, "Stop when down by", loss),
    make("label", { className: "field" }, "Stop at a win of", win),
  );
  return agreed ? { rounds: Number(rounds.value), loss: Number(loss.value), win: Number(win.value) } : undefined;
}

function choice(values: number[], usual: number, describe: (value: number) => string): HTMLSelectElement {
  return make(
    "select",
    {},
    ...values.map((value, i) => new Option(describe(value), String(value), false, i === usual)),
  );
}
