import { openingShot } from "./camera.js";

/** @import { Moment } from "./shell.js" */
/** @import { Theatre } from "./show.js" */
/** @import { Mode } from "./types.js" */

/**
 * Draws the scene between races. The marbles ride on the drum, since none has a lane until a race has been cast.
 * @param {Theatre} theatre @param {Mode} mode @param {Moment} moment
 */
export function drawPreview({ picture, hud, marbles }, mode, { seconds }) {
  const { course, drum } = picture;
  const layout = hud.fit(picture.canvas);
  picture.advance(seconds, 0);
  const seated = (/** @type {string} */ colour) => ({
    marble: marbles(colour),
    centre: drum.seat(colour),
    roll: drum.angle,
  });
  const tableau = {
    showTick: 0,
    partAngles: course.Parts.map(() => 0),
    gateShut: true,
    runners: drum.colours.map(seated),
  };
  const lens = picture.paint(openingShot(course, layout), layout, tableau);
  picture.mark(lens, layout, seated(mode.colour));
  hud.feature();
  hud.caption.show(undefined, 0);
}
