// The drawing. The shell owns the money, the buttons and the clock, and asks for one frame at a time.
import { Board } from "./board.js";
import { mountGame } from "./shell.js";

/** @import { Shell, Stage } from "./shell.js" */
/** @import { Point, Sizes, Touch } from "./board.js" */

mountGame(async (/** @type {Shell<Sizes, { payouts: number[] }>} */ shell) => {
  if (!shell.rules) throw new Error("the books keep no settings");
  const { rows } = shell.rules;
  const board = new Board(shell, shell.rules);
  /** @type {Stage<unknown, Point, Touch>} */
  const stage = await shell.loadStage("game.wasm");

  /** Pegs light up, and ring higher as the ball goes down. @param {Touch} touch */
  const strike = ({ Row, Place }) => {
    board.light({ Row, Place });
    const [pitch, pan] = [330 * 2 ** (Row / rows), (Place - Row / 2 - 1) / rows];
    shell.sound.play([{ wave: "triangle", pitch, gain: 0.2, seconds: Row < rows ? 0.12 : 0.5 }], pan);
  };

  return {
    preview: (mode) => ({ draw: ({ seconds }) => board.draw(mode.payouts, seconds, [{ X: 0, Y: -1 }]) }),
    async rehearse(events, number, mode) {
      const take = await stage.rehearse(events, number, mode, ({ pulses, tick, seconds, at }) => {
        for (const touch of pulses) strike(touch);
        const trail = [0, 1, 2, 3, 4, 5].map((ago) => at(tick - ago));
        board.draw(mode.payouts, seconds, trail);
        stage.showPhysics(board.canvas.context); // in the studio only
      });
      // A round from earlier books may pay another figure than its slot now bears. The shell then does not show it.
      const [{ slot }] = /** @type {[{ slot: number }]} */ (events);
      return { ...take, payout: mode.payouts[slot] ?? Number.NaN };
    },
    rules: (modes) => [
      { title: shell.text("rules.howToPlay"), paragraphs: [shell.text("rules.play")] },
      {
        title: shell.text("rules.paytable"),
        table: {
          headings: [shell.text("rules.slot"), ...modes.map(({ name }) => shell.text(`name.mode.${name}`))],
          rows: Array.from({ length: rows / 2 + 1 }, (_, slot) => [
            String(slot),
            ...modes.map(({ payouts }) => shell.format.multiplier(payouts[slot] ?? 0)),
          ]),
        },
      },
    ],
  };
});
