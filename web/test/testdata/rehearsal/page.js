import { loadStage } from "./shell.js";

const stage = await loadStage("go/game.wasm");

/** Resolves to a take's fingerprint and its state at tick 0.5, or to why there is no take. */
window.rehearse = async (event, number) => {
  let drawn;
  try {
    const take = await stage.rehearse([event], BigInt(number), ({ state }) => (drawn = state));
    take.draw({ tick: 0.5, since: 0, seconds: 0 });
    return [take.facts.Fingerprint, drawn];
  } catch (error) {
    return error.message;
  }
};
window.load = (url) => loadStage(url).catch((error) => error.message);
document.body.id = "ready";
