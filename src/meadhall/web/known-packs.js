/** The packs that this browser has opened, each with its edit key if it has one. */

/** @typedef {{id: string, game: string, name: string, key: string | null}} KnownPack */

const PREFIX = "meadhall.pack.";

/** @returns {KnownPack[]} */
export function knownPacks() {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => JSON.parse(localStorage.getItem(name) ?? ""))
    .sort((one, other) => one.name.localeCompare(other.name));
}

/** @param {string} id */
export function packKey(id) {
  return knownPacks().find((pack) => pack.id === id)?.key ?? null;
}

/** @param {KnownPack} pack */
export function rememberPack({ id, game, name, key }) {
  localStorage.setItem(PREFIX + id, JSON.stringify({ id, game, name, key }));
}

/** @param {string} id */
export function forgetPack(id) {
  localStorage.removeItem(PREFIX + id);
}
