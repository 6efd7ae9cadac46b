import { reducedMotion } from "../../kit/dom";
import { loadSample, type Sample } from "../../kit/sample";
import type { Shell, Voice } from "../game";
import { words } from "../hud/words";
import type { Manifest } from "../manifest";
import { formatWin, type Sum } from "../money";
import { loadStage } from "../stage/load";
import type { Picture } from "./picture";

/** Returns what a game may use of the page, and nothing more. `bet` returns what wins are now multiples of. */
export function lendShell({ modes, rules }: Manifest, picture: Picture, bet?: () => Sum | undefined): Shell {
  const { element, mixer, banner } = picture;
  // Taken now, since the game could change its copy.
  const rulesJSON = JSON.stringify(rules ?? null);
  let ownBanner: HTMLElement | undefined;
  return {
    element,
    canvas: () => picture.addCanvas(),
    modes: [...modes],
    rules: rules ?? null,
    sound: {
      play: (sound, pan, loudness) => void mixer.play(sound as Voice[] | Sample, pan, loudness),
      load: loadSample,
      drone: () => mixer.drone(),
    },
    words,
    get reducedMotion() {
      return reducedMotion();
    },
    banner(text, className) {
      // A game clears only its own words, and never the shell's result.
      if (text === "") ownBanner?.remove();
      else ownBanner = banner.show(text, className);
    },
    formatWin: (hundredths) => formatWin(hundredths, bet?.()),
    loadStage: (url) => loadStage(url, rulesJSON),
  };
}
