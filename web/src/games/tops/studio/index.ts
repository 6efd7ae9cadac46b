import type { Studio, StudioExtension } from "downbeat-shell";
import { loadStylesheet } from "../../../kit/stylesheet";
import { Fight } from "../fight";
import type { Show } from "../show";
import { wearTheme } from "../theme";
import { Overlay } from "./overlay";
import { describeSheet } from "./sheet";

/** Adds the tops' paths and plans, a choice of camera, and the timing of each beat. */
export async function extendStudio(show: Show, studio: Studio): Promise<StudioExtension> {
  wearTheme(show.shell.theme); // this is bundled apart from the game, with its own copy of that module
  await loadStylesheet(new URL("./studio-tops.css", import.meta.url));
  const overlay = new Overlay(show, studio);
  const usesGameCamera = studio.addSwitch("game-camera", "Game camera", false);
  return {
    rehearse(events, number, { cost }, round) {
      // A round in the two-top form has its seed and its opponent outside its events.
      const fight = new Fight(show, round ?? events, number, cost, "book");
      const { tops } = show.theatre.frame(0, 0);
      return {
        ticks: fight.ticks,
        marks: fight.marks,
        ...describeSheet(fight.sheet, tops, studio.seek),
        advance: (seconds, speed) => fight.advance(seconds, speed),
        seek: (tick) => fight.seek(tick),
        draw() {
          show.setScene(usesGameCamera() ? "fight" : "overview");
          fight.draw();
          overlay.draw(fight.sheet.paths);
        },
      };
    },
  };
}
