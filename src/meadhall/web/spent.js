/**
 * The secrets in this browser's storage that no longer work.
 *
 * Storage has no transactions, and a tab hears late of what another has written. A tab that rewrote
 * an entry to take a secret out could bring back one that was removed, or wipe out a newer secret.
 * So a spent secret is marked under a key of its own, and its entry is left alone.
 */

const PREFIX = "meadhall.spent.";

/**
 * @param {string} entry The storage key of what holds the secret.
 * @param {string} secret
 */
export function markSpent(entry, secret) {
  localStorage.setItem(mark(entry, secret), entry);
}

/**
 * @param {string} entry
 * @param {string} secret One that the server has just accepted.
 */
export function markWorking(entry, secret) {
  localStorage.removeItem(mark(entry, secret));
}

/**
 * @param {string} entry
 * @param {string | null} secret
 */
export function unlessSpent(entry, secret) {
  return secret && localStorage.getItem(mark(entry, secret)) === null ? secret : null;
}

/**
 * Remove an entry, and every mark that has outlived its own.
 *
 * @param {string} entry
 */
export function removeEntry(entry) {
  localStorage.removeItem(entry);
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
    const marked = localStorage.getItem(key) ?? "";
    if (localStorage.getItem(marked) === null) localStorage.removeItem(key);
  }
}

/**
 * @param {string} entry
 * @param {string} secret
 */
function mark(entry, secret) {
  return `${PREFIX}${entry}.${secret}`;
}
