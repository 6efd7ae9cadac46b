import { make } from "../../kit/dom";
import { Mixer } from "../../kit/mixer";
import { Banner } from "./banner";
import { FittedCanvas } from "./canvas";
import type { Screen } from "./scene-player";

/** The game's part of the page, with its banner and its sound. */
export class Picture implements Screen {
  /** The game's own. */
  readonly element = make("div", { className: "picture" });
  readonly banner = new Banner();
  /** Holds both, and is to be given a size. */
  readonly frame = make("div", { className: "picture-frame" }, this.element, this.banner.element);
  readonly mixer = new Mixer();
  private readonly canvases: FittedCanvas[] = [];
  private readonly lostCanvases = new Set<EventTarget | null>();

  /** `onLoss` is told when any canvas in the game's element loses its context, and when all have theirs back. */
  constructor(onLoss: (lost: boolean) => void = () => {}) {
    // These events do not bubble, but can be captured.
    const listen = (types: string[], note: (event: Event) => void) => {
      for (const type of types) {
        this.element.addEventListener(type, note, true);
        this.element.addEventListener(type, () => onLoss(this.lost), true);
      }
    };
    listen(["contextlost", "webglcontextlost"], ({ target }) => this.lostCanvases.add(target));
    listen(["contextrestored", "webglcontextrestored"], ({ target }) => this.lostCanvases.delete(target));
  }

  /** A canvas that the game has since taken away does not count. */
  get lost(): boolean {
    return [...this.lostCanvases].some((canvas) => this.element.contains(canvas as Node));
  }

  addCanvas(): FittedCanvas {
    const canvas = new FittedCanvas(this.element);
    this.canvases.push(canvas);
    return canvas;
  }

  reset(): void {
    this.banner.clear();
    this.mixer.hush();
  }

  setVisible(visible: boolean): void {
    this.element.inert = !visible;
    if (!visible) for (const canvas of this.canvases) canvas.wipe();
  }

  prepare(): void {
    for (const canvas of this.canvases) canvas.prepare();
  }
}
