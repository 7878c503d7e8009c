/** Small settings that this browser remembers, such as the pace and the last name given. */

const PREFERENCE = "meadhall.preference.";

/** @param {string} name */
export function preference(name) {
  return localStorage.getItem(PREFERENCE + name);
}

/**
 * @param {string} name
 * @param {string} value
 */
export function setPreference(name, value) {
  localStorage.setItem(PREFERENCE + name, value);
}
