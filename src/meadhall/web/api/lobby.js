/** The routes that need no seat: listing games and tables, and creating a table. */

import { fetchJson } from "./client.js";
import { tableLink } from "./links.js";
import { saveNewTable } from "./saved-tables.js";

/**
 * @import {CreatedTable, Game, NewTable, OpenedExcerpt} from "./generated.js"
 * @import {Summary, Unreadable} from "./generated.js"
 */

/** @returns {Promise<Game[]>} */
export function listGames() {
  return fetchJson("/api/games");
}

/**
 * @param {NewTable} setup
 * @returns {Promise<CreatedTable>}
 */
export function createTable(setup) {
  // With nobody to be asked, waiting for the bots would be waiting for the whole game.
  return fetchJson(`/api/tables?wait=${setup.seats.includes("human")}`, null, setup);
}

/**
 * @param {{id: string, token: string | null}[]} tables
 * @returns {Promise<(Summary | Unreadable)[]>}
 */
export function summariseTables(tables) {
  return fetchJson("/api/lobby", null, { tables });
}

/**
 * @param {Blob} record
 * @returns {Promise<{table: CreatedTable, excerpt: null} | {table: null, excerpt: OpenedExcerpt}>}
 */
export function openRecord(record) {
  return fetchJson("/api/records", null, record);
}

/** @param {NewTable} setup */
export async function startTable(setup) {
  const table = await createTable(setup);
  saveNewTable(table);
  location.assign(tableLink(table.id));
}
