import { find } from "../../kit/dom";
import { topColour } from "../colours";
import type { Frame, Point, Pulse } from "../frame.gen";

const lifeSeconds = 0.8;

interface Floater {
  element: HTMLElement;
  from: Point;
  age: number;
}

/** Damage numbers, and the name of each finisher. They age by the fight's time, so they slow with it. */
export class Callouts {
  private readonly layer = find("#callouts");
  private readonly finish = find("#finish");
  private floaters: Floater[] = [];

  /** `project` gives a point's place on the canvas, in shares of its width and height. */
  constructor(private readonly project: (point: Point) => { x: number; y: number }) {}

  clear(): void {
    this.floaters = [];
    this.layer.replaceChildren();
    this.finish.textContent = "";
  }

  show(frame: Frame): void {
    for (const floater of this.floaters) floater.age += frame.granted;
    for (const pulse of frame.pulses) {
      if (pulse.kind === "Clashed") this.showDamage(pulse, frame);
      if (pulse.kind === "Died") this.showFinish(pulse);
    }
    for (const { element, from, age } of this.floaters) {
      const life = age / lifeSeconds;
      const { x, y } = this.project({ ...from, z: 0.17 + 0.1 * Math.sqrt(life) });
      element.style.translate = `calc(${100 * x}cqw - 50%) calc(${100 * y}cqh - 50%)`;
      element.style.opacity = String(Math.min(3 * (1 - life), 1));
      if (life >= 1) element.remove();
    }
    this.floaters = this.floaters.filter((floater) => floater.element.isConnected);
  }

  private showDamage({ sides, point, normal, touched }: Pulse, frame: Frame): void {
    for (const [index, side] of sides.entries()) {
      const tier = sides[1 - index]?.tier ?? "Normal"; // of the strike that this top took
      const reach = index === 0 ? -0.13 : 0.13;
      const beside = { x: point.x + normal.x * reach, y: point.y + normal.y * reach, z: 0 };
      const from = touched ? beside : (frame.tops[side.top]?.position ?? beside);
      const text = tier === "Miss" || side.damage <= 0 ? "miss" : `−${side.damage}`;
      this.float(text, tier.toLowerCase(), side.top, from);
    }
  }

  private showFinish({ finisher, closes, sides, point }: Pulse): void {
    if (closes) this.finish.textContent = `${finisher} finish`;
    else this.float(`${finisher}!`, "critical", sides[0]?.top ?? 0, point);
  }

  private float(text: string, tone: string, top: number, from: Point): void {
    const element = Object.assign(document.createElement("span"), { textContent: text, className: `callout ${tone}` });
    element.style.color = topColour(top);
    this.layer.append(element);
    this.floaters.push({ element, from, age: 0 });
  }
}
