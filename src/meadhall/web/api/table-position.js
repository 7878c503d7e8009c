/** Keeps, for this tab, the position that a table's replay has handed to the position editor. */

const PREFIX = "meadhall.position.";

/** @param {string} table */
export function tablePosition(table) {
  return sessionStorage.getItem(PREFIX + table);
}

/**
 * @param {string} table
 * @param {string} work As JSON: a replay's `text` and `note`, or the editor's tables.
 */
export function keepTablePosition(table, work) {
  sessionStorage.setItem(PREFIX + table, work);
}
