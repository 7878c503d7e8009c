/** The unsaved drafts in this browser's storage. Each tab has its own. */

import { randomText } from "./edit-keys.js";

/** @import {SavedDraft} from "./types.js" */

const PREFIX = "meadhall.draft.";

/**
 * Newest first.
 *
 * @param {string} id A pack's.
 * @returns {(SavedDraft & {slot: string})[]}
 */
export function savedDrafts(id) {
  return Object.keys(localStorage)
    .filter((slot) => slot.startsWith(`${PREFIX}${id}.`))
    .flatMap((slot) => {
      // A draft of the first release has only sheets and artwork, and its version ends its name.
      const usual = { version: Number(slot.split(".").pop()), isOpen: false, time: 0 };
      try {
        return { ...usual, ...JSON.parse(localStorage.getItem(slot) ?? ""), slot };
      } catch {
        return [];
      }
    })
    .sort((one, other) => other.time - one.time || other.version - one.version);
}

/**
 * Where this tab keeps its draft, and the one that it goes on with.
 *
 * @param {string} id
 * @param {number | null} version Null for the latest.
 */
export function claimDraft(id, version) {
  const own = sessionStorage.getItem(pointer(id, version));
  const drafts = savedDrafts(id);
  const left = drafts.find((draft) => !draft.isOpen && [null, draft.version].includes(version));
  const kept = (own ? drafts.find(({ slot }) => slot === own) : left) ?? null;
  // A duplicated tab has its original's pointer, and must not write over that tab's draft.
  const slot = kept && !kept.isOpen ? kept.slot : `${PREFIX}${id}.tab-${randomText(12)}`;
  pointAt(id, version, slot);
  return { slot, kept };
}

/**
 * Have this tab open that draft at that address.
 *
 * @param {string} id
 * @param {number | null} version
 * @param {string} slot
 */
export function pointAt(id, version, slot) {
  for (const name of Object.keys(sessionStorage))
    if (sessionStorage.getItem(name) === slot) sessionStorage.removeItem(name);
  sessionStorage.setItem(pointer(id, version), slot);
}

/**
 * Says whether it fitted. A very large pack does not.
 *
 * @param {string} slot
 * @param {SavedDraft} draft
 */
export function saveDraft(slot, draft) {
  try {
    localStorage.setItem(slot, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} slot */
export function deleteDraft(slot) {
  localStorage.removeItem(slot);
}

/**
 * @param {string} id
 * @param {number | null} version
 */
function pointer(id, version) {
  return `${PREFIX}${id}.${version ?? "latest"}`;
}
