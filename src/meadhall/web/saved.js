/** What this browser remembers: its seats at tables, and a few preferences. */

import { markSpent, markWorking, removeEntry, unlessSpent } from "./spent.js";

/** @import {CreatedTable, Excerpt} from "./api/generated.js" */

/**
 * @typedef {object} SavedTable
 * @property {string} id
 * @property {(string | null)[]} tokens By seat; null for a seat that is somebody else's.
 * @property {(string | null)[]} [invitations] By seat, until they are taken up.
 * @property {number} started
 */

// One key for each table, so that two tabs never overwrite each other's list.
const TABLE = "meadhall.table.";
const PREFERENCE = "meadhall.preference.";
const EXCERPT = "meadhall.excerpt";

/** @param {CreatedTable} table */
export function keepTable({ id, seats }) {
  const tokens = seats.map(({ token }) => token);
  const invitations = seats.map(({ invitation }) => invitation ?? null);
  saveTable({ id, tokens, invitations, started: Date.now() });
}

/** @param {SavedTable} table */
export function saveTable(table) {
  localStorage.setItem(TABLE + table.id, JSON.stringify(table));
}

/**
 * @param {SavedTable} table
 * @param {"tokens" | "invitations"} kind
 * @param {number} seat
 * @param {string} secret
 */
export function saveSecret(table, kind, seat, secret) {
  const secrets = [...(table[kind] ?? [])];
  secrets[seat] = secret;
  const saved = { ...table, [kind]: secrets };
  markWorking(TABLE + table.id, secret);
  saveTable(saved);
  return saved;
}

/**
 * Note that a token or an invitation no longer works. Returns the table without it.
 *
 * @param {SavedTable} table
 * @param {string} secret
 */
export function dropSecret(table, secret) {
  markSpent(TABLE + table.id, secret);
  return withoutSpent(table);
}

/**
 * @param {SavedTable} table
 * @returns {SavedTable}
 */
function withoutSpent(table) {
  /** @param {(string | null)[]} secrets */
  const working = (secrets) => secrets.map((secret) => unlessSpent(TABLE + table.id, secret));
  return { ...table, tokens: working(table.tokens), invitations: working(table.invitations ?? []) };
}

/**
 * @param {string} id
 * @returns {SavedTable | null}
 */
export function savedTable(id) {
  try {
    const saved = JSON.parse(localStorage.getItem(TABLE + id) ?? "null");
    return Array.isArray(saved?.tokens) ? withoutSpent(saved) : null;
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
  removeEntry(TABLE + id);
}

/** @param {Excerpt} excerpt It lasts as long as this tab. */
export function keepExcerpt(excerpt) {
  sessionStorage.setItem(EXCERPT, JSON.stringify(excerpt));
}

/** @returns {Excerpt | null} */
export function keptExcerpt() {
  return JSON.parse(sessionStorage.getItem(EXCERPT) ?? "null");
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
