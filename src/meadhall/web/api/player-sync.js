/**
 * Keeps this browser's tables, packs, saved work and name in step with its player key's.
 *
 * A record of each item as it was last synced shows what has changed here. That is sent, the server
 * merges it, and whatever else has changed there is written to storage. Sending twice is harmless.
 */

import { preference, setPreference } from "/static/lib/preferences.js";
import { ApiError } from "./client.js";
import { fetchAsPlayer, playerKey, savePlayerKey } from "./player-key.js";
import { clearRemoval, onStorageChange, pendingRemovals } from "./storage-changes.js";
import { ITEM_KINDS } from "./synced-items.js";

/**
 * @import {Keyring, Synced} from "./generated.js"
 * @typedef {keyof typeof ITEM_KINDS} Kind
 * @typedef {Record<Kind, Record<string, unknown>>} Items By kind and id.
 * @typedef {Items & {key: string | null, tag: string | null, name: string | null}} SyncRecord
 */

const RECORD_KEY = "meadhall.synced";
const KINDS = /** @type {Kind[]} */ (Object.keys(ITEM_KINDS));
const MAX_REMOVALS = 100;
/** A change is sent after this pause, so that a run of edits makes one request. */
const DELAY_MS = 500;
/** How long a page waits for the sync before it shows what this browser has. */
const PATIENCE_MS = 3000;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Synced | null} */
let latest = null;
/** @type {(() => void)[]} */
const listeners = [];
/** @type {Set<string>} The ids of the items that this page has sent. */
const offered = new Set();

/** The server's last answer on this page, if there has been one. */
export function lastSync() {
  return latest;
}

/** @param {() => void} listener It is called after each sync that works. */
export function onSync(listener) {
  listeners.push(listener);
}

/**
 * Send all that has changed here, and store all that has changed elsewhere. Throws on a failure.
 *
 * @returns {Promise<Synced>}
 */
export function syncPlayer() {
  const done = queue.then(syncAll);
  queue = done.catch(() => {});
  return done;
}

/** Sync, and wait a short while at most. What fails is sent with the next sync. */
export function trySync() {
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([syncPlayer().catch(ignoreOutage), patience]);
}

/** Sync now, and from now on whenever something changes here or the page comes back into view. */
export function keepSynced() {
  let timer = 0;
  const syncChanges = () => hasChanges() && trySync();
  onStorageChange(() => {
    clearTimeout(timer);
    timer = setTimeout(syncChanges, DELAY_MS);
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? syncChanges : trySync)());
  return trySync();
}

/** Whether this browser has anything that the server has not been sent. */
export function hasChanges() {
  const record = loadRecord();
  return count(changedItems(record)) + pendingRemovals().length > 0;
}

async function syncAll() {
  do {
    try {
      // A key must be stored first. Otherwise two tabs, or a lost answer, would give seats to a key
      // that nobody has.
      await exchange(playerKey() !== null);
    } catch (error) {
      // A refused change, as when the keyring is full, must not keep the others' from arriving.
      if (error instanceof ApiError && !error.isTransient) await exchange(false);
      throw error;
    }
  } while (hasChanges() || !latest);
  await syncName(latest);
  for (const listener of listeners) listener();
  return latest;
}

/**
 * Make one request, and store its answer.
 *
 * @param {boolean} sendsChanges
 */
async function exchange(sendsChanges) {
  const [record, before] = [loadRecord(), localStorage.getItem(RECORD_KEY)];
  const sent = sendsChanges ? changedItems(record) : noItems();
  const removed = sendsChanges ? pendingRemovals().slice(0, MAX_REMOVALS) : [];
  const body = { ...requestFor(sent, record), removed, tag: record.tag };
  /** @type {Synced} */
  const synced = await fetchAsPlayer("/api/player/sync", body);
  // Another tab has synced meanwhile, so this answer may be older than what is stored.
  if (localStorage.getItem(RECORD_KEY) !== before) return;
  if (synced.was_deleted) return startAfresh(record, synced.key);

  savePlayerKey(synced.key);
  removed.forEach(clearRemoval);
  for (const kind of KINDS) {
    Object.assign(record[kind], sent[kind]);
    for (const id of Object.keys(sent[kind])) offered.add(id);
  }
  if (synced.keyring) adopt(synced.keyring, record);
  saveRecord({ ...record, key: synced.key, tag: synced.tag });
  latest = synced;
}

/**
 * Store the server's items, apart from those that have changed here since they were sent.
 *
 * @param {Keyring} keyring
 * @param {SyncRecord} record It is brought up to date.
 */
function adopt(keyring, record) {
  const removing = pendingRemovals();
  for (const kind of KINDS) {
    const { read, write, remove } = ITEM_KINDS[kind];
    const own = new Map(read());
    /** @param {string} id */
    const isUnchanged = (id) => !own.has(id) || isSame(own.get(id), record[kind][id]);
    const ids = Object.keys(keyring[kind]).filter(
      (id) => isUnchanged(id) && !removing.includes(id),
    );
    for (const id of ids) if (!isSame(own.get(id), keyring[kind][id])) write(id, keyring[kind][id]);
    for (const id of keyring.removed.filter((each) => own.has(each) && isUnchanged(each))) {
      remove(id);
      clearRemoval(id);
    }
    const stored = new Map(read());
    for (const id of ids) record[kind][id] = stored.get(id);
    // What the server lacks, as after a backup is restored, is offered to it once more.
    for (const id of Object.keys(record[kind]))
      if (!stored.has(id) || !(id in keyring[kind] || offered.has(id))) delete record[kind][id];
  }
}

/**
 * Remove all that belonged to a key which has been deleted on another device, and take a new one.
 *
 * @param {SyncRecord} record
 * @param {string} key
 */
function startAfresh(record, key) {
  for (const kind of KINDS) {
    for (const id of Object.keys(record[kind])) ITEM_KINDS[kind].remove(id);
  }
  pendingRemovals().forEach(clearRemoval);
  setPreference("name", "");
  savePlayerKey(key);
  localStorage.removeItem(RECORD_KEY);
  latest = null;
}

/**
 * Send the name that was last given here if it is new, or else take the server's.
 *
 * @param {Synced} synced
 */
async function syncName(synced) {
  const own = preference("name") || null;
  if (own && own !== loadRecord().name && own !== synced.name) {
    try {
      Object.assign(synced, await fetchAsPlayer("/api/player/profile", { name: own }));
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 422)) throw error;
    }
  }
  if (own !== (preference("name") || null)) return;
  if (own !== synced.name) setPreference("name", synced.name ?? "");
  const record = loadRecord();
  if (record.name !== synced.name) saveRecord({ ...record, name: synced.name });
}

/**
 * The next batch of the items that differ from the record.
 *
 * @param {SyncRecord} record
 */
function changedItems(record) {
  const items = noItems();
  for (const kind of KINDS) {
    const { read, batch } = ITEM_KINDS[kind];
    const changed = read().filter(
      ([id, value]) => /^[\w.-]{1,200}$/.test(id) && !isSame(value, record[kind][id]),
    );
    items[kind] = Object.fromEntries(changed.slice(0, batch));
  }
  return items;
}

/**
 * @param {Items} items
 * @param {SyncRecord} record
 */
function requestFor(items, record) {
  const request = noItems();
  for (const kind of KINDS) {
    for (const [id, value] of Object.entries(items[kind]))
      request[kind][id] = ITEM_KINDS[kind].change?.(value, record[kind][id]) ?? value;
  }
  return request;
}

/** @returns {SyncRecord} An empty one, unless one is stored for the present key. */
function loadRecord() {
  const empty = { key: playerKey(), tag: null, name: null, ...noItems() };
  try {
    const stored = JSON.parse(localStorage.getItem(RECORD_KEY) ?? "{}");
    return empty.key && stored.key === empty.key ? { ...empty, ...stored } : empty;
  } catch {
    return empty;
  }
}

/** @param {SyncRecord} record */
function saveRecord(record) {
  localStorage.setItem(RECORD_KEY, JSON.stringify(record));
}

/** @returns {Items} */
function noItems() {
  return { tables: {}, packs: {}, work: {} };
}

/** @param {Items} items */
function count(items) {
  return KINDS.flatMap((kind) => Object.keys(items[kind])).length;
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * Ignore a failed request, or storage that is full.
 *
 * @param {unknown} error
 */
function ignoreOutage(error) {
  if (!(error instanceof ApiError || error instanceof DOMException)) throw error;
}
