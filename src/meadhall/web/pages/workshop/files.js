/** File pickers for packs and pictures, and the dialog that says why files were refused. */

import { ApiError } from "/static/api/client.js";
import { openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { showFailure } from "/static/lib/notice.js";
import { readAsBase64 } from "/static/pages/shared/user-files.js";

const PACK_FILES = ".xlsx,.xlsm,.xltx,.ods,.ots,.fods,.xls,.csv,.tsv,.txt,.toml,.zip,image/*";
/**
 * The server's limits. They are checked here too, since it may drop a larger upload without an
 * explanation.
 */
const MAX_PACK_MB = 20;
const MAX_PICTURE_MB = 5;

/**
 * Ask for a pack's files, and hand them to `send`, by name and in base 64.
 *
 * @param {(files: Record<string, string>) => Promise<unknown>} send
 */
export function pickPackFiles(send) {
  pickFiles(PACK_FILES, send);
}

/**
 * The same for files with other endings.
 *
 * @param {string} accept
 * @param {(files: Record<string, string>) => Promise<unknown>} send
 */
export function pickFiles(accept, send) {
  pick({ accept, multiple: true }, MAX_PACK_MB, async (files) => {
    const entries = files.map(async (file) => [file.name, await readAsBase64(file)]);
    await send(Object.fromEntries(await Promise.all(entries)));
  });
}

/** @param {(picture: File) => Promise<unknown>} send */
export function pickPicture(send) {
  pick({ accept: ".png,.jpg,.jpeg,.webp" }, MAX_PICTURE_MB, ([file]) => send(file));
}

/**
 * @param {{accept: string, multiple?: boolean}} wanted
 * @param {number} megabytes
 * @param {(files: File[]) => Promise<unknown>} use
 */
function pick(wanted, megabytes, use) {
  const picker = /** @type {HTMLInputElement} */ (h("input", { type: "file", ...wanted }));
  picker.onchange = async () => {
    const files = [...(picker.files ?? [])];
    const size = files.reduce((sum, file) => sum + file.size, 0);
    try {
      if (size > megabytes * 1e6) showRefusedFiles(`That is more than ${megabytes} MB.`);
      else await use(files);
    } catch (error) {
      if (error instanceof ApiError && error.status === 422) showRefusedFiles(error.message);
      else showFailure(error);
    }
  };
  picker.click();
}

/** @param {string} why */
export function showRefusedFiles(why) {
  openDialog({ title: "Nothing was changed", kind: "text", body: h("pre.error-text", {}, why) });
}
