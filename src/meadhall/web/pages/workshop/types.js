/** The types that the workshop's modules share. The server's are in api/generated.d.ts. */

/**
 * @import {Conflict, Pack} from "/static/api/generated.js"
 * @typedef {Pack["sheets"]} Sheets By title. Each one's first row is its headings.
 * @typedef {Sheets[string][number][number]} Cell
 * @typedef {Record<string, Conflict["choices"][number]>} Choices By the id of each conflict.
 */

/**
 * @typedef {{title: string, index: number, row: Cell[]}[]} Deletion A row and its child rows.
 * @typedef {object} SavedDraft A draft in the browser's storage.
 * @property {number} version
 * @property {Sheets} sheets
 * @property {Sheets | null} [base]
 * @property {Sheets | null} [sent]
 * @property {Deletion[]} [deletions]
 * @property {Record<string, string>} [artwork] Only in a draft of the first release.
 * @property {boolean} isOpen Whether its tab is still open, as far as is known.
 * @property {number} time
 */

export {};
