import type { Act } from "../act";
import type { Frame, Pulse, Tier } from "../frame.gen";
import { weightOf, wrecks } from "../strikes";
import { Camera, type Shot } from "./camera";
import { type LastBlow, Shots } from "./shots";
import type { Surface } from "./surface";

/** Radians by which a strike shakes the camera. */
const shaking: Record<Tier | "Wreck", number> = { Miss: 0, Normal: 0.002, Critical: 0.009, Wreck: 0.012 };

/** The screen that the camera films for. */
export interface Screen {
  aspect: number;
  /** The share of its height that the meters cover. */
  hud: number;
  /** The viewer asks for less motion. */
  calm: boolean;
}

/** Works the camera: chooses each frame's shot from what the viewer has already seen. */
export class Operator {
  readonly camera = new Camera();
  private act: Act | undefined;
  private blow: LastBlow | undefined;
  /** The screen's time in the present scene or ending. */
  private seconds = 0;

  constructor(private readonly surface: Surface) {}

  /** Forgets the last blow, as after a jump in time. */
  reset(): void {
    this.blow = undefined;
  }

  film(frame: Frame, act: Act, { aspect, hud, calm }: Screen, screenSeconds: number): void {
    const before = this.act;
    const changed = act.scene !== before?.scene || act.ending !== before.ending;
    this.act = act;
    this.seconds = changed || calm ? 0 : this.seconds + screenSeconds;
    if (this.blow) this.blow.seconds += frame.granted;
    for (const pulse of frame.pulses) this.notice(pulse);

    const shot = this.choose(new Shots(this.surface, frame.topRadius, aspect, hud), frame, act, calm);
    const cut = calm || !before || (changed && act.scene === "launch");
    this.camera.follow(shot, aspect, Math.max(frame.granted, screenSeconds), cut);
  }

  /** The pulse that starts a charge already says whether it will kill, so only contacts and deaths are heeded. */
  private notice(pulse: Pulse): void {
    const { kind, touched, closes, normal, sides } = pulse;
    if (touched) this.camera.shake(shaking[wrecks(pulse) ? "Wreck" : weightOf(pulse)]);
    if (!closes || (kind !== "Clashed" && kind !== "Died")) return;
    this.blow ??= { victim: sides[1]?.top ?? 0, normal, seconds: 0 };
  }

  private choose(shots: Shots, { tops }: Frame, { scene, launches, ending }: Act, calm: boolean): Shot {
    if (scene === "showroom") return shots.showroom(this.seconds);
    if (scene === "overview") return shots.overview();
    if (calm) return shots.still();
    if (scene === "launch" && launches) return shots.launch(launches);
    if (ending && tops[0]) return shots.ending(ending, tops[0], this.seconds);
    return this.blow ? shots.lastBlow(tops, this.blow) : shots.fight(tops);
  }
}
