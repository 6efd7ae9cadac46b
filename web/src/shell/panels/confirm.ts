import { type Content, make } from "../../kit/dom";
import { multiplier } from "../../kit/format";
import { money } from "../money";
import type { Limits } from "../play/autoplay";
import type { Bet } from "../play/bet-selection";
import { richText, text } from "../text";
import { button, closePanel, openPanel, paragraph } from "./panel";

/** Resolves to true only if the player presses the button that agrees. */
async function confirm(title: string, agree: string, ...content: Content[]): Promise<boolean> {
  let agreed = false;
  const yes = () => {
    agreed = true;
    closePanel();
  };
  const buttons = make("footer", {}, button(text("button.cancel"), closePanel), button(agree, yes, "primary"));
  await openPanel(title, "narrow", ...content, buttons);
  return agreed;
}

function price({ mode, cost }: Bet, title: string, currency: string): HTMLElement {
  const values = { mode: title, sum: make("b", {}, money(cost, currency)), multiple: multiplier(mode.cost) };
  return paragraph(...richText(mode.cost === 100 ? "confirm.price" : "confirm.higherPrice", values));
}

export function confirmCost(bet: Bet, title: string, currency: string): Promise<boolean> {
  return confirm(text("confirm.title", { mode: title }), text("button.confirm"), price(bet, title, currency));
}

/** Resolves to nothing if the player thinks better of it. */
export async function askForLimits(bet: Bet, title: string, currency: string): Promise<Limits | undefined> {
  const sum = (micros: number) =>
    micros === Number.POSITIVE_INFINITY ? text("autoplay.never") : money(micros, currency);
  const sums = (...multiples: number[]) =>
    [...multiples, Number.POSITIVE_INFINITY].map((multiple) => multiple * bet.cost);
  const rounds = choice([10, 25, 50, 100, 200], 0, String);
  const loss = choice(sums(5, 10, 25, 50, 100), 2, sum);
  const win = choice(sums(2, 5, 10, 25, 50), 5, sum);
  const agreed = await confirm(
    text("button.autoplay"),
    text("autoplay.start"),
    price(bet, title, currency),
    make(
      "div",
      { className: "fields" },
      make("label", { className: "field" }, text("autoplay.rounds"), rounds),
      make("label", { className: "field" }, text("autoplay.loss"), loss),
      make("label", { className: "field" }, text("autoplay.win"), win),
    ),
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
