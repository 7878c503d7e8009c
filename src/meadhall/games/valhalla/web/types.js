/** What the server says of a Valhalla table, and what the board's parts pass around. */

/**
 * @typedef {object} View
 * @property {number | null} seat
 * @property {string} status
 * @property {number} turn
 * @property {{seat: number, number: number, backward: boolean, is_remainder: boolean} | null} asking
 * @property {{seat: number, face: number, rune: string} | null} throw The latest one.
 * @property {{number: number, reason: Reason, courses: Course[]} | null} no_move
 * @property {Course[]} courses What each ship of the asked seat could do, or why it cannot.
 * @property {Side[]} sides
 */

/**
 * @typedef {object} Side
 * @property {string} name
 * @property {number} waiting
 * @property {number} home
 * @property {{space: number, sound: number, damaged: number}[]} ships
 * @property {number[][]} blockades
 * @property {Reason | null} gate_is_shut
 */

/**
 * @typedef {object} Voyage A move that was made, or could be.
 * @property {number} start
 * @property {number} end
 * @property {number} rests Where the ship is afterwards, which the shoal makes differ from `end`.
 * @property {boolean} damaged Whether the ship sets out damaged.
 * @property {boolean} damages Whether it ends up so.
 * @property {boolean} swaps
 * @property {number} remainder
 */

/**
 * @typedef {{text: string, rule: string}} Reason
 * @typedef {Voyage & {key: string, refusal: null, sequel: string[]}} OpenCourse
 * @typedef {{key: string, start: number, end: number, damaged: boolean, refusal: Reason}} Barred
 * @typedef {OpenCourse | Barred} Course
 * @typedef {{space: number, kind: string, rule: string, brief: string, text: string}} Special
 * @typedef {{id: string, seat: number, space: number, damaged: boolean}} Ship
 */

/**
 * @typedef {object} Reference
 * @property {boolean} stand_in
 * @property {number} ships
 * @property {string[]} runes By their worth.
 * @property {{faces: number[], stand_in: boolean}} die
 * @property {boolean} spaces_stand_in
 * @property {Special[]} spaces
 */

/**
 * @typedef {object} Context
 * @property {View} view
 * @property {Reference} reference
 * @property {Ship[]} ships
 * @property {Course | undefined} shown The course that is chosen, or pointed at.
 * @property {(space: number) => import("/static/dom.js").Attributes} control Makes a button of it.
 */

export {};
