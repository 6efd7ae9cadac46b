import assert from "node:assert/strict";
import { test } from "node:test";
import { callAt, callsOf } from "../site/calls.js";
import { goTick, photosOf, stillTicks, Timeline } from "../site/timeline.js";
import { clearRace, closeRace, raceOf, ticksFrom } from "./races.js";

const photographed = (race, backed, places) => photosOf(race, backed, places).map(({ place }) => place);
const timelineOf = (race, backed, places) => new Timeline(race, photosOf(race, backed, places));

test("a close win has a photo, and a close third only for those whom it pays or fails", () => {
  assert.deepEqual(photographed(clearRace, 2, 3), []);
  assert.deepEqual(
    photosOf(closeRace, 7, 1).map(({ marginSeconds }) => marginSeconds.toFixed(3)),
    ["0.100"],
  );
  assert.deepEqual(photographed(closeRace, 2, 1), [0]);
  assert.deepEqual(
    [1, 2, 3, 4].map((backed) => photographed(closeRace, backed, 3)),
    [[0], [0, 2], [0, 2], [0]],
  );
});

test("slow motion is the same for the marble that gets the place and the one that does not", () => {
  assert.deepEqual(photosOf(closeRace, 2, 3), photosOf(closeRace, 3, 3));
  assert.deepEqual(photosOf(closeRace, 0, 1), photosOf(closeRace, 1, 1));
});

test("the gate opens on go, and the race runs at its own speed until the finish, never backward, to its end", () => {
  const timeline = timelineOf(closeRace, 2, 3);
  assert.equal(timeline.raceTick(goTick), closeRace.startTick);
  assert.equal(timeline.raceTick(goTick + 930), closeRace.startTick + 930);
  const reached = ticksFrom(0, timeline.ticks).map((tick) => timeline.raceTick(tick));
  assert.deepEqual(
    reached,
    reached.toSorted((a, b) => a - b),
  );
  assert.deepEqual([reached[0], reached.at(-1)], [0, closeRace.ticks]);
});

test("a photo comes in slow motion, and holds the very moment at which the line is touched", () => {
  const timeline = timelineOf(closeRace, 2, 3);
  for (const [place, raceTick] of [
    [0, 1000.5],
    [2, 1020.25],
  ]) {
    const taken = timeline.showTick(raceTick);
    assert.ok(raceTick - timeline.raceTick(taken - 20) < 5);
    for (const tick of [taken, taken + stillTicks - 1]) {
      assert.deepEqual([timeline.raceTick(tick), timeline.still(tick).place], [raceTick, place]);
    }
    assert.equal(timeline.still(taken - 1) ?? timeline.still(taken + stillTicks + 1), undefined);
  }
});

test("the call of a lead goes once that lead is lost", () => {
  const leader = (tick) => clearRace.view(tick).Order[0];
  const lost = ticksFrom(200, 600).find(
    (tick) => leader(tick) !== leader(tick - 1) && leader(tick - 1) === leader(tick - 10),
  );
  const race = Object.assign(Object.create(clearRace), { leads: [{ tick: lost - 10, Lane: leader(lost - 10) }] });
  const timeline = timelineOf(clearRace, 0, 1);
  const calledAt = (tick) => callAt(callsOf(race, timeline, 0), timeline.showTick(tick))?.kind;
  assert.deepEqual([lost - 11, lost, lost + 30].map(calledAt), [undefined, "lead", undefined]);
});

test("no marble is called home before it is", () => {
  const story = (race, backed) => {
    const timeline = timelineOf(race, backed, 3);
    const calls = callsOf(race, timeline, backed);
    const shown = new Set(ticksFrom(0, timeline.ticks).map((tick) => callAt(calls, tick)));
    shown.delete(undefined);
    const tell = ({ kind, colour, tick }) => (colour ? `${kind} ${colour} ${timeline.raceTick(tick)}` : kind);
    return [...shown].map(tell).join(", ");
  };
  const start = "draw, count, count, count, go";
  assert.equal(story(clearRace, 3), `${start}, winner red 1000.5, home green 1120`);
  assert.equal(
    story(closeRace, 3),
    `${start}, close, photo red 1000.5, close, photo yellow 1020.25, home green 1023.25`,
  );
});

test("the winner's call can be read, however soon the backed marble follows", () => {
  const race = raceOf([1000.5, 1014, 1080, 1120, 1160, 1200, 1240, 1400]);
  const timeline = new Timeline(race, photosOf(race, 1, 3));
  const calledAfter = (ticks) => callAt(callsOf(race, timeline, 1), timeline.showTick(1000.5) + ticks)?.kind;
  assert.deepEqual([calledAfter(45), calledAfter(55)], ["winner", "home"]);
});
