import type { Show } from "../../games/tops/show";
import { find, setText } from "../../kit/dom";
import type { Preferences } from "../play/preferences";
import type { Jurisdiction } from "../server/wallet";

const speeds = [
  { name: "normal", times: 1 },
  { name: "turbo", times: 2 },
  { name: "super turbo", times: 4 },
];

/** The controls that change only how a round is seen and heard, in play and in a replay alike. */
export class Toolbar {
  private readonly skipButton = find("#skip");
  private readonly speedButton = find("#speed");
  private flags: Jurisdiction = {};

  /** `onSpace` is told of the space bar when there is nothing to skip. */
  constructor(
    private readonly show: Show,
    private readonly preferences: Preferences,
    onSpace: () => void,
  ) {
    const mute = find("#mute");
    const setMuted = (muted: boolean) => {
      show.mixer.mute(muted);
      mute.ariaPressed = String(muted);
    };
    setMuted(preferences.now.muted);
    mute.onclick = () => {
      preferences.change({ muted: !preferences.now.muted });
      setMuted(preferences.now.muted);
    };
    find("#fullscreen").onclick = () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    this.speedButton.onclick = () => {
      preferences.change({
        speed: (this.allowedSpeeds().find(({ times }) => times > show.speed) ?? { times: 1 }).times,
      });
      this.showSpeed();
    };
    this.skipButton.onclick = () => show.skip();
    this.listenToKeys(onSpace);
    document.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("button, input")) show.sounds.click();
    });
  }

  obey(flags: Jurisdiction): void {
    this.flags = flags;
    find("#fullscreen").hidden = Boolean(flags.disabledFullscreen) || !document.fullscreenEnabled;
    this.speedButton.hidden = this.allowedSpeeds().length === 1;
    this.showSpeed();
  }

  /** Offers to skip for as long as something is being shown. */
  async skippable(showing: () => Promise<void>): Promise<void> {
    this.skipButton.hidden = Boolean(this.flags.disabledSlamstop);
    try {
      await showing();
    } finally {
      if (document.activeElement === this.skipButton) find("#launch").focus();
      this.skipButton.hidden = true;
    }
  }

  private allowedSpeeds(): typeof speeds {
    return speeds.slice(0, this.flags.disabledTurbo ? 1 : this.flags.disabledSuperTurbo ? 2 : 3);
  }

  private showSpeed(): void {
    const { name, times } = this.allowedSpeeds().findLast(({ times }) => times <= this.preferences.now.speed) ?? {
      name: "normal",
      times: 1,
    };
    this.show.speed = times;
    this.speedButton.ariaLabel = `Speed: ${name}`;
    setText(find("b", this.speedButton), times > 1 ? `${times}×` : "");
  }

  private listenToKeys(onSpace: () => void): void {
    // A button that is clicked does not keep the focus, so that the space bar still launches afterwards.
    document.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    });
    const isOurs = ({ code, target }: KeyboardEvent) =>
      code === "Space" &&
      !document.querySelector("dialog[open]") &&
      !(target as Element).closest("button:not(#launch)");
    document.addEventListener("keydown", (event) => {
      if (!isOurs(event)) return;
      event.preventDefault();
      if (event.repeat || this.flags.disabledSpacebar) return; // a key that is held down is one press
      if (this.skipButton.hidden) onSpace();
      else this.show.skip();
    });
    // Some browsers press a focused button when the key comes up.
    document.addEventListener("keyup", (event) => isOurs(event) && event.preventDefault());
  }
}
