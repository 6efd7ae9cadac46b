// The way in. The shell owns the money, the bet bar and the clock, and the Go side runs and casts each race.

import { Hud } from "./hud/hud.js";
import { makeMarbles } from "./paint/marbles.js";
import { Picture } from "./paint/picture.js";
import { drawPreview } from "./preview.js";
import { Race } from "./race.js";
import { mountGame } from "./shell.js";
import { Show } from "./show.js";
import { Sounds } from "./sound.js";
import { describe, modeTitle, rulesOf } from "./words.js";

/** @import { Frame, Stage } from "./shell.js" */
/** @import { Pulse, Setup, Shell, View } from "./types.js" */

const millimetresInMetre = 1000;

mountGame(async (/** @type {Shell} */ shell) => {
  if (!shell.rules) throw new Error("the books keep no settings");
  const { colours, course } = shell.rules;
  const marbles = makeMarbles(colours);
  const picture = new Picture(shell, shell.rules);
  const pen = picture.canvas.context;
  const hud = new Hud(shell, marbles, colours);
  const theatre = { shell, picture, hud, marbles, sounds: new Sounds(shell.sound) };
  /** @type {Stage<Setup, View, Pulse>} */
  const stage = await shell.loadStage("game.wasm");

  // The first rehearsal is slow while the browser optimises the wasm, so one is thrown away as the player chooses.
  // If it fails, so will the first real one, which the shell reports.
  const [anyMode] = shell.modes;
  const anyRound = [{ index: 0, type: "Finish", order: colours }];
  if (anyMode) stage.rehearse(anyRound, 0n, anyMode, () => {}).catch(() => {});

  return {
    preview: (mode) => ({ draw: (moment) => drawPreview(theatre, mode, moment) }),
    async rehearse(events, number, mode) {
      // The show has a time of its own. So the stage's take paints nothing, and is only read.
      /** @type {Frame<Setup, View, Pulse>[]} */
      const frames = [];
      const take = await stage.rehearse(events, number, mode, (frame) => {
        frames[Math.floor(frame.tick)] ??= frame;
      });
      if (take.fault) return take;
      for (let tick = 0; tick <= take.ticks; tick++) take.draw({ tick, since: tick - 1, seconds: 0 });
      const race = Race.of(frames);
      if (!race.isOn(course)) throw new Error("game.wasm has another course than the program: run go generate ./...");
      const show = new Show(theatre, race, mode);
      /** The Go side knows a marble by its lane. @param {string} label */
      const inColour = (label) => label.replace(/lane (\d)/, (lane, number) => race.colours[number - 1] ?? lane);
      return {
        ...take,
        ticks: show.timeline.ticks,
        draw(moment) {
          const { lens, raceTick } = show.draw(moment);
          // These tell the studio's Physics switch which tick is on show, and where. They do nothing for players.
          take.draw({ tick: raceTick, since: raceTick, seconds: 0 });
          lens.look(pen, () => {
            pen.scale(millimetresInMetre, millimetresInMetre);
            stage.showPhysics(pen);
          });
        },
        marks: (take.marks ?? []).map(({ tick, label }) => ({
          tick: show.timeline.showTick(tick),
          label: inColour(label),
        })),
        payout: show.pays ? mode.pays : 0,
      };
    },
    picker: (choice) => hud.picker.show(choice),
    modeTitle: (mode) => modeTitle(shell, mode),
    describe: ([finish], mode) => describe(shell, /** @type {{ order: string[] }} */ (finish).order, mode),
    rules: (modes) => rulesOf(shell, modes, colours),
  };
});
