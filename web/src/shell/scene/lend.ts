import { reducedMotion } from "../../kit/dom";
import { multiplier, number, percent } from "../../kit/format";
import { loadSample, type Sample } from "../../kit/sample";
import type { Canvas, Shell, Voice } from "../game";
import type { Manifest } from "../manifest";
import { formatWin, type Sum } from "../money";
import { loadStage } from "../stage/load";
import { anyText, language, odds } from "../text";
import { pageTheme } from "../theme";
import type { Picture } from "./picture";

/** Returns what a game may use of the page, and nothing more. `bet` returns what wins are now multiples of. */
export function lendShell({ modes, rules }: Manifest, picture: Picture, bet?: () => Sum | undefined): Shell {
  const { element, mixer, banner } = picture;
  // Taken now, since the game could change its copy.
  const rulesJSON = JSON.stringify(rules ?? null);
  const { title, colours, images, models, sounds } = pageTheme();
  let ownBanner: HTMLElement | undefined;
  return {
    element,
    canvas: () => lendCanvas(picture.addCanvas()),
    modes: [...modes],
    rules: rules ?? null,
    sound: {
      play: (sound, pan, loudness) => void mixer.play(sound as Voice[] | Sample, pan, loudness),
      load: loadSample,
      drone: (source) => mixer.drone(source as "noise" | Sample | undefined),
    },
    theme: { title, colours, images, models, sounds },
    get language() {
      return language();
    },
    text: anyText,
    format: { number, multiplier, percent, odds },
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

/** The shell calls a canvas's methods, so a game must not be able to replace them. */
function lendCanvas(canvas: Canvas): Canvas {
  return {
    context: canvas.context,
    get width() {
      return canvas.width;
    },
    get height() {
      return canvas.height;
    },
  };
}
