/** What the parts of the board share. What the server sends is in generated.d.ts. */

/** @import {Course, Reference, View} from "./generated.js" */

/** @typedef {{id: string, seat: number, space: number, damaged: boolean}} Ship */

/**
 * @typedef {object} Context
 * @property {View} view
 * @property {Reference} reference
 * @property {Ship[]} ships
 * @property {Course | undefined} shown The course that is chosen, or pointed at.
 * @property {(space: number) => import("/static/lib/dom.js").Attributes} control Makes a button of it.
 */

export {};
