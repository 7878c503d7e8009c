/** The packs that this browser has opened, each with its edit key if it has one. */

import { markRevoked, markValid, removeEntry, unlessRevoked } from "./revoked-secrets.js";
import { noteChange, noteRemoval } from "./storage-changes.js";

/** @typedef {{id: string, game: string, name: string, key: string | null}} KnownPack */

const PREFIX = "meadhall.pack.";
// A new name has its own entry, so that saving it cannot overwrite an edit key from another tab.
const NAME_PREFIX = "meadhall.pack-name.";

/**
 * List the known packs by name.
 *
 * @returns {KnownPack[]}
 */
export function knownPacks() {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX))
    .flatMap(storedPack)
    .map(({ id, game, name, key }) => ({
      id,
      game,
      name: localStorage.getItem(NAME_PREFIX + id) ?? name,
      key: unlessRevoked(PREFIX + id, key),
    }))
    .sort((one, other) => one.name.localeCompare(other.name));
}

/**
 * Read a pack's entry, as a list that is empty if the entry is damaged.
 *
 * @param {string} storageKey
 * @returns {KnownPack[]}
 */
function storedPack(storageKey) {
  try {
    const pack = JSON.parse(localStorage.getItem(storageKey) ?? "");
    return typeof pack.name === "string" ? [pack] : [];
  } catch {
    return [];
  }
}

/**
 * The edit key of a pack, or null if this browser has none.
 *
 * @param {string} id
 */
export function packKey(id) {
  return knownPacks().find((pack) => pack.id === id)?.key ?? null;
}

/**
 * The default name for somebody's copy of a game's pack.
 *
 * @param {string} title The game's.
 */
export function defaultPackName(title) {
  return `My ${title.replace(/^(The|An?) /, "")}`;
}

/**
 * Return this name, with a number after it if a known pack already has it.
 *
 * @param {string} wanted
 */
export function freePackName(wanted) {
  const taken = new Set(knownPacks().map(({ name }) => name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted.slice(0, 75)} ${number}`;
  return name;
}

/**
 * Add a pack to the list. A key that is null or already known leaves the stored key unchanged.
 *
 * @param {KnownPack} pack
 */
export function rememberPack({ id, game, name, key }) {
  const isListed = localStorage.getItem(PREFIX + id) !== null;
  if (isListed && [null, packKey(id)].includes(key)) return renamePack({ id, name });
  if (key) markValid(PREFIX + id, key);
  localStorage.setItem(PREFIX + id, JSON.stringify({ id, game, name, key }));
  localStorage.removeItem(NAME_PREFIX + id);
  noteChange();
}

/**
 * Save a pack's new name. A pack that has been removed from the list stays removed.
 *
 * @param {{id: string, name: string}} pack
 */
export function renamePack({ id, name }) {
  if (!knownPacks().some((pack) => pack.id === id && pack.name !== name)) return;
  localStorage.setItem(NAME_PREFIX + id, name);
  noteChange();
}

/**
 * Stop using an edit key that the server no longer accepts.
 *
 * @param {string} id
 * @param {string} key
 */
export function revokePackKey(id, key) {
  markRevoked(PREFIX + id, key);
}

/** @param {string} id */
export function forgetPack(id) {
  removeEntry(PREFIX + id);
  localStorage.removeItem(NAME_PREFIX + id);
  noteRemoval(id);
}
