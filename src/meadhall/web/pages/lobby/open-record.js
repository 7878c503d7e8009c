/** The lobby's button that opens a downloaded record, from this server or another. */

import { EXCERPT_PAGE, replayLink } from "/static/api/links.js";
import { openRecord } from "/static/api/lobby.js";
import { saveExcerpt, saveNewTable } from "/static/api/saved-tables.js";
import { byId } from "/static/lib/dom.js";
import { clearNotice, showFailure, showNotice } from "/static/lib/notice.js";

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

/** @param {File} file */
async function openFile(file) {
  clearNotice();
  if (file.size > MAX_BYTES) return showNotice("That file is too large: a record may have 5 MB.");
  const { table, excerpt } = await openRecord(file);
  if (table) saveNewTable(table);
  else saveExcerpt(excerpt);
  location.assign(table ? replayLink(table.id) : EXCERPT_PAGE);
}
