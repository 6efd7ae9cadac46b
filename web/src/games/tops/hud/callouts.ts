import { make, reducedMotion, setText } from "../../../kit/dom";
import type { Act } from "../act";
import { topInk } from "../colours";
import { verdictOn } from "../ending";
import type { Frame, Point, Pulse, Top } from "../frame.gen";
import { fighting, restingPlace } from "../strikes";
import { finisherName, text } from "../text";
import { beside, type Disc, farSide, type Label, opacityAmong, over, type Size } from "./placing";

const lifeSeconds = 0.8;
const bladeHeight = 0.06; // m above the floor
const height = 0.15; // m above the floor, which clears the tallest top
/** A top in its launcher is this much taller, as a share of its height above the floor. */
const launcherShare = 0.4;

interface Floater {
  element: HTMLElement;
  top: number;
  /** -1 is to the left of its top, 1 to the right, and 0 over it. */
  side: number;
  size: Size;
  age: number;
}

/** The tag over the player's top, the ending's words under it, and damage numbers, which age by the fight's time and so slow with it. */
export class Callouts {
  private readonly tag = make("span", { id: "you" });
  private readonly verdict = make("span", { id: "verdict" });
  readonly element = make("div", { id: "callouts", ariaHidden: "true" }, this.tag, this.verdict);
  private floaters: Floater[] = [];
  private tagSize: Size = { width: 0, height: 0 };
  /** In pixels from the top. Nothing is put above it, where it would overprint the meters. */
  ceiling = 0;

  /** `project` gives a point's place on the canvas. */
  constructor(
    private readonly project: (point: Point) => { x: number; y: number; inView: boolean },
    private readonly meters: HTMLElement,
  ) {
    const observer = new ResizeObserver(() => this.measure());
    for (const element of [meters, this.tag]) observer.observe(element);
  }

  clear(): void {
    this.floaters = [];
    this.tag.textContent = text("fight.you");
    this.element.replaceChildren(this.tag, this.verdict);
  }

  show(frame: Frame, { scene, ending }: Act): void {
    // The observer hears of a change too late for the frame that made it. Measuring forces a layout, so most frames do not.
    if (frame.pulses.some(({ kind }) => kind === "Clashed" || kind === "Died")) this.measure();
    const discs = frame.tops.map((top) => this.discOf(top, frame.topRadius));
    const rivalsOf = (own: number) => discs.filter((_, seat) => seat !== own && watched(frame.tops[seat] as Top));

    const [player] = frame.tops;
    this.tag.hidden = !player || !fighting(player) || frame.done;
    if (player) {
      const stretch = scene === "launch" ? 1 + launcherShare : 1;
      const crown = this.project({ ...player.position, z: stretch * player.position.z + height });
      const label = over(discs[0] as Disc, crown, this.tagSize);
      this.pin(this.tag, label, crown.inView);
      this.tag.style.opacity = opacityAmong(label, rivalsOf(0)).toFixed(2);
    }
    this.verdict.hidden = !ending;
    if (player && ending) {
      setText(this.verdict, text(verdictOn(player, ending)));
      this.pin(this.verdict, this.project(restingPlace(player)), true);
    }

    for (const floater of this.floaters) floater.age += frame.granted;
    for (const pulse of frame.pulses) {
      if (pulse.kind === "Clashed") this.showDamage(pulse, discs);
      if (pulse.kind === "Died" && !pulse.closes) this.showKnockOut(pulse);
    }
    for (const floater of this.floaters) {
      this.drift(floater, frame.tops[floater.top] as Top, discs[floater.top] as Disc, rivalsOf(floater.top));
    }
    this.floaters = this.floaters.filter((floater) => floater.element.isConnected);
  }

  private measure(): void {
    this.ceiling = this.meters.offsetHeight;
    if (!this.tag.hidden) this.tagSize = sizeOf(this.tag);
  }

  private discOf(top: Top, radius: number): Disc {
    const { x, y, z } = restingPlace(top);
    const seen = (east: number, north: number) => this.project({ x: x + east, y: y + north, z: z + bladeHeight });
    const middle = seen(0, 0);
    // Whichever way the camera faces, two radii at right angles give the width between them.
    return { ...middle, radius: Math.hypot(seen(radius, 0).x - middle.x, seen(0, radius).x - middle.x) };
  }

  /** Keeps a floater by its top, as it rises and fades. */
  private drift({ element, side, size, age }: Floater, top: Top, disc: Disc, rivals: Disc[]): void {
    const life = age / lifeSeconds;
    const label: Label = side === 0 ? over(disc, disc, size) : beside(disc, side, size);
    if (!reducedMotion()) label.y -= 0.5 * disc.radius * Math.sqrt(life);
    this.pin(element, label, this.project(restingPlace(top)).inView);
    element.style.opacity = Math.min(3 * (1 - life), opacityAmong(label, rivals)).toFixed(2);
    if (life >= 1) element.remove();
  }

  /** Puts the middle of some words at a place, or as near as the picture's edges and the meters allow. */
  private pin(element: HTMLElement, { x, y }: { x: number; y: number }, visible: boolean): void {
    const onScreen = (least: number, pixels: number, extent: string) =>
      `clamp(${least}px, ${pixels.toFixed(1)}px - 50%, ${extent} - 100%)`;
    element.style.translate = `${onScreen(0, x, "100cqw")} ${onScreen(this.ceiling, y, "100cqh")}`;
    element.style.visibility = visible ? "" : "hidden";
  }

  /** A finishing blow has no figures: the beaten top leaves its own behind, and the winner's would make it seem the one hurt. */
  private showDamage({ sides, kills }: Pulse, discs: Disc[]): void {
    const [striker, struck] = sides.map(({ top }) => discs[top]) as [Disc, Disc];
    for (const [index, { top, damage }] of sides.entries()) {
      this.dismiss(top);
      if (kills) continue;
      const tier = sides[1 - index]?.tier ?? "Normal"; // of the strike that this top took
      const side = (index === 0 ? 1 : -1) * farSide(striker, struck);
      this.float(tier === "Miss" || damage <= 0 ? text("fight.miss") : `−${damage}`, tier.toLowerCase(), top, side);
    }
  }

  private showKnockOut({ finisher, sides }: Pulse): void {
    const top = sides[0]?.top ?? 0;
    this.dismiss(top);
    this.float(text("fight.knockOut", { finisher: finisherName(finisher) }), "knock-out", top, 0);
  }

  /** A top has one floater at a time, so that they never pile up. */
  private dismiss(top: number): void {
    this.floaters.findLast((floater) => floater.top === top)?.element.remove();
  }

  private float(words: string, tone: string, top: number, side: number): void {
    const element = make("span", { className: `callout ${tone}` }, words);
    if (tone === "critical") element.setAttribute("data-caption", text("fight.critical"));
    element.style.setProperty("--colour", topInk(top));
    this.element.append(element);
    this.floaters.push({ element, top, side, size: sizeOf(element), age: 0 });
  }
}

/** Words keep off a top that is in the fight, or whose finisher has only just begun. */
function watched(top: Top): boolean {
  return fighting(top) || top.downFor < lifeSeconds;
}

function sizeOf({ offsetWidth, offsetHeight }: HTMLElement): Size {
  return { width: offsetWidth, height: offsetHeight };
}
