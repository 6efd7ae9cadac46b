import type { Clock } from "../../kit/clock";
import { find, setText } from "../../kit/dom";
import type { Mixer } from "../../kit/mixer";
import type { Preferences } from "../play/records";
import type { Performer } from "../scene/performer";
import type { Jurisdiction } from "../server/protocol";
import { text } from "../text";
import { guardAgainstDoubleTaps } from "./double-tap";
import { listenToSpaceBar } from "./keys";
import { part } from "./parts";
import { SkipGuard } from "./skip-guard";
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
  private readonly guard: SkipGuard;
  private flags: Jurisdiction = {};

  /** `onSpace` is told of the space bar when there is nothing to skip. */
  constructor(
    private readonly performer: Performer,
    mixer: Mixer,
    private readonly preferences: Preferences,
    clock: Clock,
    private readonly onSpace: () => void,
  ) {
    this.guard = new SkipGuard(clock);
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
    this.skipButton.onclick = () => this.skip();
    guardAgainstDoubleTaps();
    listenToSpaceBar(() => this.pressSpace());
    document.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("button, input")) mixer.play(click());
    });
  }

  obey(flags: Jurisdiction): void {
    this.flags = flags;
    part("fullscreen").hidden = Boolean(flags.disabledFullscreen) || !document.fullscreenEnabled;
    this.skipButton.hidden = Boolean(flags.disabledSlamstop);
    this.speedButton.hidden = this.allowedSpeeds().length === 1;
    this.showSpeed();
  }

  offerSkip(): void {
    this.skipButton.ariaDisabled = "false";
  }

  withdrawSkip(): void {
    this.skipButton.ariaDisabled = "true";
    this.guard.noteRoundEnd();
  }

  private get inRound(): boolean {
    return this.skipButton.ariaDisabled === "false";
  }

  private skip(): void {
    if (!this.inRound) return;
    this.guard.noteSkip();
    if (!this.flags.disabledSlamstop) this.performer.skip();
  }

  private pressSpace(): void {
    if (this.flags.disabledSpacebar) return;
    if (this.inRound) this.skip();
    else if (this.guard.admit()) this.onSpace();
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
}
