import { make } from "../../kit/dom";
import { part } from "../../shell/hud/parts";
import { FittedCanvas } from "../../shell/scene/canvas";
import { Camera, type Subject } from "./camera";
import { figuresOf } from "./figures";
import { compose, type Matrix } from "./matrix";
import { inks, paint } from "./paint";
import { type World, worldAt } from "./trace";

/** Where a game has drawn its world on this frame. */
export interface Overlay {
  canvas: HTMLCanvasElement;
  /** From the world to the canvas's own pixels. */
  transform: Matrix;
}

const zoomStep = 1.5;
const wheelPixelsToDouble = 300;

/** The canvas that lies over the game's picture, with its choice of view and its legend. */
export class Layer {
  private readonly surface = part("physics-surface");
  private readonly canvas = new FittedCanvas(this.surface);
  private readonly camera = new Camera();
  private wanted: Subject | "picture" = "picture";
  private worlds: World[] = [];
  private greatestImpulse = 0;

  constructor() {
    for (const view of ["picture", "scene", "moving"] as const) {
      part(`physics-${view}`).onclick = () => {
        this.wanted = view;
        this.camera.fit(view === "picture" ? "scene" : view);
      };
    }
    this.listenForPanAndZoom();
    for (const { colour, meaning } of Object.values(inks)) {
      const entry = make("li", {}, meaning);
      entry.style.setProperty("--ink", colour);
      part("physics-legend").append(entry);
    }
  }

  hide(): void {
    part("physics-layer").hidden = true;
  }

  /** With no overlay there is nothing to line up with, and the layer covers the picture. */
  show(worlds: World[], tick: number, overlay: Overlay | undefined): void {
    if (worlds !== this.worlds) this.study(worlds);
    const view = this.wanted === "picture" && !overlay ? "scene" : this.wanted;
    part("physics-layer").hidden = false;
    part("physics-layer").classList.toggle("alone", view !== "picture");
    part("physics-picture").hidden = !overlay;
    for (const name of ["picture", "scene", "moving"]) part(`physics-${name}`).ariaPressed = String(name === view);

    const world = worldAt(worlds, tick);
    const map = overlay && view === "picture" ? this.lineUp(overlay) : this.camera.view(world, this.canvas);
    this.canvas.prepare();
    paint(this.canvas.context, figuresOf(world, map, this.greatestImpulse));
  }

  private study(worlds: World[]): void {
    this.worlds = worlds;
    this.camera.study(worlds);
    const contacts = worlds.flatMap((world) => world.Contacts);
    this.greatestImpulse = contacts.reduce((most, { Impulse }) => Math.max(most, Impulse), 0);
  }

  /** The game's canvas may be of any size and density, anywhere in its picture. */
  private lineUp({ canvas, transform }: Overlay): Matrix {
    const [theirs, ours] = [canvas.getBoundingClientRect(), this.surface.getBoundingClientRect()];
    const [a, d] = [theirs.width / canvas.width, theirs.height / canvas.height];
    return compose({ a, b: 0, c: 0, d, e: theirs.x - ours.x, f: theirs.y - ours.y }, transform);
  }

  private listenForPanAndZoom(): void {
    const { surface, camera, canvas } = this;
    let last = { X: 0, Y: 0 };
    surface.onpointerdown = ({ pointerId, clientX, clientY }) => {
      surface.setPointerCapture(pointerId);
      last = { X: clientX, Y: clientY };
    };
    surface.onpointermove = ({ pointerId, isPrimary, clientX, clientY }) => {
      if (!isPrimary || !surface.hasPointerCapture(pointerId)) return;
      camera.pan({ X: clientX - last.X, Y: clientY - last.Y });
      last = { X: clientX, Y: clientY };
    };
    surface.onwheel = (event) => {
      event.preventDefault();
      camera.zoom(2 ** (-event.deltaY / wheelPixelsToDouble), { X: event.offsetX, Y: event.offsetY });
    };
    const middle = () => ({ X: canvas.width / 2, Y: canvas.height / 2 });
    part("physics-in").onclick = () => camera.zoom(zoomStep, middle());
    part("physics-out").onclick = () => camera.zoom(1 / zoomStep, middle());
  }
}
