import type { ModeChoice } from "downbeat-shell";
import { type Content, make } from "../../../kit/dom";
import { multiplier, percent, titleOf } from "../../../kit/format";
import type { Archetype } from "../frame.gen";
import type { Build, Details, TopsMode, TopsShell } from "../manifest";
import { emblem } from "./emblem";

const characters: Record<Archetype, string> = {
  Attack: "Three scythes, and no patience.",
  Balance: "A steady hand, saving for a surge.",
  Stamina: "A flywheel that means to be there at the end.",
  Defense: "Takes the blow, and sends it back.",
};

const traits: (keyof Build)[] = ["power", "strike", "guard", "aim", "energy"];

type Choice = ModeChoice<Details>;
type Aspect = "archetype" | "format";

/** The choice of a top and a format, which together name a mode. */
export class Picker {
  private readonly profile = make("div", { id: "profile" });
  private readonly traits = make("dl", { id: "traits" });
  private readonly tops = make("div", { id: "tops", role: "radiogroup", ariaLabel: "Top" });
  private readonly formats = make("div", { id: "formats", role: "radiogroup", ariaLabel: "Mode" });
  private readonly element = make(
    "fieldset",
    { id: "picker", ariaLabel: "Your top and mode", disabled: true },
    this.tops,
    this.formats,
  );
  private choice: Choice | undefined;

  constructor(private readonly shell: TopsShell) {
    shell.element.append(this.profile, this.traits, this.element);
  }

  show(choice: Choice): void {
    const { modes, chosen, locked } = choice;
    if (modes !== this.choice?.modes) this.offer(modes);
    this.choice = choice;
    this.element.disabled = locked;
    for (const radio of this.element.querySelectorAll("input")) {
      radio.checked = radio.value === chosen[radio.name as Aspect];
      const summary = radio.parentElement?.querySelector("small");
      if (summary) summary.textContent = this.summarise(nearest(choice, "format", radio.value));
    }
    this.describe(chosen.archetype);
  }

  private offer(modes: TopsMode[]): void {
    const distinct = <Key extends Aspect>(key: Key) => [...new Set(modes.map((mode) => mode[key]))];
    const tops = distinct("archetype").map((name) => this.option("archetype", name, emblem(name), make("b", {}, name)));
    const formats = distinct("format").map((name) =>
      this.option("format", name, make("b", {}, titleOf(name)), make("small")),
    );
    this.tops.replaceChildren(...tops);
    this.formats.replaceChildren(...formats);
  }

  private option(key: Aspect, value: string, ...content: Content[]): HTMLElement {
    const onclick = () => this.choice?.choose(nearest(this.choice, key, value));
    return make("label", {}, make("input", { type: "radio", name: key, value, onclick }), ...content);
  }

  private summarise({ tops, hitRate, cost }: TopsMode): string {
    const price = cost === 100 ? "" : ` · ${multiplier(cost)} ${this.shell.words.bet}`;
    return `${tops} tops · wins ${percent(hitRate, 0)}${price}`;
  }

  private describe(archetype: Archetype): void {
    const builds = this.shell.rules?.builds;
    const bars = (builds ? traits : []).flatMap((trait) => {
      const most = Math.max(...Object.values(builds ?? {}).map((build) => build[trait]), 1);
      const bar = make(
        "dd",
        { className: "bar" },
        make("span", { className: "unseen" }, String(builds?.[archetype][trait])),
      );
      bar.style.setProperty("--share", String((builds?.[archetype][trait] ?? 0) / most));
      return [make("dt", {}, titleOf(trait)), bar];
    });
    this.profile.replaceChildren(make("h2", {}, archetype), make("p", {}, characters[archetype]));
    this.traits.replaceChildren(...bars);
  }
}

/** Returns the chosen mode with one thing changed. Books need not have every pair, so the other may have to change too. */
function nearest({ modes, chosen }: Choice, key: Aspect, value: string): TopsMode {
  const other = key === "format" ? "archetype" : "format";
  const suitable = modes.filter((mode) => mode[key] === value);
  return suitable.find((mode) => mode[other] === chosen[other]) ?? suitable[0] ?? chosen;
}
