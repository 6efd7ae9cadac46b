import assert from "node:assert/strict";
import { test } from "node:test";
import { Camera, openingShot } from "../site/camera.js";
import { layOut } from "../site/layout.js";
import { photosOf, warningTicks } from "../site/timeline.js";
import { clearRace, closeRace, raceOf, ticksFrom } from "./races.js";

const layouts = [layOut(390, 670), layOut(360, 480), layOut(844, 320), layOut(400, 150), layOut(1280, 650)];
const holds = ({ y, span }, { Y }) => Math.abs(Y - y) + 300 <= span / 2;

test("it starts on the preview's shot, holds the leader and the course's width, and never jerks", () => {
  for (const layout of layouts) {
    const camera = new Camera(clearRace, 7, layout);
    const shots = ticksFrom(0, clearRace.ticks).map((tick) => camera.shot(tick, []));
    assert.deepEqual(shots[0], openingShot(clearRace.course, layout));
    for (const [tick, shot] of shots.entries()) {
      assert.ok(holds(shot, clearRace.position(clearRace.view(tick).Order[0], tick)), `the leader, at ${tick}`);
      assert.ok((shot.span * layout.view.width) / layout.view.height >= 9000);
      if (tick < 2) continue;
      const acceleration = shot.y - 2 * shots[tick - 1].y + shots[tick - 2].y;
      assert.ok(Math.abs(acceleration) < shot.span / 1000, `it jerks by ${acceleration} mm at ${tick}`);
    }
  }
});

test("it holds a backed marble that trails by less than half of the view", () => {
  const camera = new Camera(clearRace, 7, layOut(1280, 650));
  const trailing = ticksFrom(0, 1000).filter((tick) => {
    const gap = Math.max(...clearRace.view(tick).Y) - clearRace.position(7, tick).Y;
    return gap > 4000 && gap < 6000;
  });
  assert.ok(trailing.length > 50);
  for (const tick of trailing) assert.ok(holds(camera.shot(tick, []), clearRace.position(7, tick)), `at ${tick}`);
});

test("races that run alike are shot alike, however they will end", () => {
  const reversed = raceOf([1400, 1240, 1200, 1160, 1120, 1080, 1001, 1000.5]);
  const shots = (race, until) => {
    const camera = new Camera(race, 0, layouts[0]);
    return ticksFrom(0, until, 0.5).map((tick) => camera.shot(tick, photosOf(race, 0, 1)));
  };
  assert.deepEqual(shots(reversed, 600), shots(clearRace, 600));
  assert.notDeepEqual(shots(reversed, 700), shots(clearRace, 700));
});

test("it closes in on a photo finish only at the last, with both marbles in view", () => {
  for (const layout of layouts) {
    const [camera, photos] = [new Camera(closeRace, 5, layout), photosOf(closeRace, 5, 1)];
    const [before, at] = [1000.5 - warningTicks, 1000.5];
    assert.deepEqual(camera.shot(before, photos), camera.shot(before, []));
    assert.ok(camera.shot(at, photos).span < 0.7 * camera.shot(at, []).span);
    for (const lane of [0, 1]) assert.ok(holds(camera.shot(at, photos), closeRace.position(lane, at)));
  }
});
