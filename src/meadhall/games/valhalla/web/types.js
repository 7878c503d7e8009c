/** What the parts of the board share. What the server sends is in generated.d.ts. */

/**
 * @import {Attributes} from "/static/lib/dom.js"
 * @import {Course, Reference, View} from "./generated.js"
 * @import {Selection} from "./parts/selection.js"
 * @import {Track} from "./parts/track-geometry.js"
 */

/** @typedef {{id: string, seat: number, space: number, damaged: boolean}} Ship */

/**
 * @typedef {object} Context
 * @property {View} view With people's names for the sides'.
 * @property {Reference} reference
 * @property {Track} track
 * @property {Ship[]} ships
 * @property {Selection} selection
 * @property {Course | undefined} shown The course that is dragged, or pointed at.
 * @property {(text: string) => string} named Puts people's names into a sentence of the server's.
 * @property {(space: number) => Attributes} control Makes a button of a space.
 */

export {};
