/** Bits of English that the page and the boards share. */

const AND = new Intl.ListFormat("en-GB");

/** @param {string[]} parts */
export function listed(parts) {
  return AND.format(parts);
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {number} count
 * @param {string} one
 */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {number} number */
export function signed(number) {
  return number < 0 ? `−${-number}` : `+${number}`;
}

/** @param {number} chance */
export function percent(chance) {
  return `${Math.round(100 * chance)}%`;
}
