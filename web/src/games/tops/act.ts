import type { Ending } from "./ending";
import type { Launch } from "./launch";

/** What the stage is being used for. An overview is the studio's, and never moves. */
export type Scene = "showroom" | "launch" | "fight" | "overview";

/** What the show needs to know beside the simulation's frame. */
export interface Act {
  scene: Scene;
  /** One for each seat, for as long as the launchers are on the stage. */
  launches?: Launch[] | undefined;
  /** There is none before the curtain. */
  ending?: Ending | undefined;
}
