import {
  type Camera,
  HalfFloatType,
  NeutralToneMapping,
  type Scene,
  Vector2,
  WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { OutputPass, UnrealBloomPass } from "three/addons";
import { type Level, Quality } from "./quality";

/** Draws a scene on a canvas, with bloom, at whatever size and quality the device allows. */
export class Viewport {
  readonly renderer: WebGLRenderer;
  /** In pixels of CSS. */
  readonly size = new Vector2(1, 1);
  private readonly quality = new Quality(new URLSearchParams(location.search).get("quality"));
  private readonly target = new WebGLRenderTarget(1, 1, { type: HalfFloatType });
  // Only what is brighter than white blooms.
  private readonly bloom = new UnrealBloomPass(new Vector2(), 0.22, 0.2, 1);
  private readonly output = new OutputPass();
  private fitted: Level | undefined;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, depth: false, powerPreference: "high-performance" });
    this.renderer.toneMapping = NeutralToneMapping;
    this.output.renderToScreen = true;
    const measure = () => {
      this.size.set(canvas.clientWidth, canvas.clientHeight).clampScalar(1, Number.POSITIVE_INFINITY);
      this.fitted = undefined;
    };
    new ResizeObserver(measure).observe(canvas);
    measure();
  }

  /** `seconds` is the time since the last frame. */
  render(scene: Scene, camera: Camera, seconds: number): void {
    const { renderer, target, quality } = this;
    quality.observe(seconds);
    if (this.fitted !== quality.level) this.fit(quality.level);
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    if (quality.level.bloom) this.bloom.render(renderer, target, target, seconds, false);
    this.output.render(renderer, target, target, seconds, false);
  }

  private fit(level: Level): void {
    const { x, y } = this.size.clone().multiplyScalar(Math.min(devicePixelRatio, level.pixelRatio)).ceil();
    this.renderer.setSize(x, y, false);
    this.target.dispose(); // so that it is made again with its new samples
    this.target.samples = level.samples;
    this.target.setSize(x, y);
    this.bloom.setSize(x, y);
    this.canvas.dataset.quality = level.name;
    this.fitted = level;
  }
}
