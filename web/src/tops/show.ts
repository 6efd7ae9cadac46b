import type { Archetype } from "./frame.gen";
import { Callouts } from "./hud/callouts";
import { Meters } from "./hud/meters";
import { Stage } from "./stage/stage";
import type { Theatre } from "./theatre";

interface Audience {
  resolve(): void;
  reject(error: Error): void;
}

/** Puts the theatre's frames on the stage and the HUD. Between choices it shows off the player's top. */
export class Show {
  private readonly stage: Stage;
  private readonly meters = new Meters();
  private readonly callouts: Callouts;
  private audience: Audience | null = null;
  private scene: "showroom" | "launch" | "fight" = "showroom";

  constructor(
    private readonly theatre: Theatre,
    canvas: HTMLCanvasElement,
  ) {
    this.stage = new Stage(canvas, theatre.frame(0));
    this.callouts = new Callouts((point) => this.stage.project(point));
  }

  showOff(archetype: Archetype): void {
    this.scene = "showroom";
    this.stage.showOff(archetype);
    this.meters.cast([], false);
    this.callouts.clear();
  }

  /** Resolves when the last finisher has played out. */
  perform(events: unknown[]): Promise<void> {
    this.theatre.stage(events);
    this.scene = "launch";
    return new Promise((resolve, reject) => {
      this.audience = { resolve, reject };
    });
  }

  draw(nowMillis: number): void {
    if (this.scene === "showroom") {
      this.stage.drawShowroom(nowMillis / 1000);
      return;
    }
    const frame = this.theatre.frame(nowMillis);
    if (this.scene === "launch") {
      this.scene = "fight";
      this.stage.cast(frame);
      this.meters.cast(frame.tops, frame.metered);
      this.callouts.clear();
      if (frame.error) this.audience?.reject(new Error(frame.error));
    }
    this.stage.draw(frame);
    this.meters.show(frame);
    this.callouts.show(frame);
    if (frame.pulses.some((pulse) => pulse.kind === "Curtain")) this.audience?.resolve();
  }
}
