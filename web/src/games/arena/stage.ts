import { Scene } from "three";
import type { Mixer } from "../../kit/mixer";
import { Particles } from "../../kit/particles";
import { Spawner } from "../../kit/spawner";
import { Viewport } from "../../kit/viewport";
import { Build } from "./build";
import { Capsules } from "./capsules";
import { Effects } from "./effects";
import { Eyes } from "./eyes";
import { FigureView } from "./figure";
import type { Figure, Frame, Player, Remains, Scenery } from "./frame.gen";
import { Level } from "./level";
import type { Physics } from "./physics";
import { Ragdoll } from "./ragdoll";
import { RemainsView } from "./remains";
import { Screens } from "./screens";
import { Things } from "./things";

/** Whose eyes the picture is from, and where they look. */
export interface Viewpoint {
  seat: number;
  yaw: number;
  pitch: number;
}

/** The 3D picture. It draws what a frame says, and decides nothing. */
export class Stage {
  readonly eyes = new Eyes();
  readonly screens: Screens;
  readonly remains: Spawner<Remains, RemainsView>;
  /** In a replay, limbs that count are drawn where they were recorded, with no ragdoll. */
  replaying = false;
  private readonly viewport: Viewport;
  private readonly scene = new Scene();
  private readonly particles = new Particles(3000);
  private readonly capsules = new Capsules();
  private readonly things = new Things(this.particles);
  private readonly level: Level;
  private readonly figures: Spawner<Figure>;
  private readonly effects: Effects;

  constructor(
    canvas: HTMLCanvasElement,
    scenery: Scenery,
    private readonly physics: Physics,
    mixer: Mixer,
  ) {
    this.viewport = new Viewport(canvas);
    this.viewport.renderer.shadowMap.enabled = true;
    this.level = new Level(scenery);
    this.screens = new Screens(scenery);
    this.effects = new Effects(this.particles, mixer, this.eyes);
    this.scene.add(this.level, this.screens, this.things, this.capsules, this.particles, this.eyes);

    const keyOf = ({ id, species, seat }: Figure | Remains) => `${id} ${species} ${seat}`;
    this.figures = new Spawner<Figure>(
      keyOf,
      (figure) => new FigureView(figure, new Build(scenery, figure.species, figure.seat), this.capsules),
    );
    this.remains = new Spawner<Remains, RemainsView>(
      (remains) => `${keyOf(remains)} ${remains.parts & -remains.parts}`, // its first part, which it never loses
      (remains) => {
        const build = new Build(scenery, remains.species, remains.seat);
        const ragdoll = this.replaying && remains.counts ? undefined : new Ragdoll(physics.world, remains, build);
        return new RemainsView(remains, ragdoll, build, this.capsules);
      },
    );
  }

  /** Forgets what lingers from earlier frames, as after a jump in time. */
  sweep(): void {
    this.remains.draw([], 0);
    this.particles.reset();
  }

  draw(frame: Frame, { seat, yaw, pitch }: Viewpoint, screenSeconds: number): void {
    const { granted } = frame;
    const { x: width, y: height } = this.viewport.size;
    this.eyes.follow(frame.players[seat] as Player, yaw, pitch, width / height, granted);
    for (const { place, size } of frame.pulses.filter(({ kind }) => kind === "Exploded")) {
      for (const view of this.remains.all()) view.ragdoll?.blast(place, size);
    }
    this.physics.step(frame);
    this.particles.advance(granted);
    this.level.draw(frame);
    this.screens.draw(frame, this.eyes);
    this.things.draw(frame);
    this.capsules.begin();
    this.figures.draw(
      frame.figures.filter((figure) => figure.seat !== seat),
      granted,
    );
    this.remains.draw(frame.remains, granted);
    this.effects.show(frame, seat);
    this.viewport.render(this.scene, this.eyes, screenSeconds);
  }
}
