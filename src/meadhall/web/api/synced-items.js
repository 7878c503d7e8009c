/** How each kind of item in a player's keyring is read from and written to this browser's storage. */

import { forgetPack, knownPacks, rememberPack } from "./known-packs.js";
import { forgetTable, savedTable, savedTables, saveTable } from "./saved-tables.js";
import { forgetWork, saveWorkVersions, workNames, workVersions } from "./saved-work.js";

/** @import {PackSecrets, TableSecrets} from "./generated.js" */

/**
 * @typedef {object} ItemKind
 * @property {number} batch How many may go in one request.
 * @property {() => [id: string, value: any][]} read Lists them in the form that the server takes.
 * @property {(id: string, value: any) => void} write
 * @property {(id: string) => void} remove
 * @property {(value: any, earlier: any) => unknown} [change] What to send, if not the value.
 */

const MAX_SEATS = 11;
const MAX_WORK_LENGTH = 100_000;

/** @type {Record<"tables" | "packs" | "work", ItemKind>} */
export const ITEM_KINDS = {
  tables: {
    batch: 100,
    read: () =>
      savedTables().map(({ id, tokens, invitations, started }) => [
        id,
        { tokens: dense(tokens), invitations: dense(invitations), started: Number(started) || 0 },
      ]),
    /** @type {(id: string, secrets: TableSecrets) => void} */
    write(id, { tokens, invitations, started }) {
      const own = savedTable(id);
      // A token that no longer works stays until the table's page has said that the seat is lost.
      const merged = {
        tokens: overlay(own?.tokens ?? [], tokens),
        invitations: overlay(own?.invitations ?? [], invitations),
      };
      const isSame =
        own && `${[own.tokens, own.invitations]}` === `${[merged.tokens, merged.invitations]}`;
      if (!isSame) saveTable({ id, ...merged, started });
    },
    remove: forgetTable,
  },
  packs: {
    batch: 100,
    read: () => knownPacks().map(({ id, game, name, key }) => [id, { game, name, key }]),
    /** @type {(id: string, pack: PackSecrets) => void} */
    write: (id, pack) => rememberPack({ id, ...pack }),
    remove: forgetPack,
  },
  work: {
    batch: 1,
    read: () =>
      workNames()
        .map((name) => /** @type {[string, string[]]} */ ([name, workVersions(name)]))
        .filter(([, versions]) => versions.join("").length <= MAX_WORK_LENGTH),
    write: saveWorkVersions,
    remove: forgetWork,
    change: (versions, earlier = []) => ({ versions, earlier }),
  },
};

/**
 * Copy a list of secrets by seat, with null for each gap.
 *
 * @param {(string | null)[]} [secrets]
 */
function dense(secrets = []) {
  return Array.from(secrets.slice(0, MAX_SEATS), (secret) => secret || null);
}

/**
 * For each seat, take the server's secret if it has one, and otherwise this browser's.
 *
 * @param {(string | null)[]} own
 * @param {(string | null)[]} theirs
 */
function overlay(own, theirs) {
  const length = Math.max(own.length, theirs.length);
  return Array.from({ length }, (_, seat) => theirs[seat] ?? own[seat] ?? null);
}
