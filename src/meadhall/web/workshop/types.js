/** What the server tells the workshop. */

/**
 * @import {Game} from "../types.js"
 * @typedef {string | number} Cell
 * @typedef {Record<string, Cell[][]>} Sheets By title. Each one's first row is its headings.
 * @typedef {{number: number, saved: number, name: string, fingerprint: string}} Version
 * @typedef {{title: string, has_cards: boolean, columns: Column[]}} Layout
 * @typedef {{id: string, version: number, key: string | null}} Stored
 */

/**
 * @typedef {object} Column
 * @property {string} heading
 * @property {"text" | "long" | "number" | "flag" | "words"} form
 * @property {string} hint
 * @property {boolean} required
 * @property {string[]} choices
 */

/**
 * @typedef {object} Pack
 * @property {string} id
 * @property {number} version
 * @property {Version[]} versions
 * @property {boolean} can_edit
 * @property {string} game
 * @property {string} name
 * @property {Record<string, string>} artwork By card, its picture's digest.
 * @property {Layout[]} layout
 * @property {Sheets} sheets
 * @property {string} guide The game's own chapter, as HTML.
 * @property {Game["options"]} options
 * @property {{playmat: boolean} | null} printing
 */

/**
 * @typedef {object} Problem Rows count from 1, as in a spreadsheet.
 * @property {string | null} sheet
 * @property {number | null} row
 * @property {string | null} heading
 * @property {string} message
 */

/**
 * @typedef {object} Verdict
 * @property {Problem[]} problems
 * @property {string[] | null} changes
 * @property {string | null} card The id of the card in the row that was asked about.
 * @property {Parameters<typeof import("../card-face.js").cardFace>[0] | null} marks
 * @property {string | null} flaw Why that card cannot be printed.
 */

export {};
