/** A pack as it is being edited, and the version that the edit began from. */

/**
 * @import {SheetLayout, Merged, Pack} from "/static/api/generated.js"
 * @import {Cell, Deletion, SavedDraft, Sheets} from "./types.js"
 */

/** A card's picture is one more of its cells, so it goes wherever the card does. */
export const ARTWORK = "Artwork";

const NOT_COPIED = ["Id", "Stand-in", "Note", "Card", ARTWORK];
const MAX_UNDO_STEPS = 50;

export class Draft {
  /** @type {Sheets} */
  sheets;
  /**
   * The sheets that were last saved, until the version that they became is fetched.
   *
   * @type {Sheets | null}
   */
  base = null;
  /**
   * The sheets of a save that has had no response.
   *
   * @type {Sheets | null}
   */
  sent = null;
  /**
   * The undo stack of deleted rows.
   *
   * @type {Deletion[]}
   */
  deletions = [];

  /**
   * @param {Pack} pack The version that it began from.
   * @param {Partial<SavedDraft>} [saved]
   */
  constructor(pack, saved = {}) {
    this.pack = pack;
    this.sheets = saved.sheets ?? editableSheets(pack);
    this.base = saved.base ?? null;
    this.sent = saved.sent ?? null;
    this.deletions = saved.deletions ?? [];
  }

  get isChanged() {
    return (
      !!this.sent || serialize(this.sheets) !== serialize(this.base ?? editableSheets(this.pack))
    );
  }

  /** The pack's own name, as a row of two cells. */
  get nameRow() {
    return this.sheets.Pack?.find(([setting]) => setting === "Name");
  }

  /**
   * Adopt the result of a merge. A surviving row stays the same array, since the form holds on to
   * it.
   *
   * @param {Pack} pack
   * @param {Sheets} sheets
   * @param {Merged["places"]} places
   */
  rebase(pack, sheets, places) {
    for (const [title, rows] of Object.entries(sheets)) {
      const before = [...this.sheets[title][0]];
      places[title].forEach((place, index) => {
        const row = this.sheets[title][index];
        if (place === null) return;
        row.splice(0, row.length, ...rows[place]);
        rows[place] = row;
      });
      this.#realignDeleted(title, before, rows[0]);
    }
    this.pack = pack;
    this.sheets = sheets;
    const isRestored = (/** @type {Deletion[0]} */ { title, row }) =>
      sheets[title].some((other) => other[0] === row[0] && other[1] === row[1]);
    this.deletions = this.deletions.filter(([first]) => !isRestored(first));
  }

  /**
   * Insert a copy of the row at `index` after it, with copies of its child rows. The new row's id
   * will be made from its name.
   *
   * @param {SheetLayout} sheet
   * @param {number} index Row 0 is the headings.
   */
  addRow(sheet, index) {
    const rows = this.sheets[sheet.title];
    const template = index > 0 ? rows[index] : [];
    const isNamed = rows[0].includes("Id");
    const row = rows[0].map((heading, column) => {
      if (NOT_COPIED.includes(String(heading))) return "";
      if (heading !== "Name") return template[column] ?? "";
      return isNamed ? freeName(this.sheets) : "";
    });
    for (const line of index > 0 ? this.#childRows(sheet, template) : [])
      this.sheets[line.title].push([row[0], ...line.row.slice(1)]);
    rows.splice(index + 1, 0, row);
  }

  /**
   * Give a sheet of cards a column of the designer's own.
   *
   * @param {SheetLayout} sheet
   * @param {string} heading
   */
  addColumn({ title }, heading) {
    const rows = this.sheets[title];
    const before = [...rows[0]];
    for (const row of rows) row.splice(before.indexOf(ARTWORK), 0, row === rows[0] ? heading : "");
    this.#realignDeleted(title, before, rows[0]);
  }

  /**
   * Move the cells of a sheet's deleted rows under its new headings.
   *
   * @param {string} title
   * @param {Cell[]} before
   * @param {Cell[]} after
   */
  #realignDeleted(title, before, after) {
    for (const { row } of this.deletions.flat().filter((each) => each.title === title))
      row.splice(0, row.length, ...after.map((heading) => row[before.indexOf(heading)] ?? ""));
  }

  /**
   * Delete a row and its child rows.
   *
   * @param {SheetLayout} sheet
   * @param {Cell[]} row
   */
  deleteRow(sheet, row) {
    const lines = this.#childRows(sheet, row);
    const deletion = [{ title: sheet.title, row }, ...lines].map(({ title, row }) => {
      const index = this.sheets[title].indexOf(row);
      this.sheets[title].splice(index, 1);
      return { title, index, row };
    });
    this.deletions = [...this.deletions, deletion].slice(-MAX_UNDO_STEPS);
  }

  /**
   * The rows of other sheets that belong to this one, such as a deck's lines.
   *
   * @param {SheetLayout} sheet
   * @param {Cell[]} row
   */
  #childRows(sheet, row) {
    return this.references(sheet, row).filter(({ column }) => column === 0);
  }

  /** Restore the last deletion, and return where its row now is. */
  undoDelete() {
    const deletion = this.deletions.pop() ?? [];
    for (const { title, index, row } of deletion.toReversed())
      this.sheets[title].splice(index, 0, row);
    return deletion[0];
  }

  /**
   * The cells that name this row and no other, such as a card's in the deck lists.
   *
   * @param {SheetLayout} sheet
   * @param {Cell[]} row
   * @param {string | null} [madeId] The id that its name makes.
   */
  references(sheet, row, madeId = null) {
    if (!this.sheets[sheet.title][0].includes("Id")) return [];
    const names = new Set([row[0], row[1], madeId ?? ""].map(normalize));
    names.delete("");
    const { layout } = this.pack;
    for (const { title } of layout.filter(({ file }) => file === sheet.file))
      for (const other of this.sheets[title].slice(1))
        if (other !== row) for (const name of other.slice(0, 2)) names.delete(normalize(name));
    return layout.flatMap(({ title, columns }) =>
      columns.flatMap(({ refers_to }, column) =>
        (refers_to === sheet.file ? this.sheets[title].slice(1) : [])
          .filter((other) => names.has(normalize(other[column])))
          .map((other) => ({ title, row: other, column })),
      ),
    );
  }
}

/**
 * Copy a version's sheets, and add an Artwork column to those of cards.
 *
 * @param {Pack} pack
 * @returns {Sheets}
 */
export function editableSheets({ layout, sheets, artwork }) {
  const pictures = new Map(Object.entries(artwork));
  const entries = layout.map(({ title, file }) => {
    const id = sheets[title][0].indexOf("Id");
    const rows = sheets[title].map((row, index) => {
      if (file !== "cards") return [...row];
      return [...row, index === 0 ? ARTWORK : (pictures.get(String(row[id])) ?? "")];
    });
    return [title, rows];
  });
  return Object.fromEntries(entries);
}

/**
 * Turn sheets into text that can be compared. A number equals the same number typed as text.
 *
 * @param {Sheets} sheets
 */
export function serialize(sheets) {
  return JSON.stringify(sheets, (_, value) => (typeof value === "number" ? String(value) : value));
}

/** @param {Cell} cell */
function normalize(cell) {
  return String(cell).trim().toLowerCase();
}

/**
 * A name for a new row that no row has yet. It is one word, so that lines can say it.
 *
 * @param {Sheets} sheets
 */
function freeName(sheets) {
  const taken = new Set(Object.values(sheets).flatMap((rows) => rows.map((row) => row[0])));
  let number = 1;
  while (taken.has(`Untitled${number}`)) number++;
  return `Untitled${number}`;
}
