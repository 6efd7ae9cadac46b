import { sameName } from "../../games/tops/guide";
import type { Show } from "../../games/tops/show";
import { Unperformable } from "../../games/tops/theatre";
import { find, setFittedText, setText } from "../../kit/dom";
import { Inbox } from "../../kit/inbox";
import { inHundredths, money, multiplier, times, unit } from "../hud/format";
import type { Notice } from "../hud/notice";
import { Purse } from "../hud/purse";
import { Toolbar } from "../hud/toolbar";
import { words } from "../hud/words";
import { openRules } from "../panels/rules";
import type { Recording, Server } from "../server/api";
import { loadPreferences } from "./preferences";
import { explain } from "./troubles";

/** Shows one round of the book as often as asked. It has no session, and no way into betting. */
export async function replay(
  query: URLSearchParams,
  currency: string,
  server: Server,
  show: Show,
  notice: Notice,
): Promise<void> {
  const part = (key: string) => query.get(key) ?? "";
  const amount = /^[1-9]\d{0,14}$/.test(part("amount")) ? Number(part("amount")) : unit;
  const presses = new Inbox<void>();
  const toolbar = new Toolbar(show, loadPreferences(), () => presses.post());
  const purse = new Purse(show);
  const button = find("#launch");
  const mode = show.guide.modes.find(({ name }) => sameName(name, part("mode")));
  purse.currency = currency;
  toolbar.obey({});
  button.onclick = () => presses.post();
  find("#rules").onclick = () => openRules(show.guide.rules, show.guide.modes, {});
  if (mode) show.showOff(mode.archetype);
  setText(find("#cost-label"), words.Cost);
  setText(button, "Play");

  let recording: Recording | undefined;
  while (!recording) {
    try {
      recording = await server.recording(part("game"), part("version"), part("mode"), part("event"));
    } catch (error) {
      await notice.ask(`This round cannot be replayed. ${explain(error).text}`, "Try again");
    }
  }
  const hundredths = inHundredths(recording.payoutMultiplier);
  const result = {
    cost: times(amount, inHundredths(recording.costMultiplier)),
    payout: times(amount, hundredths),
    hundredths,
  };
  const { state } = recording;
  notice.clear();
  setFittedText(find("#cost"), money(result.cost, currency));

  try {
    for (;;) {
      button.ariaDisabled = "false";
      await presses.next();
      button.ariaDisabled = "true";
      purse.clearWin();
      setText(find("#outcome"), "–");
      await toolbar.skippable(async () => {
        await show.perform(state);
        setText(find("#outcome"), multiplier(hundredths));
        await purse.present(result);
      });
      setText(button, "Play again");
    }
  } catch (error) {
    if (!(error instanceof Unperformable)) throw error;
    notice.say("This round is from the book of another game, and cannot be shown.");
  }
}
