import type { ModeChoice } from "downbeat-shell";
import { type Content, make } from "../../../kit/dom";
import { type Archetype, archetypeNames } from "../frame.gen";
import type { Details, TopsMode, TopsShell } from "../manifest";
import { formatName, multiplier, percent, text, topName } from "../text";
import { emblem } from "./emblem";
import { noteWidth } from "./width";

const traits = ["power", "strike", "guard", "aim", "energy"] as const;

/** The share of the picture's height that the buttons may take. Past it, the formats become a drop-down list. */
const mostHeight = 0.4;

type Choice = ModeChoice<Details>;
type Aspect = "archetype" | "format";

/** The choice of a top and a format, which together name a mode. */
export class Picker {
  private readonly profile = make("div", { id: "profile" });
  private readonly traits = make("dl", { id: "traits" });
  private readonly tops = make("div", { id: "tops", role: "radiogroup" });
  private readonly formats = make("div", { id: "formats", role: "radiogroup" });
  private readonly list = make("select", { onchange: () => this.choose("format", this.list.value) });
  private readonly element = make("fieldset", { id: "picker", disabled: true }, this.tops, this.formats, this.list);
  private choice: Choice | undefined;

  constructor(private readonly shell: TopsShell) {
    shell.element.append(make("div", { id: "about" }, this.profile, this.traits), this.element);
    new ResizeObserver(() => this.fit()).observe(shell.element);
    document.fonts.addEventListener("loadingdone", () => this.fit());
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
    this.list.value = chosen.format;
    this.describe(choice);
    this.fit();
  }

  private fit(): void {
    const { element } = this;
    if (element.disabled) return;
    element.classList.remove("crowded");
    element.classList.toggle("crowded", element.offsetHeight > mostHeight * this.shell.element.offsetHeight);
  }

  private choose(key: Aspect, value: string): void {
    this.choice?.choose(nearest(this.choice, key, value));
  }

  private offer(modes: TopsMode[]): void {
    this.element.ariaLabel = text("picker.title");
    this.tops.ariaLabel = text("picker.top");
    this.formats.ariaLabel = text("label.mode");
    this.list.ariaLabel = text("label.mode");
    const distinct = <Key extends Aspect>(key: Key) => [...new Set(modes.map((mode) => mode[key]))];
    const tops = distinct("archetype").map((name) =>
      this.option("archetype", name, emblem(name), make("b", {}, topName(name))),
    );
    const formats = distinct("format").map((name) =>
      this.option("format", name, make("b", {}, formatName(name)), make("small")),
    );
    this.tops.replaceChildren(...tops);
    this.formats.replaceChildren(...formats);
    this.list.replaceChildren(...distinct("format").map((name) => new Option(formatName(name), name)));
  }

  private option(key: Aspect, value: string, ...content: Content[]): HTMLElement {
    const onclick = () => this.choose(key, value);
    return make("label", {}, make("input", { type: "radio", name: key, value, onclick }), ...content);
  }

  private summarise({ tops, hitRate, cost }: TopsMode): string {
    const summary = text("picker.summary", { count: tops, percent: percent(hitRate, 0) });
    return cost === 100 ? summary : `${summary} · ${text("figure.price", { multiple: multiplier(cost) })}`;
  }

  private describe(choice: Choice): void {
    const { archetype } = choice.chosen;
    const builds = this.shell.rules?.builds;
    const bars = (builds ? traits : []).map((trait) => {
      const figureOf = (top: Archetype) =>
        (trait === "aim" ? nearest(choice, "archetype", top).aim : builds?.[top][trait]) ?? 0;
      const figure = figureOf(archetype);
      const spoken = trait === "aim" ? percent(figure, 0) : String(figure);
      const bar = make("dd", { className: "bar" }, make("span", { className: "unseen" }, spoken));
      bar.style.setProperty("--share", String(figure && figure / Math.max(...archetypeNames.map(figureOf))));
      return make("div", {}, make("dt", {}, text(`trait.${trait}`)), bar);
    });
    const name = make("h2", {}, topName(archetype));
    this.profile.replaceChildren(name, make("p", {}, text(`character.${archetype}`)));
    noteWidth(name, [topName(archetype)]);
    this.traits.replaceChildren(...bars);
  }
}

/** Returns the chosen mode with one thing changed. Books need not have every pair, so the other may have to change too. */
function nearest({ modes, chosen }: Choice, key: Aspect, value: string): TopsMode {
  const other = key === "format" ? "archetype" : "format";
  const suitable = modes.filter((mode) => mode[key] === value);
  return suitable.find((mode) => mode[other] === chosen[other]) ?? suitable[0] ?? chosen;
}
