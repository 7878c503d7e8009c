/** Formats lists, counts and numbers in English. */

const AND = new Intl.ListFormat("en-GB");

/**
 * Join words as in "a, b and c".
 *
 * @param {string[]} parts
 */
export function listed(parts) {
  return AND.format(parts);
}

/**
 * Capitalize the first letter.
 *
 * @param {string} text
 */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A count with its noun, as in "1 axe" or "2 axes".
 *
 * @param {number} count
 * @param {string} one
 */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/**
 * A number with its sign, as in "+2".
 *
 * @param {number} number
 */
export function signed(number) {
  return number < 0 ? `−${-number}` : `+${number}`;
}

/**
 * A probability as a whole percentage.
 *
 * @param {number} chance
 */
export function percent(chance) {
  return `${Math.round(100 * chance)}%`;
}
