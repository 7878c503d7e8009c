/** A pack's edit key: finding the one that works, and replacing it. */

import { fetchJson } from "/static/api/client.js";
import { packKey, rememberPack, renamePack, revokePackKey } from "/static/api/known-packs.js";

/** @import {Pack} from "/static/api/generated.js" */

// A new key is stored before it is sent, so that a lost response cannot lock its owner out.
const NEXT_KEY_PREFIX = "meadhall.next-key.";
const WRONG_LINK = "The edit link that you followed is wrong, or has been replaced.";

/** @param {number} bytes */
export function randomHex(bytes) {
  const digits = (/** @type {number} */ byte) => byte.toString(16).padStart(2, "0");
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), digits).join("");
}

/**
 * Fetch a pack with whichever key works, and remember it. Also returns a warning if a key failed.
 *
 * @param {string} name
 * @param {string | null} given The key in the link that was followed.
 * @returns {Promise<{pack: Pack, warning: string | null}>}
 */
export async function openPack(name, given) {
  const [id] = name.split(".");
  const known = packKey(id);
  const keys = new Set([given, known, localStorage.getItem(NEXT_KEY_PREFIX + id)]);
  for (const key of [...keys].filter((each) => /^[\w-]+$/.test(each ?? ""))) {
    const pack = await fetchJson(`/api/packs/${name}`, key);
    if (!pack.can_edit) continue;
    // Another tab may have replaced the known key meanwhile, so it is not written again.
    if (key === known) renamePack(pack);
    else rememberPack({ ...pack, key });
    const isWrong = given !== null && given !== key;
    return { pack, warning: isWrong ? `${WRONG_LINK} This browser has the right one.` : null };
  }
  const pack = await fetchJson(`/api/packs/${name}`);
  if (known) revokePackKey(id, known);
  rememberPack({ ...pack, key: null });
  const cause = given !== null ? WRONG_LINK : known && "This pack's edit link has been replaced.";
  return { pack, warning: cause && `${cause} You can read the pack, and save a copy.` };
}

/**
 * Give a pack a new random edit key, and revoke the old one.
 *
 * @param {Pack} pack
 */
export async function replaceKey(pack) {
  const earlier = localStorage.getItem(NEXT_KEY_PREFIX + pack.id);
  // If an earlier attempt worked but its response was lost, this adopts that attempt's key.
  if (earlier) await openPack(pack.id, null);
  const key = earlier && earlier !== packKey(pack.id) ? earlier : randomHex(32);
  localStorage.setItem(NEXT_KEY_PREFIX + pack.id, key);
  await fetchJson(`/api/packs/${pack.id}/key`, packKey(pack.id), { key });
  rememberPack({ ...pack, key });
  localStorage.removeItem(NEXT_KEY_PREFIX + pack.id);
}
