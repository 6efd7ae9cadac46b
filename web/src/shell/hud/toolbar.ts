import { find, setText } from "../../kit/dom";
import type { Mixer } from "../../kit/mixer";
import type { Preferences } from "../play/records";
import type { Performer } from "../scene/performer";
import type { Jurisdiction } from "../server/protocol";
import { text } from "../text";
import { part } from "./parts";
import { click } from "./sounds";

const speeds = [
  { name: "speed.normal", times: 1 },
  { name: "speed.turbo", times: 2 },
  { name: "speed.superTurbo", times: 4 },
] as const;

/** The controls that change only how a round is seen and heard, in play and in a replay alike. */
export class Toolbar {
  private readonly skipButton = part("skip");
  private readonly speedButton = part("speed");
  private flags: Jurisdiction = {};

  /** `onSpace` is told of the space bar when there is nothing to skip. */
  constructor(
    private readonly performer: Performer,
    mixer: Mixer,
    private readonly preferences: Preferences,
    onSpace: () => void,
  ) {
    const mute = part("mute");
    const setMuted = (muted: boolean) => {
      mixer.mute(muted);
      mute.ariaPressed = String(muted);
    };
    setMuted(preferences.now.muted);
    mute.onclick = () => {
      preferences.change({ muted: !preferences.now.muted });
      setMuted(preferences.now.muted);
    };
    part("fullscreen").onclick = () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    this.speedButton.onclick = () => {
      preferences.change({
        speed: (this.allowedSpeeds().find(({ times }) => times > performer.player.speed) ?? { times: 1 }).times,
      });
      this.showSpeed();
    };
    this.skipButton.onclick = () => performer.skip();
    this.listenToKeys(onSpace);
    document.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("button, input")) mixer.play(click);
    });
  }

  obey(flags: Jurisdiction): void {
    this.flags = flags;
    part("fullscreen").hidden = Boolean(flags.disabledFullscreen) || !document.fullscreenEnabled;
    this.speedButton.hidden = this.allowedSpeeds().length === 1;
    this.showSpeed();
  }

  offerSkip(): void {
    this.skipButton.hidden = Boolean(this.flags.disabledSlamstop);
  }

  withdrawSkip(): void {
    if (document.activeElement === this.skipButton) part("launch").focus();
    this.skipButton.hidden = true;
  }

  private allowedSpeeds(): (typeof speeds)[number][] {
    return speeds.slice(0, this.flags.disabledTurbo ? 1 : this.flags.disabledSuperTurbo ? 2 : 3);
  }

  private showSpeed(): void {
    const { name, times } =
      this.allowedSpeeds().findLast(({ times }) => times <= this.preferences.now.speed) ?? speeds[0];
    this.performer.player.speed = times;
    this.speedButton.ariaLabel = text(name);
    setText(find("b", this.speedButton), times > 1 ? `${times}×` : "");
  }

  private listenToKeys(onSpace: () => void): void {
    // A button that is clicked does not keep the focus, so that the space bar still starts a round afterwards.
    document.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    });
    const isOurs = ({ code, target }: KeyboardEvent) =>
      code === "Space" &&
      !document.querySelector("dialog[open]") &&
      !(target as Element).closest("button:not(#launch[data-shell])");
    document.addEventListener("keydown", (event) => {
      if (!isOurs(event)) return;
      event.preventDefault();
      if (event.repeat || this.flags.disabledSpacebar) return; // a key that is held down is one press
      if (this.skipButton.hidden) onSpace();
      else this.performer.skip();
    });
    // Some browsers press a focused button when the key comes up.
    document.addEventListener("keyup", (event) => isOurs(event) && event.preventDefault());
  }
}
