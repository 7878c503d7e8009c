/** Opens a record from this server or another: a downloaded file, or one in a lab report's link. */

import { EXCERPT_PAGE, replayLink } from "/static/api/links.js";
import { openRecord } from "/static/api/lobby.js";
import { saveExcerpt, saveNewTable } from "/static/api/saved-tables.js";
import { byId } from "/static/lib/dom.js";
import { clearNotice, showFailure, showNotice } from "/static/lib/notice.js";

/** @import {ReplayPosition} from "/static/api/links.js" */

/**
 * The server's limit. It is checked here too, since the server may drop a larger upload without an
 * explanation.
 */
const MAX_BYTES = 5_000_000;

export function enableRecordPicker() {
  const picker = /** @type {HTMLInputElement} */ (byId("record"));
  byId("open-record").onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (file) await openFile(file).catch(showFailure);
    // Otherwise the same file could not be chosen again.
    picker.value = "";
  };
}

/** Open the record in the page's URL, if there is one. It is gzipped, and then in Base64. */
export async function openLinkedRecord() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const packed = fragment.get("record");
  if (!packed) return;
  // Otherwise Back would open it again, as another table.
  history.replaceState(null, "", location.pathname + location.search);
  const file = await unpack(packed).catch(() => null);
  if (!file) return showNotice("That link is damaged. Save its record, and open that here.");
  await openFile(file, { step: Number(fragment.get("step")) || undefined, seat: "all" });
}

/**
 * Decompress a record, but no further than it takes to tell that it is too large.
 *
 * @param {string} packed
 */
async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const reader = stream.getReader();
  const parts = [];
  for (let size = 0; size <= MAX_BYTES; ) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    size += value.length;
  }
  return new Blob(parts);
}

/**
 * @param {Blob} file
 * @param {ReplayPosition} [position]
 */
async function openFile(file, position) {
  clearNotice();
  if (file.size > MAX_BYTES) return showNotice("That file is too large: a record may have 5 MB.");
  const { table, excerpt } = await openRecord(file);
  if (table) saveNewTable(table);
  else saveExcerpt(excerpt);
  location.assign(table ? replayLink(table.id, position) : EXCERPT_PAGE);
}
