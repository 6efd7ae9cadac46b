import type { Studio } from "downbeat-shell";
import { makeSVG } from "../../../kit/dom";
import { topColour } from "../colours";
import type { Path, Point } from "../frame.gen";
import type { Show } from "../show";
import { fighting } from "../strikes";
import { ticksPerSecond } from "./ticks";

/** A path is bright for this long behind its top. The rest, past and to come, is faint. */
const recentTicks = 1.5 * ticksPerSecond;

/** Lines over the picture: where each top goes in this take, and where it now plans to go. */
export class Overlay {
  private readonly element = makeSVG("svg", { id: "overlay", "aria-hidden": "true" });
  private readonly showsPaths: () => boolean;
  private readonly showsPlans: () => boolean;

  constructor(
    private readonly show: Show,
    studio: Studio,
  ) {
    this.showsPaths = studio.addSwitch("paths", "Paths", true);
    this.showsPlans = studio.addSwitch("plans", "Plans", true);
    show.canvas.after(this.element);
  }

  /** It follows the camera, so it comes after the picture. */
  draw(paths: Path[]): void {
    const plans = this.showsPlans() ? this.show.theatre.plans().paths : [];
    const groups = paths.map(({ points }, seat) => {
      const marks = [...(this.showsPaths() ? this.path(points) : []), ...this.plan(seat, plans[seat])];
      return makeSVG("g", { color: topColour(seat) }, ...marks);
    });
    this.element.replaceChildren(...groups);
  }

  private path(points: Point[]): SVGElement[] {
    const now = Math.round(this.show.frame.tick);
    return [this.line("path", points), this.line("recent", points.slice(Math.max(now - recentTicks, 0), now + 1))];
  }

  private plan(seat: number, plan: Path | undefined): SVGElement[] {
    const top = this.show.frame.tops[seat];
    if (!plan || !top || !fighting(top)) return [];
    const { x, y } = this.show.stage.project(top.position);
    const label = makeSVG("text", { x, y, dy: "1.6em" }, top.intent);
    const end = plan.points.at(-1);
    if (!end) return [label];
    const { x: cx, y: cy } = this.show.stage.project(end);
    return [this.line("plan", plan.points), makeSVG("circle", { cx, cy, r: 5 }), label];
  }

  private line(kind: string, points: Point[]): SVGElement {
    const places = points
      .map((point) => this.show.stage.project(point))
      .map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`);
    return makeSVG("polyline", { class: kind, points: places.join(" ") });
  }
}
