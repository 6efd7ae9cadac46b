import { mountGame } from "./shell.js";

const shell = await new Promise((resolve) => mountGame((shell) => {
resolve(shell);
return { preview: () => ({ draw() {} }), rehearse() {}, rules: () => [] };
}));
const stage = await shell.loadStage("go/game.wasm");

/** Resolves to a take's fingerprint and its state at tick 0.5, or to why there is no take. */
window.rehearse = async (event, number) => {
  let drawn;
  try {
    const take = await stage.rehearse([event], BigInt(number), shell.modes[0], ({ state }) => (drawn = state));
    take.draw({ tick: 0.5, since: 0, seconds: 0 });
    return [take.facts.Fingerprint, drawn];
  } catch (error) {
    return error.message;
  }
};
window.load = (url) => shell.loadStage(url).catch((error) => error.message);
document.body.id = "ready";
