import type { Stage } from "../../shell/game";
import { requestFor, stageOf } from "../../shell/stage/load";
import { Rehearser } from "../../shell/stage/rehearser";
import type { Address } from "../address";
import { complain, say } from "../layout";
import { Layer, type Overlay } from "./layer";
import { readPhysics, type World } from "./trace";

/** Returns a take's worlds, or nothing until they have come. */
type Recording = () => World[] | undefined;

/**
 * The Physics switch. It lends a game stages that note what they draw, and so follows a game
 * that wraps its takes, or that shows another tick than the studio's, as in slow motion.
 */
export class PhysicsTool {
  private isOn: (() => boolean) | undefined;
  private readonly layer = new Layer();
  private latest: Recording | undefined;
  /** What the game has told of the present frame. */
  private frame: { recording?: Recording; tick?: number; overlay?: Overlay } = {};

  /** `rules` is JSON. */
  constructor(
    private readonly address: Address,
    private readonly rules: string,
  ) {}

  async loadStage<Setup, State, Pulse>(url: string | URL): Promise<Stage<Setup, State, Pulse>> {
    const rehearser = await Rehearser.load(url);
    const stage = stageOf<Setup, State, Pulse>(rehearser, this.rules);
    if (!rehearser.hasPhysics) return stage;
    this.isOn ??= this.address.addSwitch("physics", "Physics", false);
    return {
      rehearse: async (events, number, mode, draw) => {
        const request = { ...requestFor(events, number, mode, this.rules), physics: true };
        const recording = onDemand(() => rehearser.rehearse(request));
        const take = await stage.rehearse(events, number, mode, (frame) => {
          Object.assign(this.frame, { recording, tick: frame.tick });
          return draw(frame);
        });
        this.latest = recording;
        return take;
      },
      showPhysics: (context) => {
        this.frame.overlay = { canvas: context.canvas, transform: context.getTransform() };
      },
    };
  }

  /** Call it on each frame, once the game has drawn. */
  draw(studioTick: number): void {
    const { recording = this.latest, tick = studioTick, overlay } = this.frame;
    this.frame = {};
    const worlds = this.isOn?.() ? recording?.() : undefined;
    if (worlds) this.layer.show(worlds, tick, overlay);
    else this.layer.hide();
  }
}

/** A take's physics can be many times its trace, so it is asked for only once somebody looks. */
function onDemand(trace: () => Promise<string>): Recording {
  let worlds: World[] | undefined;
  let asked = false;
  const ask = async () => {
    asked = true;
    say("Tracing the physics…");
    worlds = readPhysics(await trace());
    say("");
  };
  return () => {
    if (!asked) ask().catch((error) => complain("The physics cannot be shown", error));
    return worlds;
  };
}
