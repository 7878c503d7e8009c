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

/**
 * This name, with a number after it if a known pack has it.
 *
 * @param {string} wanted
 */
export function freePackName(wanted) {
  const taken = new Set(knownPacks().map(({ name }) => name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted.slice(0, 75)} ${number}`;
  return name;
}

/** @param {KnownPack} pack */
export function rememberPack({ id, game, name, key }) {
  localStorage.setItem(PREFIX + id, JSON.stringify({ id, game, name, key }));
}

/** @param {string} id */
export function forgetPack(id) {
  localStorage.removeItem(PREFIX + id);
}
