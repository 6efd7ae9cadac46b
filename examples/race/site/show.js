import { callAt, callsOf } from "./calls.js";
import { Camera } from "./camera.js";
import { Standings } from "./hud/standings.js";
import { ease, item } from "./maths.js";
import { paintConfetti, paintTrail, sparkTicks } from "./paint/effects.js";
import { paintMap, paintPhoto, paintTag, paintVignette } from "./paint/overlays.js";
import { paintPodium } from "./paint/podium.js";
import { playSoundtrack } from "./soundtrack.js";
import { drawTicks, landingTick, outroTicks, photosOf, Timeline } from "./timeline.js";
import { ordinal } from "./words.js";

/** @import { Hud } from "./hud/hud.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Lens } from "./paint/lens.js" */
/** @import { Marbles } from "./paint/marbles.js" */
/** @import { Picture, Runner } from "./paint/picture.js" */
/** @import { Race } from "./race.js" */
/** @import { Moment } from "./shell.js" */
/** @import { Sounds } from "./sound.js" */
/** @import { Mode, Shell } from "./types.js" */
/**
 * What all scenes share.
 * @typedef {{ shell: Shell, picture: Picture, hud: Hud, sounds: Sounds, marbles: Marbles }} Theatre
 */

/** One race as a player sees and hears it, from the lane draw to the results. */
export class Show {
  /** @type {Camera | undefined} */
  #camera;

  /** @param {Theatre} theatre @param {Race} race @param {Mode} mode */
  constructor(theatre, race, mode) {
    this.theatre = theatre;
    this.race = race;
    this.backed = race.colours.indexOf(mode.colour);
    this.pays = race.placeOf(this.backed) < mode.places;
    this.timeline = new Timeline(race, photosOf(race, this.backed, mode.places));
    this.calls = callsOf(race, this.timeline, this.backed);
    this.standings = new Standings(theatre.shell, theatre.marbles, race, mode);
  }

  /** Draws a frame, and returns what it looked at. @param {Moment} moment */
  draw(moment) {
    const { picture, hud } = this.theatre;
    const { tick, seconds } = moment;
    const raceTick = this.timeline.raceTick(tick);
    const over = tick >= this.timeline.ticks - outroTicks;
    picture.advance(seconds, tick);
    const layout = hud.fit(picture.canvas);
    const lens = this.#paint(layout, tick, raceTick);
    if (over) this.#paintPodium(lens, layout, tick);
    hud.feature(this.standings);
    hud.caption.show(over ? undefined : callAt(this.calls, tick), tick);
    this.standings.show(this.timeline, tick, over);
    playSoundtrack(this.theatre.sounds, this, moment, lens);
    return { lens, raceTick };
  }

  /** @param {Layout} layout @param {number} tick @param {number} raceTick */
  #paint(layout, tick, raceTick) {
    const { race, timeline, backed } = this;
    const { shell, picture } = this.theatre;
    const pen = picture.canvas.context;
    if (this.#camera?.layout !== layout) this.#camera = new Camera(race, backed, layout);
    const shot = this.#camera.shot(raceTick, shell.reducedMotion ? [] : timeline.photos);
    const runners = race.colours.map((_, lane) => this.#runner(lane, tick, raceTick));
    const presence = 1 - ease(tick, timeline.ticks - outroTicks, timeline.ticks - outroTicks / 2);
    const still = timeline.still(tick);
    const lively = !shell.reducedMotion && presence > 0 && !still;

    const paintWakes = () => {
      if (!lively) return;
      pen.globalAlpha = presence;
      for (const [lane, { marble }] of runners.entries()) paintTrail(pen, race, lane, raceTick, marble.tint);
      pen.globalAlpha = 1;
    };
    const tableau = { showTick: tick, partAngles: race.partAngles(raceTick), gateShut: raceTick < race.startTick };
    const lens = picture.paint(shot, layout, { ...tableau, runners, paintWakes });
    if (lively) lens.look(pen, () => this.#paintEffects(lens, tick, raceTick, presence));

    const [slowness, own] = [timeline.slowness(raceTick), item(runners, backed)];
    if (slowness > 0) paintVignette(pen, lens, slowness);
    if (still) paintPhoto(pen, lens, layout.view, race.course, shell.reducedMotion ? Infinity : still.age);
    picture.mark(lens, layout, own);
    pen.globalAlpha = presence * ease(tick, drawTicks - 10, drawTicks + 10);
    paintMap(pen, lens, layout.map, race.course, [...runners, own]);
    pen.globalAlpha = 1;
    return lens;
  }

  /** @param {Lens} lens @param {Layout} layout @param {number} tick */
  #paintPodium(lens, { podium }, tick) {
    if (!podium) return;
    const { race } = this;
    const { shell, picture, marbles } = this.theatre;
    const pen = picture.canvas.context;
    const share = shell.reducedMotion ? 1 : 1 - (this.timeline.ticks - tick) / outroTicks;
    const placed = race.finishes
      .slice(0, 3)
      .map(({ Lane, Place }) => ({ marble: marbles(item(race.colours, Lane)), label: ordinal(shell, Place + 1) }));
    const moment = { share, seconds: picture.seconds, won: this.pays };
    const own = paintPodium(pen, lens, podium, placed, moment)[race.placeOf(this.backed)];
    if (own && share > 0.5) paintTag(pen, own, shell.text("race.you"), -1);
  }

  /** @param {number} lane @param {number} tick @param {number} raceTick @returns {Runner} */
  #runner(lane, tick, raceTick) {
    const { race } = this;
    const { shell, picture, marbles } = this.theatre;
    const colour = item(race.colours, lane);
    const runner = { marble: marbles(colour), centre: race.position(lane, raceTick), roll: race.roll(lane, raceTick) };
    if (tick >= landingTick(lane)) return runner;
    const centre = picture.drum.flight(colour, lane, runner.centre, shell.reducedMotion ? 0 : tick);
    return { ...runner, centre, roll: picture.drum.angle };
  }

  /** @param {Lens} lens @param {number} tick @param {number} raceTick @param {number} opacity */
  #paintEffects(lens, tick, raceTick, opacity) {
    const { race, backed } = this;
    const { picture, marbles } = this.theatre;
    const pen = picture.canvas.context;
    for (const hit of race.hitsBetween(raceTick - sparkTicks, raceTick)) {
      if (lens.sees(hit.Y, 1000)) picture.sparks.paint(pen, race, hit, raceTick - hit.tick, opacity);
    }
    if (!this.pays) return; // only a win is celebrated
    const { Tick } = item(race.finishes, race.placeOf(backed));
    const tints = [marbles(item(race.colours, backed)).tint, "#ffd98a", "#ffffff"];
    pen.globalAlpha = opacity;
    paintConfetti(pen, race.position(backed, Tick), tick - this.timeline.showTick(Tick + 0.01), tints);
  }
}
