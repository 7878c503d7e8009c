/**
 * Marks the tokens, invitations and edit keys in localStorage that no longer work.
 *
 * Storage has no transactions, and a tab sees another's writes late. Rewriting an entry to remove a
 * secret could therefore restore a deleted entry, or erase a newer secret. So each revoked secret
 * gets a marker (a tombstone) under a key of its own, and its entry is left alone.
 */

const PREFIX = "meadhall.spent.";

/**
 * @param {string} entry The storage key of what holds the secret.
 * @param {string} secret
 */
export function markRevoked(entry, secret) {
  localStorage.setItem(markerKey(entry, secret), entry);
}

/**
 * Remove a secret's marker, if it has one.
 *
 * @param {string} entry
 * @param {string} secret One that the server has just accepted.
 */
export function markValid(entry, secret) {
  localStorage.removeItem(markerKey(entry, secret));
}

/**
 * Return the secret, or null if it has been revoked.
 *
 * @param {string} entry
 * @param {string | null} secret
 */
export function unlessRevoked(entry, secret) {
  return secret && localStorage.getItem(markerKey(entry, secret)) === null ? secret : null;
}

/**
 * Remove an entry, and every marker whose entry no longer exists.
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
function markerKey(entry, secret) {
  return `${PREFIX}${entry}.${secret}`;
}
