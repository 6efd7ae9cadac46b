import { make } from "../../kit/dom";
import type { Act, Scene } from "./act";
import type { Ending } from "./ending";
import type { Frame } from "./frame.gen";
import { Callouts } from "./hud/callouts";
import { Meters } from "./hud/meters";
import type { TopsShell } from "./manifest";
import { Sounds } from "./sounds";
import { loadProps, type Props } from "./stage/props/props";
import { boardFont } from "./stage/stadium";
import { Stage } from "./stage/stage";
import { Surface } from "./stage/surface";
import { playerIsOut } from "./strikes";
import { finisherName, text } from "./text";
import { Theatre } from "./theatre";

/** Puts frames on the stage, the HUD and the speakers. */
export class Show {
  readonly canvas = make("canvas", { role: "img" });
  readonly stage: Stage;
  readonly sounds: Sounds;
  /** The latest to be drawn. */
  frame: Frame;
  /** Whoever last cast the stage. Scenes share it, so one that finds another's name here casts it again. */
  director: object | undefined;
  private readonly meters: Meters;
  private readonly callouts: Callouts;
  private scene: Scene = "showroom";
  private ending: Ending | undefined;

  private constructor(
    readonly shell: TopsShell,
    readonly theatre: Theatre,
    props: Props,
  ) {
    this.canvas.ariaLabel = text("stage.picture");
    shell.element.prepend(this.canvas);
    this.frame = theatre.frame(0, 0);
    this.stage = new Stage(this.canvas, this.frame, props);
    this.sounds = new Sounds(shell.sound);
    this.meters = new Meters(shell.rules?.fullEnergy ?? 100);
    this.callouts = new Callouts((point) => this.stage.project(point), this.meters.element);
    this.canvas.after(this.meters.element, this.callouts.element);
    this.setScene("showroom");
  }

  static async load(shell: TopsShell): Promise<Show> {
    // The stadium's boards are lettered once, so their typeface must have come.
    const typeface = document.fonts.load(boardFont()).catch(() => {}); // they can do with another
    const [theatre] = await Promise.all([Theatre.load(), typeface]);
    return new Show(shell, theatre, await loadProps(new Surface(theatre.frame(0, 0).bowlRadius)));
  }

  /** Puts a frame's tops on a clean stage. */
  cast(director: object, frame: Frame, scene: Scene): void {
    this.director = director;
    this.canvas.ariaLabel = text("stage.picture");
    this.frame = frame;
    this.setScene(scene);
    this.setEnding(undefined);
    this.stage.cast(frame);
    this.meters.cast(frame);
    this.callouts.clear();
  }

  /** Clears away what lingers from earlier frames, as after a jump in time. */
  sweep(): void {
    this.stage.sweep();
    this.callouts.clear();
  }

  setScene(scene: Scene): void {
    this.scene = scene;
    this.shell.element.dataset.scene = scene;
  }

  /** `seconds` is the screen's time since the frame before. */
  draw(frame: Frame, seconds: number, { launches, ending }: Omit<Act, "scene"> = {}): void {
    // The studio's overview is for study, and has no ending.
    const act = { scene: this.scene, launches, ending: this.scene === "overview" ? undefined : ending };
    this.frame = frame;
    if (act.ending !== this.ending) this.setEnding(act.ending);
    this.stage.draw(frame, act, this.callouts.ceiling, seconds);
    this.sounds.follow(frame, frame.granted / Math.max(seconds, 1e-6));
    this.meters.show(frame);
    this.callouts.show(frame, act);
    const last = frame.pulses.find(({ kind, closes }) => kind === "Died" && closes);
    if (last && !playerIsOut(frame))
      this.shell.banner(text("fight.finish", { finisher: finisherName(last.finisher) }), "finish");
  }

  private setEnding(ending: Ending | undefined): void {
    this.ending = ending;
    this.shell.element.dataset.ending = ending ?? "";
    if (ending === "loss" || ending === "returned") this.sounds.close(ending);
  }
}
