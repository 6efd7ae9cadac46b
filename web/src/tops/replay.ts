import { find, next } from "../kit/dom";
import type { Archetype } from "./frame.gen";
import { money } from "./hud/format";
import type { Show } from "./show";
import type { Wallet } from "./wallet";

const unit = 1_000_000;

/** Shows one round of the book as often as asked. It has no session, and no way into betting. */
export async function replay(query: URLSearchParams, wallet: Wallet, show: Show): Promise<void> {
  const play = find<HTMLButtonElement>("#play");
  const win = find("#replay-win");
  const message = find("#message");
  const amount = Number(query.get("amount")) || unit;
  const worth = (multiplier: number) => money(Math.round(amount * multiplier), query.get("currency") || "USD");
  find("#controls").remove();
  find("#replay").hidden = false;
  try {
    const { state, costMultiplier, payoutMultiplier } = await wallet.recording();
    find("#replay-cost").textContent = worth(costMultiplier);
    message.textContent = "";
    show.showOff((state[0] as { tops: [{ archetype: Archetype }] }).tops[0].archetype);
    for (;;) {
      play.disabled = false;
      await next(play, "click");
      play.disabled = true;
      win.textContent = "–";
      await show.perform(state);
      win.textContent = worth(payoutMultiplier);
      play.textContent = "Play again";
    }
  } catch (error) {
    message.textContent = `This round cannot be replayed: ${(error as Error).message}.`;
  }
}
