import { Color, Scene as World } from "three";
import { reducedMotion } from "../../../kit/dom";
import { Particles } from "../../../kit/particles";
import { Viewport } from "../../../kit/viewport";
import { stadiumScheme, topColour } from "../colours";
import type { Archetype, Frame, Point, Pulse, Tier, Top } from "../frame.gen";
import { fighting, forceOn, weightOf, wrecks } from "../strikes";
import { theme } from "../theme";
import { cover } from "./backdrop";
import { Camera } from "./camera";
import { Effects } from "./effects";
import { Floor } from "./floor";
import { buildEnvironment, Lights } from "./lights";
import { Livery } from "./livery";
import { buildParts, type Parts, partHeights, partRadii } from "./parts";
import type { Props } from "./props/props";
import { chooseShot, type Scene } from "./shots";
import { Stadium } from "./stadium";
import { heading, Surface } from "./surface";
import { TopView } from "./top";

/** Radians by which a strike shakes the camera. */
const shaking: Record<Tier, number> = { Miss: 0, Normal: 0.002, Critical: 0.009 };

/** The 3D picture. It draws what a frame says, and decides nothing. */
export class Stage {
  private readonly viewport: Viewport;
  private readonly world = new World();
  private readonly camera = new Camera();
  private readonly lights = new Lights();
  private readonly particles = new Particles(1500);
  private readonly surface: Surface;
  private readonly floor: Floor;
  private readonly stadium: Stadium;
  private readonly effects: Effects;
  private readonly topRadius: number;
  /** Each is built when it is first needed, and kept: there are only four seats and four archetypes. */
  private readonly liveries = new Map<number, Livery>();
  private readonly shapes = new Map<Archetype, Parts>();
  private readonly wardrobe = new Map<string, TopView>();
  private tops: TopView[] = [];
  private cutting = true;
  private fireworkSeconds = 0;

  constructor(
    canvas: HTMLCanvasElement,
    { bowlRadius, topRadius }: Frame,
    private readonly props: Props,
  ) {
    this.viewport = new Viewport(canvas);
    this.topRadius = topRadius;
    this.surface = new Surface(bowlRadius);
    this.floor = new Floor(this.surface, this.lights, props);
    this.stadium = new Stadium(bowlRadius, this.lights, props);
    this.effects = new Effects(this.particles, this.floor, this.lights);
    this.world.add(this.lights, this.floor, this.stadium, this.particles);
    this.world.background = props.backdrop ?? new Color(theme.colours.background ?? "#070914");

    // The renderer uploads all else again by itself, but this exists only on the GPU.
    const light = () => {
      this.world.environment = buildEnvironment(this.viewport.renderer);
    };
    canvas.addEventListener("webglcontextrestored", light);
    light();
  }

  /** Puts a frame's tops on a clean stage, in its colours. */
  cast({ tops, palette }: Frame): void {
    for (const view of this.tops) view.removeFromParent();
    this.tops = tops.map(({ archetype }, seat) => this.viewOf(seat, archetype));
    for (const view of this.tops) this.world.add(view);
    this.lights.fadeTo(stadiumScheme(palette));
    this.sweep();
  }

  /** Clears away what lingers from earlier frames, as after a jump in time. */
  sweep(): void {
    for (const view of this.tops) view.reset();
    this.particles.reset();
    this.floor.reset();
    this.fireworkSeconds = 0;
  }

  /** Marks the moment at which the tops hit the floor. */
  land(tops: Top[]): void {
    for (const [seat, view] of this.tops.entries()) {
      this.effects.kick(this.surface.place((tops[seat] as Top).position), view.livery.colour);
    }
    this.lights.surge(1);
  }

  celebrate(seconds: number): void {
    this.fireworkSeconds = reducedMotion() ? 0 : seconds;
  }

  /** The picture moves by the frame's own time, and the camera by `screenSeconds`. */
  draw({ tops, pulses, granted }: Frame, scene: Scene, screenSeconds: number): void {
    const calm = reducedMotion();
    this.particles.advance(granted);
    for (const pulse of pulses) this.show(pulse, tops);
    this.floor.advance(granted);
    this.lights.advance(screenSeconds, calm);
    this.stadium.draw();
    for (const [seat, top] of tops.entries()) this.drawTop(seat, top, scene, granted, screenSeconds);
    this.setOffFireworks(screenSeconds);

    const { x: width, y: height } = this.viewport.size;
    if (this.props.backdrop) cover(this.props.backdrop, width / height);
    const shown = calm && scene !== "showroom" ? "overview" : scene;
    const shot = chooseShot(shown, tops, this.surface, width / height, this.lights.uniforms.now.value);
    this.camera.follow(shot, width / height, Math.max(granted, screenSeconds), this.cutting || calm);
    this.cutting = false;
    this.viewport.render(this.world, this.camera, screenSeconds);
  }

  /** Returns a point's place on the canvas, in pixels of CSS. */
  project(point: Point): { x: number; y: number } {
    const { x, y } = this.surface.place(point).project(this.camera);
    return { x: (this.viewport.size.x * (1 + x)) / 2, y: (this.viewport.size.y * (1 - y)) / 2 };
  }

  private viewOf(seat: number, archetype: Archetype): TopView {
    return kept(this.wardrobe, `${seat} ${archetype}`, () => {
      const livery = kept(this.liveries, seat, () => new Livery(new Color(topColour(seat))));
      const parts = kept(this.shapes, archetype, () => buildParts(archetype, this.props.parts.get(archetype)));
      return new TopView(seat, parts, livery, this.topRadius, this.surface, this.floor.marks);
    });
  }

  private drawTop(seat: number, top: Top, scene: Scene, seconds: number, screenSeconds: number): void {
    const view = this.tops[seat] as TopView;
    const { topRadius, floor } = this;
    const under = this.surface.place({ ...top.position, z: 0 });
    view.draw(top, seconds, seconds / Math.max(screenSeconds, 1e-6));
    for (const [i, { position }] of view.parts.entries()) {
      floor.shade(seat, i, position, (partRadii[i] ?? 1) * topRadius);
    }
    this.effects.follow(top, view, seconds);
    floor.halo(
      seat,
      view.tip,
      1.55 * topRadius,
      view.livery.colour,
      fighting(top) && scene !== "showroom" ? 1 + view.heat : 0,
    );
    if (scene === "launch") {
      const motes = Math.floor(Math.random() + 70 * seconds);
      for (let i = 0; i < motes; i++) this.effects.hover(under, 1.45 * topRadius, view.livery.colour);
    }
  }

  private show(pulse: Pulse, tops: Top[]): void {
    const { kind, point, normal, sides, touched } = pulse;
    const at = this.surface.place({ ...point, z: partHeights[0] * this.topRadius });
    const [striker, struck] = sides.map((side) => this.tops[side.top]);
    const forces = [forceOn(pulse, 0, tops), forceOn(pulse, 1, tops)] as const;
    if (touched) {
      this.effects.contact(weightOf(pulse), forces, at, heading(normal), this.surface.normal(point));
      if (!reducedMotion()) this.camera.shake(wrecks(pulse) ? 0.014 : shaking[weightOf(pulse)]);
    }
    if (kind === "Clashed") {
      striker?.strike(pulse, -1, forces[0]);
      struck?.strike(pulse, 1, forces[1]);
    }
    if (struck && wrecks(pulse)) this.effects.wreck(at, struck.livery.colour);
    if (struck && kind === "Died" && pulse.finisher === "Spin") this.effects.kick(at, struck.livery.colour);
  }

  private setOffFireworks(seconds: number): void {
    if (this.fireworkSeconds <= 0) return;
    this.fireworkSeconds -= seconds;
    this.lights.surge(0.7);
    for (const clamp of this.stadium.clamps) {
      if (Math.random() < 12 * seconds) this.effects.firework(clamp);
    }
  }
}

function kept<Key, Value>(cache: Map<Key, Value>, key: Key, build: () => Value): Value {
  const value = cache.get(key) ?? build();
  cache.set(key, value);
  return value;
}
