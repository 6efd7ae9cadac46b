import { reducedMotion } from "../../kit/dom";
import type { Shell } from "../game";
import { words } from "../hud/words";
import type { Manifest } from "../manifest";
import type { Picture } from "./picture";

/** Returns what a game may use of the page, and nothing more. */
export function lendShell({ modes, rules }: Manifest, picture: Picture): Shell {
  const { element, mixer, banner } = picture;
  return {
    element,
    canvas: () => picture.addCanvas(),
    modes: [...modes],
    rules: rules ?? null,
    sound: {
      play: (voices, pan, loudness) => void mixer.play(voices, pan, loudness),
      drone: () => mixer.drone(),
    },
    words,
    get reducedMotion() {
      return reducedMotion();
    },
    banner: (text, className) => void banner.show(text, className),
  };
}
