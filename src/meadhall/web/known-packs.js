/** The packs that this browser has opened, each with its edit key if it has one. */

import { markSpent, markWorking, removeEntry, unlessSpent } from "./spent.js";

/** @typedef {{id: string, game: string, name: string, key: string | null}} KnownPack */

const PREFIX = "meadhall.pack.";
// A later name is kept apart, since noting it must not write over a key that another tab has set.
const NAME = "meadhall.pack-name.";

/** @returns {KnownPack[]} */
export function knownPacks() {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX))
    .flatMap((name) => JSON.parse(localStorage.getItem(name) ?? "[]"))
    .map(({ id, game, name, key }) => ({
      id,
      game,
      name: localStorage.getItem(NAME + id) ?? name,
      key: unlessSpent(PREFIX + id, key),
    }))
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

/**
 * List a pack. A key that is null, or known already, leaves the stored one as it is.
 *
 * @param {KnownPack} pack
 */
export function rememberPack({ id, game, name, key }) {
  const isListed = localStorage.getItem(PREFIX + id) !== null;
  if (isListed && [null, packKey(id)].includes(key)) return renamePack({ id, name });
  if (key) markWorking(PREFIX + id, key);
  localStorage.setItem(PREFIX + id, JSON.stringify({ id, game, name, key }));
  localStorage.removeItem(NAME + id);
}

/**
 * Note a pack's present name. One that has been removed from the list stays removed.
 *
 * @param {{id: string, name: string}} pack
 */
export function renamePack({ id, name }) {
  if (knownPacks().some((pack) => pack.id === id && pack.name !== name))
    localStorage.setItem(NAME + id, name);
}

/**
 * @param {string} id
 * @param {string} key One that no longer edits the pack.
 */
export function dropPackKey(id, key) {
  markSpent(PREFIX + id, key);
}

/** @param {string} id */
export function forgetPack(id) {
  removeEntry(PREFIX + id);
  localStorage.removeItem(NAME + id);
}
