/** Tells the sync with the server that a table, a pack or saved work has changed in this browser. */

const REMOVED_PREFIX = "meadhall.removed.";

/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {() => void} listener */
export function onStorageChange(listener) {
  listeners.add(listener);
}

export function noteChange() {
  for (const listener of listeners) listener();
}

/**
 * Note that a table or a pack was removed on purpose. A missing entry alone may be lost storage.
 *
 * @param {string} id
 */
export function noteRemoval(id) {
  localStorage.setItem(REMOVED_PREFIX + id, "");
  noteChange();
}

/** The ids of the removals that the server has not been told of. */
export function pendingRemovals() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(REMOVED_PREFIX))
    .map((key) => key.slice(REMOVED_PREFIX.length));
}

/** @param {string} id */
export function clearRemoval(id) {
  localStorage.removeItem(REMOVED_PREFIX + id);
}
