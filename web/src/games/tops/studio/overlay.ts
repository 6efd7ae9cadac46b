import { find, makeSVG } from "../../../kit/dom";
import { ticksPerSecond } from "../../../studio/transport";
import { topColour } from "../colours";
import type { Path, Point, Sheet } from "../frame.gen";
import type { Show } from "../show";
import type { Scene } from "../stage/shots";
import { fighting } from "../strikes";

/** A path is bright for this long behind its top. The rest, past and to come, is faint. */
const recentTicks = 1.5 * ticksPerSecond;

/** Lines over the picture: where each top goes in this take, and where it now plans to go. */
export class Overlay {
  private readonly element = makeSVG("svg", { id: "overlay", "aria-hidden": "true" });
  private readonly showPaths = find<HTMLInputElement>("#paths");
  private readonly showPlans = find<HTMLInputElement>("#plans");
  private readonly gameCamera = find<HTMLInputElement>("#game-camera");
  private paths: Path[] = [];

  constructor(private readonly show: Show) {
    show.canvas.after(this.element);
    this.gameCamera.onchange = () => this.paths.length > 0 && show.setScene(this.scene);
    show.clock.onFrame(() => this.draw());
  }

  get scene(): Scene {
    return this.gameCamera.checked ? "fight" : "overview";
  }

  load({ paths }: Sheet): void {
    this.paths = paths;
  }

  private draw(): void {
    const plans = this.showPlans.checked ? this.show.theatre.plans().paths : [];
    const groups = this.paths.map(({ points }, seat) => {
      const marks = [...(this.showPaths.checked ? this.path(points) : []), ...this.plan(seat, plans[seat])];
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
