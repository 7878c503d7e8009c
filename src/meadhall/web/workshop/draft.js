/** A pack as it is being edited. It outlives a reload, until it is saved or given up. */

/** @import {Pack, Sheets} from "./types.js" */

export class Draft {
  #pack;
  #name;
  /** @type {Sheets} */
  sheets;
  /** @type {Record<string, string>} */
  artwork;

  /** @param {Pack} pack */
  constructor(pack) {
    this.#pack = pack;
    this.#name = `meadhall.draft.${pack.id}.${pack.version}`;
    const kept = JSON.parse(localStorage.getItem(this.#name) ?? text(pack));
    this.sheets = kept.sheets;
    this.artwork = kept.artwork;
  }

  get isChanged() {
    return text(this) !== text(this.#pack);
  }

  /** Says whether a reload would now lose nothing. A very large pack does not fit. */
  keep() {
    try {
      if (this.isChanged) localStorage.setItem(this.#name, text(this));
      else this.drop();
      return true;
    } catch {
      return false;
    }
  }

  drop() {
    localStorage.removeItem(this.#name);
  }

  /**
   * Adds a row after the one at `index`, and like it. Its id will be made from its name.
   *
   * @param {string} title
   * @param {number} index Row 0 is the headings.
   */
  addRow(title, index) {
    const rows = this.sheets[title];
    const model = index > 0 ? rows[index] : [];
    const isNamed = rows[0].includes("Id");
    const row = rows[0].map((heading, column) => {
      if (["Id", "Stand-in", "Note", "Card"].includes(String(heading))) return "";
      if (heading !== "Name") return model[column] ?? "";
      return isNamed ? freeName(this.sheets) : "";
    });
    rows.splice(index + 1, 0, row);
  }
}

/** @param {Sheets} sheets */
function freeName(sheets) {
  const taken = new Set(Object.values(sheets).flatMap((rows) => rows.map((row) => row[0])));
  let number = 1;
  while (taken.has(`New ${number}`)) number++;
  return `New ${number}`;
}

/** @param {{sheets: Sheets, artwork: Record<string, string>}} pack */
function text({ sheets, artwork }) {
  return JSON.stringify({ sheets, artwork }, (_, value) =>
    typeof value === "number" ? String(value) : value,
  );
}
