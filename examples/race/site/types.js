// What the Go side sends. Lengths are in millimetres with Y downward, and angles in milliradians, clockwise.
// A marble is known by its lane. Lanes and places count from 0.

/** @typedef {{ X: number, Y: number }} Point */
/** @typedef {{ Kind: string, Points: Point[], Radius: number }} Piece All that lies within a radius of a path. */
/** @typedef {{ Kind: string, Pivot: Point, Pieces: Piece[] }} Part It turns about its pivot. */

/**
 * @typedef {object} Course
 * @property {number} Width
 * @property {number} Height
 * @property {number} MarbleRadius
 * @property {Point[]} Lanes Where the marbles' centres start.
 * @property {{ From: Point, To: Point }} Finish Seen from `From`, the marbles come from the left.
 * @property {Piece[]} Pieces
 * @property {Part[]} Parts
 */

/** @typedef {{ colours: string[], course: Course }} Rules */
/** @typedef {{ bet: string, colour: string, places: number, pays: number }} Bet A mode's details. */
/** @typedef {{ Course: Course, Colours: string[], StartTick: number }} Setup */
/** @typedef {{ X: number[], Y: number[], Angle: number[], Parts: number[], Order: number[] }} View One tick. */

/**
 * @typedef {object} Pulse
 * @property {"start" | "hit" | "lead" | "finish"} Kind
 * @property {number} Lane
 * @property {number} Place Of a finish.
 * @property {number} Tick When a finisher's front edge touched the line, with its fraction.
 * @property {string} What What was hit: "marble", or the kind of a piece or a part.
 * @property {number} Index Of what was hit, among the lanes, the pieces or the parts.
 * @property {number} Speed How fast the two closed, in millimetres a second.
 * @property {number} X
 * @property {number} Y
 */

/** @typedef {import("./shell.js").Shell<Rules, Bet>} Shell */
/** @typedef {import("./shell.js").Mode<Bet>} Mode */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box In CSS pixels. */

export {};
