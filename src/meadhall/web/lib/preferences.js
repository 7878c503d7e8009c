/** Small settings that this browser remembers, such as the pace and the last name given. */

const PREFIX = "meadhall.preference.";

/** @param {string} name */
export function preference(name) {
  return localStorage.getItem(PREFIX + name);
}

/**
 * @param {string} name
 * @param {string} value
 */
export function setPreference(name, value) {
  localStorage.setItem(PREFIX + name, value);
}
