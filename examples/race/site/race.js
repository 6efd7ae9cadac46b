import { clamp, item, mix, ticksPerSecond } from "./maths.js";

/** @import { Frame } from "./shell.js" */
/** @import { Course, Point, Pulse, Setup, View } from "./types.js" */
/** @typedef {Pulse & { tick: number }} Timed A pulse, and the race's tick on which it came. */

/** The record of a race that has been run. Its ticks are the simulation's. */
export class Race {
  /** @param {Setup} setup @param {View[]} views One for each tick. @param {Timed[]} pulses */
  constructor(setup, views, pulses) {
    this.course = setup.Course;
    this.colours = setup.Colours;
    this.startTick = setup.StartTick;
    this.ticks = views.length - 1;
    this.views = views;
    this.hits = pulses.filter(({ Kind }) => Kind === "hit");
    this.leads = pulses.filter(({ Kind }) => Kind === "lead");
    /** By place. */
    this.finishes = pulses.filter(({ Kind }) => Kind === "finish");
  }

  /** @param {Frame<Setup, View, Pulse>[]} frames One for each tick. */
  static of(frames) {
    const pulses = frames.flatMap(({ tick, pulses }) => pulses.map((pulse) => ({ ...pulse, tick })));
    return new Race(
      item(frames, 0).setup,
      frames.map(({ prev }) => prev),
      pulses,
    );
  }

  /** Returns whether it was run on a course, as the picture is painted from the program's. @param {Course} course */
  isOn(course) {
    return JSON.stringify(this.course) === JSON.stringify(course);
  }

  /** Returns the view of the last whole tick. @param {number} tick */
  view(tick) {
    return item(this.views, clamp(Math.floor(tick), 0, this.ticks));
  }

  /** @param {number} lane @param {number} tick @returns {Point} */
  position(lane, tick) {
    return { X: this.#between("X", lane, tick), Y: this.#between("Y", lane, tick) };
  }

  /** Returns how far a marble has rolled round, in radians. @param {number} lane @param {number} tick */
  roll(lane, tick) {
    return this.#between("Angle", lane, tick) / 1000;
  }

  /** Returns the angle of each moving part, in radians. @param {number} tick */
  partAngles(tick) {
    return this.course.Parts.map((_, part) => this.#between("Parts", part, tick) / 1000);
  }

  /** Returns a marble's speed over the last tick, in millimetres a second. @param {number} lane @param {number} tick */
  speed(lane, tick) {
    const [from, to] = [this.position(lane, tick - 1), this.position(lane, tick)];
    return ticksPerSecond * Math.hypot(to.X - from.X, to.Y - from.Y);
  }

  /** Returns a place's time from the opening of the gate. @param {number} place */
  seconds(place) {
    return (item(this.finishes, place).Tick - this.startTick) / ticksPerSecond;
  }

  /** Returns the place in which a lane finishes. @param {number} lane */
  placeOf(lane) {
    return this.finishes.findIndex(({ Lane }) => Lane === lane);
  }

  /** Returns the hits after one tick, up to another. @param {number} since @param {number} until */
  hitsBetween(since, until) {
    return this.hits.filter(({ tick }) => since < tick && tick <= until);
  }

  /** @param {"X" | "Y" | "Angle" | "Parts"} field @param {number} index @param {number} tick */
  #between(field, index, tick) {
    const [from, to] = [this.view(tick)[field], this.view(Math.ceil(tick))[field]];
    return mix(item(from, index), item(to, index), tick - Math.floor(tick));
  }
}
