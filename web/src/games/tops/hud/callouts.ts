import { make, reducedMotion, setText } from "../../../kit/dom";
import type { Act } from "../act";
import { topInk } from "../colours";
import { verdictOn } from "../ending";
import type { Frame, Point, Pulse, Top } from "../frame.gen";
import { fighting, restingPlace } from "../strikes";
import { finisherName, text } from "../text";

const lifeSeconds = 0.8;
const height = 0.15; // m above the floor, which clears the tallest top
/** A top in its launcher is this much taller, as a share of its height above the floor. */
const launcherShare = 0.4;

interface Floater {
  element: HTMLElement;
  top: number;
  /** In rem to the right, so that the two of a clash part at once. */
  aside: number;
  age: number;
}

/** The tag over the player's top, the ending's words under it, and damage numbers, which age by the fight's time and so slow with it. */
export class Callouts {
  private readonly tag = make("span", { id: "you" });
  private readonly verdict = make("span", { id: "verdict" });
  readonly element = make("div", { id: "callouts", ariaHidden: "true" }, this.tag, this.verdict);
  private floaters: Floater[] = [];
  /** In pixels from the top. Nothing is put above it, where it would overprint the meters. */
  ceiling = 0;

  /** `project` gives a point's place on the canvas. */
  constructor(
    private readonly project: (point: Point) => { x: number; y: number; inView: boolean },
    private readonly meters: HTMLElement,
  ) {
    new ResizeObserver(() => this.measure()).observe(meters);
  }

  clear(): void {
    this.floaters = [];
    this.tag.textContent = text("fight.you");
    this.element.replaceChildren(this.tag, this.verdict);
  }

  show(frame: Frame, { scene, ending }: Act): void {
    // The observer hears of a change too late for the frame that made it. Measuring forces a layout, so most frames do not.
    if (frame.pulses.some(({ kind }) => kind === "Clashed" || kind === "Died")) this.measure();
    const [player] = frame.tops;
    this.tag.hidden = !player || !fighting(player) || frame.done;
    const stretch = scene === "launch" ? 1 + launcherShare : 1;
    if (player) this.pin(this.tag, { ...player.position, z: stretch * player.position.z + height });
    this.verdict.hidden = !ending;
    if (player && ending) {
      setText(this.verdict, text(verdictOn(player, ending)));
      this.pin(this.verdict, restingPlace(player));
    }

    for (const floater of this.floaters) floater.age += frame.granted;
    for (const pulse of frame.pulses) {
      if (pulse.kind === "Clashed") this.showDamage(pulse);
      if (pulse.kind === "Died" && !pulse.closes) this.showKnockOut(pulse);
    }
    for (const { element, top, aside, age } of this.floaters) {
      const life = age / lifeSeconds;
      const { x, y, z } = (frame.tops[top] as Top).position;
      const rise = 1.8 + (reducedMotion() ? 0 : 1.4 * Math.sqrt(life)); // over the player's tag
      this.pin(element, { x, y, z: z + height }, aside, rise);
      element.style.opacity = String(Math.min(3 * (1 - life), 1));
      if (life >= 1) element.remove();
    }
    this.floaters = this.floaters.filter((floater) => floater.element.isConnected);
  }

  private measure(): void {
    this.ceiling = this.meters.offsetHeight;
  }

  /** `aside` and `rise` are in rem, so that words keep by their top in a close shot. They go once it leaves the picture. */
  private pin(element: HTMLElement, point: Point, aside = 0, rise = 0): void {
    const { x, y, inView } = this.project(point);
    const onScreen = (least: number, pixels: number, rem: number, extent: string) =>
      `clamp(${least}px, ${pixels.toFixed(1)}px + ${rem.toFixed(2)}rem - 50%, ${extent} - 100%)`;
    element.style.translate = `${onScreen(0, x, aside, "100cqw")} ${onScreen(this.ceiling, y, -rise, "100cqh")}`;
    element.style.visibility = inView ? "" : "hidden";
  }

  private showDamage({ sides, normal }: Pulse): void {
    for (const [index, { top, damage }] of sides.entries()) {
      const tier = sides[1 - index]?.tier ?? "Normal"; // of the strike that this top took
      const aside = (index === 0 ? -1.6 : 1.6) * (normal.x < 0 ? -1 : 1);
      this.float(tier === "Miss" || damage <= 0 ? text("fight.miss") : `−${damage}`, tier.toLowerCase(), top, aside);
    }
  }

  private showKnockOut({ finisher, sides }: Pulse): void {
    this.float(text("fight.knockOut", { finisher: finisherName(finisher) }), "knock-out", sides[0]?.top ?? 0, 0);
  }

  /** A top has one at a time, so that they never pile up. */
  private float(words: string, tone: string, top: number, aside: number): void {
    const element = make("span", { className: `callout ${tone}` }, words);
    if (tone === "critical") element.setAttribute("data-caption", text("fight.critical"));
    element.style.setProperty("--colour", topInk(top));
    this.floaters.findLast((floater) => floater.top === top)?.element.remove();
    this.element.append(element);
    this.floaters.push({ element, top, aside, age: 0 });
  }
}
