import { make } from "../../kit/dom";
import type { Canvas } from "../game";

/** A 2D canvas that fills its parent, with a pixel for each of the screen's. */
export class FittedCanvas implements Canvas {
  readonly context: CanvasRenderingContext2D;
  private readonly element = make("canvas", { className: "fitted", role: "img", ariaLabel: document.title || "Game" });

  constructor(private readonly parent: HTMLElement) {
    const context = this.element.getContext("2d");
    if (!context) throw new Error("This browser cannot draw on a canvas.");
    this.context = context;
    parent.append(this.element);
    this.prepare();
  }

  get width(): number {
    return Math.max(this.parent.clientWidth, 1);
  }

  get height(): number {
    return Math.max(this.parent.clientHeight, 1);
  }

  /** Sizes it, and clears it. */
  prepare(): void {
    const { element, context, width, height } = this;
    const [across, down] = [Math.ceil(width * devicePixelRatio), Math.ceil(height * devicePixelRatio)];
    if (element.width !== across || element.height !== down) Object.assign(element, { width: across, height: down });
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    context.clearRect(0, 0, width, height);
  }

  /** Drops any clip or style that a failed frame has left. Setting a size does so in every browser. */
  wipe(): void {
    this.element.width = 0;
  }
}
