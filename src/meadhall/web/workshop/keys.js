/** A pack's edit key: finding the one that works, and replacing it. */

import { json } from "../api.js";
import { dropPackKey, packKey, rememberPack, renamePack } from "../known-packs.js";

/** @import {Pack} from "../api/generated.js" */

// A new key is noted before it is sent, or a lost reply would lock its owner out.
const NEXT = "meadhall.next-key.";
const WRONG = "The edit link that you followed is wrong, or has been replaced.";

/** @param {number} bytes */
export function randomText(bytes) {
  const digits = (/** @type {number} */ byte) => byte.toString(16).padStart(2, "0");
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), digits).join("");
}

/**
 * Fetch a pack and remember it, with whichever key opens it. The warning is for one that does not.
 *
 * @param {string} name
 * @param {string | null} given The key in the link that was followed.
 * @returns {Promise<{pack: Pack, warning: string | null}>}
 */
export async function openPack(name, given) {
  const [id] = name.split(".");
  const known = packKey(id);
  const keys = new Set([given, known, localStorage.getItem(NEXT + id)]);
  for (const key of [...keys].filter((each) => /^[\w-]+$/.test(each ?? ""))) {
    const pack = await json(`/api/packs/${name}`, key);
    if (!pack.can_edit) continue;
    // Another tab may have replaced the known key meanwhile, so it is not written again.
    if (key === known) renamePack(pack);
    else rememberPack({ ...pack, key });
    const isWrong = given !== null && given !== key;
    return { pack, warning: isWrong ? `${WRONG} This browser has the right one.` : null };
  }
  const pack = await json(`/api/packs/${name}`);
  if (known) dropPackKey(id, known);
  rememberPack({ ...pack, key: null });
  const cause = given !== null ? WRONG : known && "This pack's edit link has been replaced.";
  return { pack, warning: cause && `${cause} You can read the pack, and save a copy.` };
}

/** @param {Pack} pack */
export async function replaceKey(pack) {
  const earlier = localStorage.getItem(NEXT + pack.id);
  // If an earlier try got through unanswered, this finds that its key works.
  if (earlier) await openPack(pack.id, null);
  const key = earlier && earlier !== packKey(pack.id) ? earlier : randomText(32);
  localStorage.setItem(NEXT + pack.id, key);
  await json(`/api/packs/${pack.id}/key`, packKey(pack.id), { key });
  rememberPack({ ...pack, key });
  localStorage.removeItem(NEXT + pack.id);
}
