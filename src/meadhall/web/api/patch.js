/** Applies the patches that the server pushes. docs/library.md gives their format. */

/** @import {Patch, WholeTable} from "./generated.js" */

/**
 * The table that follows from a patch. The given one is unchanged, and shares its other parts.
 *
 * @param {WholeTable} table
 * @param {Patch} patch
 * @returns {WholeTable}
 */
export function patchedTable(table, { version, changes, events, dropped = 0, said = [] }) {
  return {
    ...patched(table, changes),
    version,
    log: [...table.log.slice(0, table.log.length - dropped), ...events],
    chat: [...table.chat, ...said],
  };
}

/**
 * @param {any} value
 * @param {any} change
 * @returns {any}
 */
export function patched(value, change) {
  if (change === null || typeof change !== "object") return change;
  if (Array.isArray(change)) return change.length === 1 ? change[0] : chained(change);
  // A Map, since a designer may name something "__proto__".
  const members = new Map(Object.entries(value ?? {}));
  for (const [name, part] of Object.entries(change)) {
    if (Array.isArray(part) && part.length === 0) members.delete(name);
    else members.set(name, patched(members.get(name), part));
  }
  return Array.isArray(value) ? [...members.values()] : Object.fromEntries(members);
}

/** @param {any[]} changes A list's first item, and then each item's change from the one before. */
function chained([first, ...changes]) {
  const items = [first];
  // Items share no parts, since a board that edits a clone of its view would change them together.
  for (const change of changes) items.push(patched(structuredClone(items.at(-1)), change));
  return items;
}
