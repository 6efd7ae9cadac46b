import { Color, Scene as World } from "three";
import { reducedMotion } from "../../../kit/dom";
import { Particles } from "../../../kit/particles";
import { Viewport } from "../../../kit/viewport";
import type { Act, Scene } from "../act";
import { stadiumScheme, topColour } from "../colours";
import type { Archetype, Frame, Point, Pulse, Top } from "../frame.gen";
import { fighting, forceOn, weightOf, wrecks } from "../strikes";
import { theme } from "../theme";
import { cover } from "./backdrop";
import { Celebration } from "./celebration";
import { Effects } from "./effects";
import { Floor } from "./floor";
import { buildLauncher, type LauncherParts, LauncherView } from "./launcher";
import { buildEnvironment, Lights } from "./lights";
import { Livery } from "./livery";
import { Operator } from "./operator";
import { buildParts, type Parts, partHeights, partRadii } from "./parts";
import type { Props } from "./props/props";
import { Stadium } from "./stadium";
import { heading, Surface } from "./surface";
import { TopView } from "./top";

/** The 3D picture. It draws what a frame says, and decides nothing. */
export class Stage {
  private readonly viewport: Viewport;
  private readonly world = new World();
  private readonly lights = new Lights();
  private readonly particles = new Particles(1500);
  private readonly surface: Surface;
  private readonly floor: Floor;
  private readonly stadium: Stadium;
  private readonly effects: Effects;
  private readonly operator: Operator;
  private readonly celebration: Celebration;
  private readonly launcherParts: LauncherParts;
  private readonly topRadius: number;
  /** Each is built when it is first needed, and kept: there are only four seats and four archetypes. */
  private readonly liveries = new Map<number, Livery>();
  private readonly shapes = new Map<Archetype, Parts>();
  private readonly wardrobe = new Map<string, TopView>();
  private readonly launchers = new Map<number, LauncherView>();
  private tops: TopView[] = [];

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
    this.operator = new Operator(this.surface);
    this.celebration = new Celebration(bowlRadius, this.lights);
    this.launcherParts = props.launcher ?? buildLauncher();
    this.world.add(this.lights, this.floor, this.stadium, this.particles, this.celebration);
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
    this.operator.reset();
    this.celebration.reset();
  }

  /** Marks the moment at which the tops hit the floor. */
  land(tops: Top[]): void {
    for (const [seat, view] of this.tops.entries()) {
      this.effects.kick(this.surface.place((tops[seat] as Top).position), view.livery.colour);
    }
    this.lights.surge(1);
  }

  celebrate(big: boolean, seconds: number): void {
    this.celebration.start(big, seconds, reducedMotion());
  }

  /** The picture moves by the frame's own time, and the camera by `screenSeconds`. The HUD covers `hudPixels` at the top. */
  draw(frame: Frame, act: Act, hudPixels: number, screenSeconds: number): void {
    const { tops, pulses, granted } = frame;
    const calm = reducedMotion();
    this.particles.advance(granted);
    for (const pulse of pulses) this.show(pulse, tops);
    this.floor.advance(granted);
    this.lights.advance(screenSeconds, calm);
    this.stadium.draw();
    for (const [seat, top] of tops.entries()) this.drawTop(seat, top, act.scene, granted, screenSeconds);
    this.drawLaunchers(act, granted);
    if (tops[0]) this.celebration.draw(this.surface.place(tops[0].position), screenSeconds);

    const { x: width, y: height } = this.viewport.size;
    if (this.props.backdrop) cover(this.props.backdrop, width / height);
    this.operator.film(frame, act, { aspect: width / height, hud: hudPixels / height, calm }, screenSeconds);
    this.viewport.render(this.world, this.operator.camera, screenSeconds);
  }

  /** Returns a point's place on the canvas, in pixels of CSS. */
  project(point: Point): { x: number; y: number; inView: boolean } {
    const { x, y, z } = this.surface.place(point).project(this.operator.camera);
    const inView = Math.abs(x) < 1.1 && Math.abs(y) < 1.1 && z < 1;
    return { x: (this.viewport.size.x * (1 + x)) / 2, y: (this.viewport.size.y * (1 - y)) / 2, inView };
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
    view.draw(top, seconds, seconds / Math.max(screenSeconds, 1e-6));
    for (const [i, { position }] of view.parts.entries()) {
      floor.shade(seat, i, position, (partRadii[i] ?? 1) * topRadius);
    }
    this.effects.follow(top, view, seconds);
    const glow = fighting(top) && scene !== "showroom" ? 1 + view.heat : 0;
    floor.halo(seat, view.tip, 1.55 * topRadius, view.livery.colour, glow);
  }

  private show(pulse: Pulse, tops: Top[]): void {
    const { kind, point, normal, sides, touched } = pulse;
    const at = this.surface.place({ ...point, z: partHeights[0] * this.topRadius });
    const [striker, struck] = sides.map((side) => this.tops[side.top]);
    const forces = [forceOn(pulse, 0, tops), forceOn(pulse, 1, tops)] as const;
    if (touched) this.effects.contact(weightOf(pulse), forces, at, heading(normal), this.surface.normal(point));
    if (kind === "Clashed") {
      striker?.strike(pulse, -1, forces[0]);
      struck?.strike(pulse, 1, forces[1]);
    }
    if (wrecks(pulse)) this.effects.wreck(at);
    if (struck && kind === "Died" && pulse.finisher === "Spin") this.effects.kick(at, struck.livery.colour);
  }

  private drawLaunchers({ launches = [] }: Act, seconds: number): void {
    for (const [seat, { livery }] of this.tops.slice(0, launches.length).entries()) {
      if (this.launchers.has(seat)) continue;
      const view = new LauncherView(this.launcherParts, livery, this.topRadius, this.surface);
      this.launchers.set(seat, view);
      this.world.add(view);
    }
    for (const [seat, view] of this.launchers) view.draw(launches[seat], seconds);
  }
}

function kept<Key, Value>(cache: Map<Key, Value>, key: Key, build: () => Value): Value {
  const value = cache.get(key) ?? build();
  cache.set(key, value);
  return value;
}
