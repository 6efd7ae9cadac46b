// The arena's ragdolls, on the real physics engine and the game's own skeleton.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { seededRandom } from "./harness/bad-network.js";
import { compile } from "./harness/compile.js";

const modules = ["build", "physics", "ragdoll"].map((name) => `./games/arena/${name}`);
const { Build, Physics, Ragdoll, Vector3 } = compile([...modules, "three"])();

const scenery = JSON.parse(readFileSync(new URL("testdata/arena-skeleton.json", import.meta.url)));
const floor = { box: { min: { x: -50, y: -1, z: -50 }, max: { x: 50, y: 0, z: 50 } } };
const [torso, head, leftArm, leftForearm, rightArm, , leftThigh, leftShin, rightThigh, rightShin] =
  scenery.bones.keys();
const up = new Vector3(0, 1, 0);

async function drop({ parts = 1023, bones, facing, velocity = new Vector3() }) {
  const physics = await Physics.load({ solids: [floor], blocks: [] });
  const ragdoll = new Ragdoll(physics.world, { parts, bones, facing, velocity }, new Build(scenery, "Gunner", -1));
  const run = (seconds) => {
    for (let frame = 0; frame < 60 * seconds; frame++) {
      physics.step({ blocks: [], granted: 1 / 60 });
      ragdoll.settle(1 / 60);
    }
  };
  const along = (part) => ragdoll.segment(part)[1].sub(ragdoll.segment(part)[0]).normalize();
  return { ragdoll, run, along };
}

test("however a body is thrown, it comes to rest in a pose that a body can take", async () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = seededRandom(seed);
    const scatter = (reach) => new Vector3(reach * (2 * random() - 1), 0, reach * (2 * random() - 1));
    const yaw = 2 * Math.PI * random();
    const turned = (point) => new Vector3().copy(point).applyAxisAngle(up, yaw);
    const { ragdoll, run, along } = await drop({
      bones: scenery.bones.map(({ joint, tip }) => [turned(joint), turned(tip)]),
      facing: turned({ x: 0, y: 0, z: -1 }),
      velocity: scatter(5),
    });
    run(0.3);
    if (seed % 2) ragdoll.blast(scatter(1).add(ragdoll.segment(torso)[0]), 3.8);
    run(5);

    const right = ragdoll.segment(rightArm)[0].sub(ragdoll.segment(leftArm)[0]).normalize();
    const forward = along(torso).cross(right);
    assert.ok(ragdoll.resting, `seed ${seed}: it still moves`);
    assert.ok(along(head).angleTo(along(torso)) < 1, `seed ${seed}: its neck is broken`);
    for (const [thigh, shin] of [
      [leftThigh, leftShin],
      [rightThigh, rightShin],
    ]) {
      assert.ok(along(thigh).dot(forward) > -0.55, `seed ${seed}: a hip bends backwards`);
      assert.ok(along(thigh).cross(along(shin)).dot(right) < 0.15, `seed ${seed}: a knee bends forwards`);
    }
  }
});

test("an arm that is torn off while bent keeps its shape, whichever way it lies", async () => {
  for (const side of [-1, 1]) {
    const bones = scenery.bones.map(({ joint, tip }) => [joint, tip]);
    const elbow = new Vector3(0, 0.08, 0);
    bones[leftArm] = [new Vector3(0, 0.08, 0.3), elbow];
    bones[leftForearm] = [elbow, new Vector3(0.3 * side, 0.08, 0)];
    const parts = (1 << leftArm) | (1 << leftForearm);
    const { run, along } = await drop({ parts, bones, facing: new Vector3(0, 0, -1) });
    run(1);
    assert.ok(along(leftForearm).x * side > 0.95, `it points along ${along(leftForearm).toArray()}`);
  }
});
