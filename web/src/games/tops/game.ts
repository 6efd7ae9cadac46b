import type { Game } from "downbeat-shell";
import { inDaylight } from "./colours";
import { factorsOf } from "./factors";
import { Fight } from "./fight";
import { backWords } from "./hud/backing";
import { addLogo } from "./hud/logo";
import { Picker } from "./hud/picker";
import type { Details, TopsShell } from "./manifest";
import { describeRules } from "./rules";
import { Show } from "./show";
import { showroom } from "./showroom";
import { borrowWording, formatName, text, topName } from "./text";
import { wearTheme } from "./theme";

/** The top game, as the shell sees it. */
export async function createTops(shell: TopsShell): Promise<Game<Details>> {
  borrowWording(shell);
  shell.element.id = "arena";
  wearTheme(shell.theme);
  addLogo(shell.element);
  void backWords(shell.element);
  shell.element.classList.toggle("daylight", inDaylight());
  const show = await Show.load(shell).catch((cause) => {
    throw new Error(text("stage.needs", { cause: String(cause) }), { cause });
  });
  let picker: Picker | undefined;
  return {
    keepBanner: true,
    preview: ({ archetype }) => showroom(show, archetype),
    rehearse: (events, number, { cost }) => new Fight(show, events, number, cost, "shell"),
    rules: (modes) => describeRules(shell.rules, modes),
    factors: (events) => factorsOf(events, shell.rules),
    modeTitle: ({ format, archetype }) =>
      text("picker.modeAndTop", { mode: formatName(format), top: topName(archetype) }),
    picker(choice) {
      picker ??= new Picker(shell); // a replay has none
      picker.show(choice);
    },
    // The shell calls this for a round that paid more money than it cost. Nothing festive begins without it.
    celebrate(size, seconds) {
      if (show.director instanceof Fight) show.director.confirmWin(size);
      show.sounds.celebrate(size, seconds);
      show.stage.celebrate(size > 0, seconds);
    },
    studio: async (studio) => (await import("./studio-tops.js")).extendStudio(show, studio),
  };
}
