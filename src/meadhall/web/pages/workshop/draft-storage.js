/** Stores unsaved drafts in localStorage. Each tab has its own key, which is called its slot. */

import { randomHex } from "./edit-keys.js";

/** @import {SavedDraft} from "./types.js" */

const PREFIX = "meadhall.draft.";

/**
 * List a pack's drafts, newest first.
 *
 * @param {string} id A pack's.
 * @returns {(SavedDraft & {slot: string})[]}
 */
export function savedDrafts(id) {
  return Object.keys(localStorage)
    .filter((slot) => slot.startsWith(`${PREFIX}${id}.`))
    .flatMap((slot) => {
      // A draft of the first release has only sheets and artwork, and its version ends its name.
      const defaults = { version: Number(slot.split(".").pop()), isOpen: false, time: 0 };
      try {
        return { ...defaults, ...JSON.parse(localStorage.getItem(slot) ?? ""), slot };
      } catch {
        return [];
      }
    })
    .sort((one, other) => other.time - one.time || other.version - one.version);
}

/**
 * Choose this tab's slot, and the draft to resume: its own, or else one that a closed tab left.
 *
 * @param {string} id
 * @param {number | null} version Null for the latest.
 */
export function claimDraft(id, version) {
  const own = sessionStorage.getItem(pointerKey(id, version));
  const drafts = savedDrafts(id);
  const abandoned = drafts.find(
    (draft) => !draft.isOpen && [null, draft.version].includes(version),
  );
  const saved = (own ? drafts.find(({ slot }) => slot === own) : abandoned) ?? null;
  // A duplicated tab has its original's pointer, and must not write over that tab's draft.
  const slot = saved && !saved.isOpen ? saved.slot : `${PREFIX}${id}.tab-${randomHex(12)}`;
  setTabDraft(id, version, slot);
  return { slot, saved };
}

/**
 * Record which slot this tab resumes when it opens this version.
 *
 * @param {string} id
 * @param {number | null} version
 * @param {string} slot
 */
export function setTabDraft(id, version, slot) {
  for (const name of Object.keys(sessionStorage))
    if (sessionStorage.getItem(name) === slot) sessionStorage.removeItem(name);
  sessionStorage.setItem(pointerKey(id, version), slot);
}

/**
 * Store a draft. Returns false if there is no room, as with a very large pack.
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
 * The sessionStorage key that holds this tab's slot for a version.
 *
 * @param {string} id
 * @param {number | null} version
 */
function pointerKey(id, version) {
  return `${PREFIX}${id}.${version ?? "latest"}`;
}
