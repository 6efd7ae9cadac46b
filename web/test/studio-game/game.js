// A game with no studio code, which writes down what it is asked to draw. Some of its takes go wrong.
import { mountGame } from "./shell.js";

mountGame(({ element }) => {
  if (location.search.includes("break")) throw new Error("no picture");
  window.onCreate?.(element);
  return {
    preview: () => ({ draw() {} }),
    rules: () => [],
    async rehearse(events, number, mode) {
      if (number === 1n) throw new Error("no such take");
      if (number === 4n) return {};
      if (number === 5n) await new Promise((resolve) => Object.assign(window, { finishRehearsal: resolve }));
      return {
        ticks: 120,
        marks: [
          { tick: 30, label: "<b>First</b>" },
          { tick: 90, label: "Second" },
        ],
        facts: { Events: String(events.length) },
        payout: number === 7n ? 123 : undefined,
        fault: number === 2n ? "at tick 90: the wrong slot" : undefined,
        draw({ tick }) {
          if (number === 3n && tick === 30) throw new Error("no ball");
          element.textContent = `${mode.name}, take ${number}, tick ${Math.round(tick)}`;
        },
      };
    },
  };
});
