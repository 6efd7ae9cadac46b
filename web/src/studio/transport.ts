import type { Clock } from "../kit/clock";
import { setText } from "../kit/dom";
import type { Scene, Take } from "../shell/game";
import { part } from "../shell/hud/parts";
import { ScenePlayer, type Screen, ticksPerSecond } from "../shell/scene/scene-player";
import { listenForKeys } from "./keys";
import { complain, say } from "./layout";

/** Playing, pausing, scrubbing and stepping through a take. */
export class Transport {
  /** A whole number. */
  tick = 0;
  /** Is told whenever the take comes to a stop. */
  onRest = () => {};
  private readonly scrub = part<HTMLInputElement>("scrub");
  private readonly speed = part<HTMLSelectElement>("speed");
  private readonly button = part("play");
  private readonly position = part("position");
  private readonly player: ScenePlayer;
  private take: Take | undefined;
  private playing = false;
  private ticks = 0;
  private beats: number[] = [];

  constructor(clock: Clock, screen: Screen) {
    this.player = new ScenePlayer(clock, screen, (error) => this.fail(error));
    const moves = {
      back: () => this.goTo(this.tick - 1),
      forward: () => this.goTo(this.tick + 1),
      "previous-beat": () => this.goTo(this.beats.findLast((beat) => beat < this.tick) ?? 0),
      "next-beat": () => this.goTo(this.beats.find((beat) => beat > this.tick) ?? this.ticks),
      play: () => this.toggle(),
    };
    for (const [id, move] of Object.entries(moves)) part(id).onclick = move;
    listenForKeys();
    this.scrub.oninput = () => this.goTo(this.scrub.valueAsNumber);
    this.speed.onchange = () => this.setPlaying(this.playing);
    clock.onFrame(() => this.follow());
    this.setPlaying(false);
  }

  /** Shows something until there is a take. */
  preview(scene: Scene | undefined): void {
    this.player.show(scene);
  }

  load(take: Take, tick: number): void {
    this.take = take;
    this.ticks = Math.ceil(take.ticks);
    this.beats = (take.marks ?? []).map((mark) => Math.ceil(mark.tick)).sort((a, b) => a - b);
    this.scrub.max = String(this.ticks);
    this.player.play(take);
    this.seek(tick);
  }

  goTo(tick: number): void {
    if (!this.take) return;
    // The player drops a take whose drawing throws, but another tick of it may be sound.
    if (this.player.showing !== "take") {
      say("");
      this.player.play(this.take);
    }
    this.seek(tick);
    this.setPlaying(false);
  }

  private seek(tick: number): void {
    this.tick = Math.min(Math.max(Math.ceil(tick), 0), this.ticks);
    this.scrub.valueAsNumber = this.tick;
    this.player.seek(this.tick);
  }

  private toggle(): void {
    const start = !this.playing;
    if (start && this.tick >= this.ticks) this.goTo(0);
    else if (this.player.showing !== "take") this.goTo(this.tick);
    this.setPlaying(start && this.player.showing === "take");
  }

  private setPlaying(playing: boolean): void {
    this.playing = playing;
    this.player.speed = playing ? Number(this.speed.value) : 0;
    setText(this.button, playing ? "Pause" : "Play");
    if (!playing) this.onRest();
  }

  private fail(error: unknown): void {
    complain(`The game's drawing failed ${this.playing ? "after" : "at"} tick ${this.tick}`, error);
    this.setPlaying(false);
  }

  private follow(): void {
    const { player } = this;
    if (this.playing) this.tick = player.ended ? this.ticks : Math.round(player.tick);
    if (this.playing && player.ended) this.setPlaying(false);
    this.scrub.valueAsNumber = this.tick;
    setText(this.position, `Tick ${this.tick} of ${this.ticks} · ${(this.tick / ticksPerSecond).toFixed(2)} s`);
  }
}
