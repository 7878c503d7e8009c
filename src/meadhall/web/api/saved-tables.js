/** Stores this browser's tables, with their tokens and invitations, in localStorage. */

import { markRevoked, markValid, removeEntry, unlessRevoked } from "./revoked-secrets.js";
import { noteChange, noteRemoval } from "./storage-changes.js";

/** @import {CreatedTable, OpenedExcerpt} from "./generated.js" */

/**
 * @typedef {object} SavedTable
 * @property {string} id
 * @property {(string | null)[]} tokens By seat; null for a seat that is somebody else's.
 * @property {(string | null)[]} [invitations] By seat, until they are used.
 * @property {number} started
 */

// One key for each table, so that two tabs never overwrite each other's list.
const TABLE_PREFIX = "meadhall.table.";
const EXCERPT_KEY = "meadhall.excerpt";

/**
 * Save the tokens and invitations of a table that has just been created.
 *
 * @param {CreatedTable} table
 */
export function saveNewTable({ id, seats }) {
  const tokens = seats.map(({ token }) => token);
  const invitations = seats.map(({ invitation }) => invitation ?? null);
  saveTable({ id, tokens, invitations, started: Date.now() });
}

/** @param {SavedTable} table */
export function saveTable(table) {
  localStorage.setItem(TABLE_PREFIX + table.id, JSON.stringify(table));
  noteChange();
}

/**
 * Save a seat's token or invitation, and return the table with it.
 *
 * @param {SavedTable} table
 * @param {"tokens" | "invitations"} kind
 * @param {number} seat
 * @param {string} secret
 */
export function saveSecret(table, kind, seat, secret) {
  const secrets = [...(table[kind] ?? [])];
  secrets[seat] = secret;
  const saved = { ...table, [kind]: secrets };
  markValid(TABLE_PREFIX + table.id, secret);
  saveTable(saved);
  return saved;
}

/**
 * Mark a token or an invitation as no longer working, and return the table without it.
 *
 * @param {SavedTable} table
 * @param {string} secret
 */
export function revokeSecret(table, secret) {
  markRevoked(TABLE_PREFIX + table.id, secret);
  return withoutRevoked(table);
}

/**
 * @param {SavedTable} table
 * @returns {SavedTable}
 */
function withoutRevoked(table) {
  /** @param {(string | null)[]} secrets */
  const valid = (secrets) =>
    secrets.map((secret) => unlessRevoked(TABLE_PREFIX + table.id, secret));
  return { ...table, tokens: valid(table.tokens), invitations: valid(table.invitations ?? []) };
}

/**
 * Load a table's entry. Returns null if it is missing or damaged.
 *
 * @param {string} id
 * @returns {SavedTable | null}
 */
export function savedTable(id) {
  try {
    const saved = JSON.parse(localStorage.getItem(TABLE_PREFIX + id) ?? "null");
    return Array.isArray(saved?.tokens) ? withoutRevoked(saved) : null;
  } catch {
    return null;
  }
}

/** List the saved tables, newest first. */
export function savedTables() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(TABLE_PREFIX))
    .flatMap((key) => savedTable(key.slice(TABLE_PREFIX.length)) ?? [])
    .sort((a, b) => b.started - a.started);
}

/** @param {string} id */
export function forgetTable(id) {
  removeEntry(TABLE_PREFIX + id);
  noteRemoval(id);
}

/**
 * Save the record of an unfinished game, for as long as this tab is open.
 *
 * @param {OpenedExcerpt} excerpt
 */
export function saveExcerpt(excerpt) {
  sessionStorage.setItem(EXCERPT_KEY, JSON.stringify(excerpt));
}

/** @returns {OpenedExcerpt | null} */
export function savedExcerpt() {
  return JSON.parse(sessionStorage.getItem(EXCERPT_KEY) ?? "null");
}
