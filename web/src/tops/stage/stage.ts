import { NeutralToneMapping, Scene, Vector2, Vector3, WebGLRenderer } from "three";
import { easing } from "../../kit/loop";
import { stadiumColour, topColour } from "../colours";
import type { Archetype, Frame, Point, Pulse, Tier } from "../frame.gen";
import { Camera, type Shot, shots } from "./camera";
import { lightScene } from "./lighting";
import { partHeights } from "./parts";
import { Sparks } from "./sparks";
import { Stadium } from "./stadium";
import { Surface } from "./surface";
import { TopView } from "./top";

const force: Record<Tier, number> = { Miss: 0.15, Normal: 0.5, Critical: 1.3 };
const origin: Point = { x: 0, y: 0, z: 0 };

/** The 3D picture. It draws what a frame says, and decides nothing. */
export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new Camera();
  private readonly surface: Surface;
  private readonly stadium: Stadium;
  private readonly sparks = new Sparks();
  private readonly topRadius: number;
  /** Views by seat and archetype. There are only sixteen, so each is built once and kept. */
  private readonly wardrobe = new Map<string, TopView>();
  private tops: TopView[] = [];
  private showroomSeconds = 0;

  constructor(canvas: HTMLCanvasElement, { bowlRadius, topRadius }: Frame) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.renderer.toneMapping = NeutralToneMapping;
    this.renderer.setClearColor("#080a14");
    this.topRadius = topRadius;
    this.surface = new Surface(bowlRadius);
    this.stadium = new Stadium(this.surface);
    this.scene.add(this.stadium, this.sparks);
    lightScene(this.scene, this.renderer);
  }

  showOff(archetype: Archetype): void {
    this.dress([archetype], 0);
  }

  cast({ tops, palette }: Frame): void {
    this.dress(
      tops.map((top) => top.archetype),
      palette,
    );
    this.camera.frame(shots.fight, 1, this.camera.aspect);
  }

  drawShowroom(nowSeconds: number): void {
    const pose = { position: origin, velocity: origin, charging: false, downFor: 0, rpm: 1, startRPM: 1, parts: [] };
    const slowEnoughToAdmire = 0.12 * Math.min(nowSeconds - this.showroomSeconds, 0.1);
    this.showroomSeconds = nowSeconds;
    this.tops[0]?.draw({ ...pose, phase: "Spinning" }, slowEnoughToAdmire);
    this.render(shots.showroom, 1);
  }

  draw({ tops, pulses, granted }: Frame): void {
    this.sparks.advance(granted);
    for (const pulse of pulses) {
      if (pulse.touched) this.showContact(pulse);
    }
    for (const [seat, top] of tops.entries()) this.tops[seat]?.draw(top, granted);

    const thrown = tops.some((top) => top.phase !== "Toppled" && top.downFor > 0 && top.downFor < 1.6);
    this.render(thrown ? shots.finisher : shots.fight, easing(thrown ? 10 : 2.5, granted));
  }

  /** Returns a point's place on the canvas, in shares of its width and height. */
  project(point: Point): { x: number; y: number } {
    const { x, y } = this.surface.place(point).project(this.camera);
    return { x: (1 + x) / 2, y: (1 - y) / 2 };
  }

  private showContact({ kind, point, normal, sides, kills }: Pulse): void {
    const at = this.surface.place({ ...point, z: (partHeights[0] ?? 0) * this.topRadius });
    let total = kills ? 2 : force.Miss;
    for (const [index, side] of kind === "Clashed" ? sides.entries() : []) {
      total += force[side.tier];
      this.tops[sides[1 - index]?.top ?? 0]?.strike(0.3 * force[side.tier]);
    }
    this.sparks.burst(at, new Vector3(normal.y, 0, normal.x), total);
  }

  private dress(archetypes: Archetype[], palette: number): void {
    for (const view of this.tops) view.removeFromParent();
    this.tops = archetypes.map((archetype, seat) => {
      const key = `${seat} ${archetype}`;
      const view = this.wardrobe.get(key) ?? new TopView(archetype, topColour(seat), this.topRadius, this.surface);
      this.wardrobe.set(key, view);
      this.scene.add(view);
      return view;
    });
    this.stadium.light(stadiumColour(palette));
    this.sparks.advance(Number.POSITIVE_INFINITY);
  }

  private render(shot: Shot, share: number): void {
    const { clientWidth, clientHeight } = this.renderer.domElement;
    const size = new Vector2(clientWidth, clientHeight).multiplyScalar(Math.min(devicePixelRatio, 2)).round();
    if (!size.equals(this.renderer.getSize(new Vector2()))) this.renderer.setSize(size.x, size.y, false);
    this.camera.frame(shot, share, clientWidth / Math.max(clientHeight, 1));
    this.sparks.draw();
    this.renderer.render(this.scene, this.camera);
  }
}
