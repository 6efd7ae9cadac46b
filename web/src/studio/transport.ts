import type { Sheet } from "../games/tops/frame.gen";
import type { Show } from "../games/tops/show";
import { find, setText } from "../kit/dom";

export const ticksPerSecond = 60;

/** Playing, pausing, scrubbing and stepping through a take. */
export class Transport {
  tick = 0;
  private readonly scrub = find<HTMLInputElement>("#scrub");
  private readonly speed = find<HTMLSelectElement>("#speed");
  private readonly button = find("#play");
  private readonly position = find("#position");
  private playing = false;
  private ticks = 0;
  private beats: number[] = [];

  constructor(private readonly show: Show) {
    const moves = {
      back: () => this.goTo(this.tick - 1),
      forward: () => this.goTo(this.tick + 1),
      "previous-beat": () => this.goTo(this.beats.findLast((beat) => beat < this.tick) ?? 0),
      "next-beat": () => this.goTo(this.beats.find((beat) => beat > this.tick) ?? this.ticks),
      play: () => this.toggle(),
    };
    for (const [id, move] of Object.entries(moves)) find(`#${id}`).onclick = move;
    document.addEventListener("keydown", (event) => {
      const move = {
        ArrowLeft: event.shiftKey ? moves["previous-beat"] : moves.back,
        ArrowRight: event.shiftKey ? moves["next-beat"] : moves.forward,
        Space: event.target instanceof HTMLButtonElement ? undefined : moves.play,
      }[event.code];
      if (!move || (event.target as Element).matches("select, input:not(#scrub)")) return;
      event.preventDefault();
      move();
    });
    this.scrub.oninput = () => this.goTo(this.scrub.valueAsNumber);
    this.speed.onchange = () => this.setPlaying(this.playing);
    show.clock.onFrame(() => this.follow());
    this.setPlaying(false);
  }

  load({ ticks, marks }: Sheet, tick: number): void {
    this.ticks = ticks;
    this.beats = marks.map((mark) => mark.tick);
    this.scrub.max = String(ticks);
    this.tick = Math.min(tick, ticks);
    this.show.seek(this.tick);
  }

  goTo(tick: number): void {
    this.setPlaying(false);
    this.tick = Math.min(Math.max(tick, 0), this.ticks);
    this.show.seek(this.tick);
  }

  private toggle(): void {
    const start = !this.playing;
    if (start && this.tick >= this.ticks) this.goTo(0);
    this.setPlaying(start);
  }

  private setPlaying(playing: boolean): void {
    this.playing = playing;
    this.show.speed = playing ? Number(this.speed.value) : 0;
    setText(this.button, playing ? "Pause" : "Play");
  }

  private follow(): void {
    if (this.playing) this.tick = Math.min(Math.round(this.show.frame.tick), this.ticks);
    if (this.playing && this.show.frame.done) this.setPlaying(false);
    this.scrub.valueAsNumber = this.tick;
    setText(this.position, `Tick ${this.tick} of ${this.ticks} · ${(this.tick / ticksPerSecond).toFixed(2)} s`);
  }
}
