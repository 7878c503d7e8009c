/** What the server tells the workshop. */

/**
 * @import {Game} from "../types.js"
 * @typedef {string | number} Cell
 * @typedef {Record<string, Cell[][]>} Sheets By title. Each one's first row is its headings.
 * @typedef {{number: number, saved: number, name: string, fingerprint: string}} Version
 * @typedef {{title: string, file: string | null, has_cards: boolean, columns: Column[]}} Layout
 * @typedef {{id: string, version: number, key: string | null}} Stored
 */

/**
 * @typedef {object} Column
 * @property {string} heading
 * @property {"text" | "long" | "number" | "flag" | "words"} form
 * @property {string} hint
 * @property {boolean} required
 * @property {string[]} choices
 * @property {string | null} refers_to The file of the row that it names.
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
 * @property {number} latest The pack's latest version.
 */

/**
 * @typedef {Record<string, Cell> | null} Cells By heading. Null is a row that is not there.
 * @typedef {"mine" | "theirs" | "both"} Choice
 * @typedef {Record<string, Choice>} Choices By the id of each conflict.
 * @typedef {{id: string, sheet: string, name: string, base: Cells, mine: Cells, theirs: Cells,
 *   choices: Choice[]}} Conflict
 */

/**
 * @typedef {object} Merged
 * @property {number | null} version The one that it was merged with, unless that was a draft.
 * @property {Sheets} sheets
 * @property {Conflict[]} conflicts
 * @property {boolean} is_changed From that version.
 * @property {Record<string, (number | null)[]>} places Where each row that was sent has gone.
 */

/**
 * @typedef {object} Reading What the server makes of some files.
 * @property {string | null} name
 * @property {string | null} refusal
 * @property {string[]} notes
 * @property {Record<string, string> | null} encodings To choose from, if one had to be guessed.
 * @property {number | null} [origin] The version that they say they were downloaded from.
 * @property {number | null} [uploaded_as] The version that they were last uploaded as.
 * @property {number} [base] The version that they most likely began from.
 * @property {number} [latest]
 */

/**
 * @typedef {{title: string, index: number, row: Cell[]}[]} Deletion The row, then its lines.
 * @typedef {object} KeptDraft A draft in the browser's storage.
 * @property {number} version
 * @property {Sheets} sheets
 * @property {Sheets | null} [base]
 * @property {Sheets | null} [sent]
 * @property {Deletion[]} [deletions]
 * @property {Record<string, string>} [artwork] Only in a draft of the first release.
 * @property {boolean} isOpen Whether its tab is, as far as is known.
 * @property {number} time
 */

export {};
