/** The routes that need no seat: listing games and tables, and creating a table. */

import { fetchJson } from "./client.js";
import { tableLink } from "./links.js";
import { saveNewTable } from "./saved-tables.js";

/**
 * @import {CreatedTable, Game, NewTable, OpenedExcerpt} from "./generated.js"
 * @import {OpenTable, Summary, Unreadable} from "./generated.js"
 */

/** @returns {Promise<Game[]>} */
export function listGames() {
  return fetchJson("/api/games");
}

/** @returns {Promise<OpenTable[]>} */
export function listOpenTables() {
  return fetchJson("/api/open-tables");
}

/**
 * Create a table, and return its tokens and invitations.
 *
 * @param {NewTable} setup
 * @returns {Promise<CreatedTable>}
 */
export function createTable(setup) {
  // With only bots at the table, waiting for their moves would mean waiting for the whole game.
  return fetchJson(`/api/tables?wait=${setup.seats.includes("human")}`, null, setup);
}

/**
 * Fetch a summary of each table, as the seat with that token sees it.
 *
 * @param {{id: string, token: string | null}[]} tables
 * @returns {Promise<(Summary | Unreadable)[]>}
 */
export function summariseTables(tables) {
  return fetchJson("/api/lobby", null, { tables });
}

/**
 * Upload a record. A finished game becomes a table, and an unfinished one an excerpt.
 *
 * @param {Blob} record
 * @returns {Promise<{table: CreatedTable, excerpt: null} | {table: null, excerpt: OpenedExcerpt}>}
 */
export function openRecord(record) {
  return fetchJson("/api/records", null, record);
}

/**
 * Create a table, save its tokens in this browser, and go to its page.
 *
 * @param {NewTable} setup
 */
export async function startTable(setup) {
  enter(await createTable(setup));
}

/**
 * Create a table for a game's guided first game, and go to its page.
 *
 * @param {string} game
 */
export async function startTutorial(game) {
  enter(await fetchJson("/api/tutorials", null, { game }));
}

/** @param {CreatedTable} table */
function enter(table) {
  saveNewTable(table);
  location.assign(tableLink(table.id));
}
