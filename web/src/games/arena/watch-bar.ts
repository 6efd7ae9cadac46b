import { find, setText } from "../../kit/dom";
import { seatColours } from "./build";
import type { Game } from "./game";
import { clock, nameOf } from "./words";

/** What a spectator has in place of controls: whom they watch and, in a replay, when. */
export class WatchBar {
  private readonly scrub = find<HTMLInputElement>("#scrub");
  private readonly hold = find("#hold");
  private readonly next = find<HTMLButtonElement>("#next-player");

  constructor(private readonly game: Game) {
    this.next.onclick = () => game.watchNextPlayer();
    this.scrub.oninput = () => game.seek(this.scrub.valueAsNumber);
    this.hold.onclick = () => {
      const again = this.finished();
      if (again) game.seek(game.frame.firstTick);
      game.pause("replay", !again && !game.isPausedBy("replay"));
      this.show();
    };
    game.clock.onFrame(() => this.show());
  }

  private finished(): boolean {
    return this.game.frame.tick >= this.game.frame.lastTick;
  }

  private show(): void {
    const { frame, watching, watched, way } = this.game;
    if (!watching) return;
    const label = find("#watched");
    setText(label, frame.players[watched]?.present ? `Watching ${nameOf(watched, frame)}` : "Nobody to watch");
    label.style.color = seatColours[watched] ?? "";
    this.next.disabled = frame.players.filter(({ present }) => present).length < 2;
    if (way !== "replay") return;
    Object.assign(this.scrub, { min: frame.firstTick, max: frame.lastTick, value: frame.tick });
    setText(find("#position"), `${clock(frame.tick / 60)} of ${clock(frame.lastTick / 60)}`);
    setText(this.hold, this.finished() ? "Play again" : this.game.isPausedBy("replay") ? "Play" : "Pause");
  }
}
