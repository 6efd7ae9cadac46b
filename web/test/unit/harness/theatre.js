// The top game's own wasm, and a show with no picture, so that real rounds can be played in Node.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { compile } from "./compile.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));

/** Rounds of the default game, by how they end. Each has its events, and its payout in hundredths of the bet. */
export const rounds = JSON.parse(read("../testdata/top-rounds.json"));

const modules = ["fight", "theatre", "text"].map((name) => `./games/tops/${name}`);
const { Fight, Theatre, borrowWording } = compile(modules)();
borrowWording({ text: (key) => key, format: { number: String } });
runInThisContext(String(read("../../../dist/wasm_exec.js")));
globalThis.fetch = async (name) => new Response(read(`../../../dist/${name}`));
const theatre = await Theatre.load();

/**
 * Plays a round at 60 frames a second, and for `secondsAfter` more. It returns what the show was given on each frame.
 * `each` is called before a frame, with the fight, the frame's number and the frame before. `speed` may be a function of that number.
 */
export function perform({ events }, { take = 1, speed = 1, cost = 100, judge = "book", secondsAfter = 1, each } = {}) {
  const drawn = [];
  let [scene, banner] = [];
  const show = {
    theatre,
    shell: { banner: (words) => (banner = words) },
    sounds: { count() {}, launch() {} },
    stage: { land() {} },
    sweep() {},
    setScene: (next) => (scene = next),
    cast: (director, _, first) => ([show.director, scene] = [director, first]),
    draw: (frame, _, act) => drawn.push({ frame, act: { ...act, scene }, banner }),
  };
  const fight = new Fight(show, events, BigInt(take), cost, judge);
  while (!drawn.at(-60 * secondsAfter)?.frame.done) {
    each?.(fight, drawn.length, drawn.at(-1)?.frame);
    fight.advance(1 / 60, typeof speed === "function" ? speed(drawn.length) : speed);
    fight.draw();
  }
  return drawn;
}
