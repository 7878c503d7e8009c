/** The player key that this browser holds, and the link that carries it to another device. */

import { fetchText } from "./client.js";

const STORAGE_KEY = "meadhall.player-key";

/** The key, or null before the first sync and after the browser has lost its storage. */
export function playerKey() {
  return keyIn(localStorage.getItem(STORAGE_KEY) ?? "");
}

/** @param {string} key */
export function savePlayerKey(key) {
  localStorage.setItem(STORAGE_KEY, key);
}

/**
 * Make a request as this browser's player, and return any JSON in its response.
 *
 * @param {string} path
 * @param {object} [body]
 */
export async function fetchAsPlayer(path, body) {
  return JSON.parse((await fetchText(path, playerKey(), body)) || "null");
}

/**
 * The link that opens this browser's key. The key is in the fragment, which is never sent.
 *
 * @param {string} [table] The id of a table to go on to.
 */
export function keyLink(table) {
  return `${location.origin}/player#key=${playerKey()}${table ? `&table=${table}` : ""}`;
}

/**
 * Find a key in a link, in a saved file's text or by itself. Returns null if there is none.
 *
 * @param {string} text
 */
export function keyIn(text) {
  // A file that an editor has saved again as UTF-16 is read with a null after each letter.
  const plain = text.replaceAll("\0", "").trim();
  return plain.match(/(?:^|#key=)([\w-]{43})(?![\w-])/)?.[1] ?? null;
}

/** Remove the key from this browser, with everything else that the site has stored in it. */
export async function forgetEverything() {
  await fetchText("/api/player/forget", null, {});
  localStorage.clear();
  sessionStorage.clear();
}
