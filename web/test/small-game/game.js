// The least that a game can be: a dial that fills as a round goes on. `?break=NAME` makes that part of it throw.
import { mountGame } from "./shell.js";

const ticks = 120;
const symbol = { image: "dial.svg", alt: "A dial" };

function part(name) {
  if (new URLSearchParams(location.search).get("break") === name) throw new Error(`Its ${name} is broken.`);
}

mountGame((shell) => {
  part("create");
  window.shell = shell; // for tests to call
  const canvas = shell.canvas();
  const dial = (share) => {
    const { context, width, height } = canvas;
    const radius = 0.4 * Math.min(width, height);
    const arc = (turns, colour) => {
      Object.assign(context, { strokeStyle: colour, lineWidth: radius / 5 });
      context.beginPath();
      context.arc(width / 2, height / 2, radius, 0, 2 * Math.PI * turns);
      context.stroke();
    };
    arc(1, "slategray");
    arc(share, "coral");
  };
  return {
    preview: () => ({ draw: () => dial(0) }),
    rehearse: () => ({
      ticks,
      draw({ tick }) {
        dial(tick / ticks);
        if (tick > ticks / 2) part("draw");
      },
    }),
    describe: () => "The dial is <full>",
    rules() {
      part("rules");
      return [
        {
          title: "How to play",
          paragraphs: ["Choose a bet, and watch the <b>dial</b>."],
          table: { headings: ["Symbol", "Name"], rows: [[symbol, "Dial"]] },
          terms: [[symbol, "Fills up."]],
        },
      ];
    },
  };
});
