import { type Content, find, make } from "../../../kit/dom";
import { multiplier, percent } from "../../../shell/hud/format";
import { words } from "../../../shell/hud/words";
import type { Archetype } from "../frame.gen";
import { type Build, type Mode, type Rules, sameName, titleOf } from "../guide";
import { emblem } from "./emblem";

const characters: Record<Archetype, string> = {
  Attack: "Three scythes, and no patience.",
  Balance: "A steady hand, saving for a surge.",
  Stamina: "A flywheel that means to be there at the end.",
  Defense: "Takes the blow, and sends it back.",
};

const traits: (keyof Build)[] = ["power", "strike", "guard", "aim", "energy"];

/** The choice of a top and a format, which together name a mode. */
export class Picker {
  private readonly element = find<HTMLFieldSetElement>("#picker");
  private modes: Mode[] = [];
  private chosen: Mode | undefined;

  /** `onChoice` hears of the player's own choices. */
  constructor(
    private readonly rules: Rules | null,
    private readonly onChoice: (mode: Mode) => void,
  ) {}

  get mode(): Mode {
    return this.chosen as Mode;
  }

  /** `modes` must not be empty. */
  offer(modes: Mode[]): void {
    this.modes = modes;
    const distinct = <Key extends "archetype" | "format">(key: Key) => [...new Set(modes.map((mode) => mode[key]))];
    const tops = distinct("archetype").map((name) => this.option("archetype", name, emblem(name), make("b", {}, name)));
    const formats = distinct("format").map((name) =>
      this.option("format", name, make("b", {}, titleOf(name)), make("small")),
    );
    find("#tops").replaceChildren(...tops);
    find("#formats").replaceChildren(...formats);
    this.choose(this.chosen?.name ?? "");
  }

  /** Goes to a mode by its name, or else to the first. */
  choose(name: string): void {
    const mode = this.modes.find((mode) => sameName(mode.name, name)) ?? (this.modes[0] as Mode);
    this.chosen = mode;
    for (const radio of this.element.querySelectorAll("input")) {
      radio.checked = radio.value === mode[radio.name as "archetype" | "format"];
      const summary = radio.parentElement?.querySelector("small");
      if (summary) summary.textContent = summarise(this.nearest("format", radio.value));
    }
    this.describe(mode.archetype);
  }

  set locked(locked: boolean) {
    this.element.disabled = locked;
  }

  private option(key: "archetype" | "format", value: string, ...content: Content[]): HTMLElement {
    const onchange = () => {
      this.choose(this.nearest(key, value).name);
      this.onChoice(this.mode);
    };
    return make("label", {}, make("input", { type: "radio", name: key, value, onchange }), ...content);
  }

  /** Returns the mode with one thing changed. Books need not have every pair, so the other may have to change too. */
  private nearest(key: "archetype" | "format", value: string): Mode {
    const other = key === "format" ? "archetype" : "format";
    const suitable = this.modes.filter((mode) => mode[key] === value);
    return suitable.find((mode) => mode[other] === this.mode[other]) ?? (suitable[0] as Mode);
  }

  private describe(archetype: Archetype): void {
    const builds = this.rules?.builds;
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
    find("#profile").replaceChildren(make("h2", {}, archetype), make("p", {}, characters[archetype]));
    find("#traits").replaceChildren(...bars);
  }
}

function summarise({ tops, hitRate, cost }: Mode): string {
  const price = cost === 100 ? "" : ` · ${multiplier(cost)} ${words.bet}`;
  return `${tops} tops · wins ${percent(hitRate, 0)}${price}`;
}
