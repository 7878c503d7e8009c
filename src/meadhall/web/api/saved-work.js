/**
 * Stores the work in each tool, such as the deck in the deck builder. Where two devices or tabs
 * have changed it apart, both versions are kept, and the first is the one in use.
 */

import { preference, setPreference } from "/static/lib/preferences.js";
import { noteChange } from "./storage-changes.js";

const MAX_VERSIONS = 10;
const OTHERS_PREFIX = "meadhall.other-work.";
/** The name of a game, a tool and any pack. */
const WORK_KEY = /^meadhall\.preference\.([\w-]+\.(?:calculator|deck-builder|position)\.\w*)$/;

/** The names of the work that is saved here. */
export function workNames() {
  return Object.keys(localStorage).flatMap((key) => key.match(WORK_KEY)?.[1] ?? []);
}

/**
 * @param {string} name
 * @returns {string[]}
 */
export function workVersions(name) {
  const first = preference(name);
  if (first === null) return [];
  try {
    return [first, ...JSON.parse(localStorage.getItem(OTHERS_PREFIX + name) ?? "[]")];
  } catch {
    return [first];
  }
}

/**
 * @param {string} name
 * @param {string[]} versions At least one.
 */
export function saveWorkVersions(name, versions) {
  const [first, ...others] = [...new Set(versions)].slice(0, MAX_VERSIONS);
  if (others.length > 0) localStorage.setItem(OTHERS_PREFIX + name, JSON.stringify(others));
  else localStorage.removeItem(OTHERS_PREFIX + name);
  setPreference(name, first);
  noteChange();
}

/**
 * Save an edit in place of the version that it was made from, and keep every other.
 *
 * @param {string} name
 * @param {string | null} base
 * @param {string} edited
 */
export function saveEditedWork(name, base, edited) {
  saveWorkVersions(name, [edited, ...workVersions(name).filter((text) => text !== base)]);
}

/** @param {string} name */
export function forgetWork(name) {
  localStorage.removeItem(`meadhall.preference.${name}`);
  localStorage.removeItem(OTHERS_PREFIX + name);
}
