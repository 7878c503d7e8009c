/** What this browser remembers: its seats at tables, and a few preferences. */

import { createTable } from "./api.js";

/**
 * @typedef {object} SavedTable
 * @property {string} id
 * @property {(string | null)[]} tokens By seat; null for a seat that is somebody else's.
 * @property {number} started
 */

// One key for each table, so that two tabs never overwrite each other's list.
const TABLE = "meadhall.table.";
const PREFERENCE = "meadhall.preference.";

/**
 * Open a new table, keep its tokens and go to it.
 *
 * @param {Parameters<typeof createTable>[0]} setup
 */
export async function startTable(setup) {
  const { id, seats } = await createTable(setup);
  const saved = { id, tokens: seats.map((seat) => seat.token), started: Date.now() };
  localStorage.setItem(TABLE + id, JSON.stringify(saved));
  location.assign(`/tables/${id}`);
}

/**
 * @param {string} id
 * @returns {SavedTable | null}
 */
export function savedTable(id) {
  try {
    const saved = JSON.parse(localStorage.getItem(TABLE + id) ?? "null");
    return Array.isArray(saved?.tokens) ? saved : null;
  } catch {
    return null;
  }
}

/** Newest first. */
export function savedTables() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(TABLE))
    .flatMap((key) => savedTable(key.slice(TABLE.length)) ?? [])
    .sort((a, b) => b.started - a.started);
}

/** @param {string} id */
export function forgetTable(id) {
  localStorage.removeItem(TABLE + id);
}

/** @param {string} name */
export function preference(name) {
  return localStorage.getItem(PREFERENCE + name);
}

/**
 * @param {string} name
 * @param {string} value
 */
export function setPreference(name, value) {
  localStorage.setItem(PREFERENCE + name, value);
}
