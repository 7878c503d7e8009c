/** Uploading a pack's files. Whatever had to be guessed about them is shown before they are used. */

import { fetchJson } from "/static/api/client.js";
import { openForm } from "/static/lib/dialog.js";
import { h, render } from "/static/lib/dom.js";
import { labelled, select } from "/static/lib/form-fields.js";
import { showFailure } from "/static/lib/notice.js";
import { encodingChoice } from "/static/pages/shared/user-files.js";
import { pickPackFiles, showRefusedFiles } from "./files.js";

/**
 * @import {FileReading} from "/static/api/generated.js"
 * @typedef {{files: Record<string, string>, encoding: string | null, base?: number}} Upload
 */

/**
 * Ask for a pack's files, have the user confirm any guesses, and pass the result to `send`.
 *
 * @param {string | null} pack The one that the files are for, if any.
 * @param {(upload: Upload, name: string) => Promise<unknown>} send
 */
export function uploadPack(pack, send) {
  pickPackFiles(async (files) => {
    /** @type {(encoding: string | null) => Promise<FileReading>} */
    const read = (encoding) => fetchJson("/api/packs/read", null, { files, encoding, pack });
    const first = await read(null);
    if (first.refusal && !first.encodings) return showRefusedFiles(first.refusal);
    const isUnambiguous = first.notes.length === 0 && possibleBases(first).length < 2;
    const agreed = isUnambiguous
      ? { reading: first, encoding: null }
      : await confirmUpload(first, read);
    if (!agreed) return;
    const { reading, encoding } = agreed;
    await send({ files, encoding, base: reading.base }, reading.name ?? "");
  });
}

/**
 * The versions that the files may have begun from, newest first.
 *
 * @param {FileReading} reading
 */
function possibleBases({ origin, uploaded_as, latest = 0 }) {
  const all = Array.from({ length: latest }, (_, index) => latest - index);
  return all.filter((number) => !origin || [origin, uploaded_as].includes(number));
}

/**
 * Show the server's guesses, and let the user change the encoding or the base version.
 *
 * @param {FileReading} first
 * @param {(encoding: string | null) => Promise<FileReading>} read
 * @returns {Promise<{reading: FileReading, encoding: string | null} | null>}
 */
function confirmUpload(first, read) {
  const notesPanel = h("div.notes", { role: "status" });
  let chosen = Promise.resolve({ reading: first, encoding: /** @type {string | null} */ (null) });
  const show = (/** @type {FileReading} */ { notes, refusal }) =>
    render(notesPanel, ...notes.map((note) => h("p", {}, note)), h("pre.error-text", {}, refusal));
  /** @param {string | null} encoding */
  const reread = (encoding) => {
    const own = read(encoding).then((reading) => ({ reading, encoding }));
    chosen = own;
    own.then(({ reading }) => own === chosen && show(reading), showFailure);
  };
  show(first);
  const body = [
    notesPanel,
    first.encodings && encodingChoice(first.encodings, reread),
    ...baseChoice(first),
  ];
  return new Promise((resolve) => {
    const send = async (/** @type {FormData} */ fields) => {
      const { reading, encoding } = await chosen;
      resolve({
        reading: { ...reading, base: Number(fields.get("base")) || first.base },
        encoding,
      });
    };
    const dialog = { title: "Before you upload", body, submit: "Upload", send, kind: "text" };
    openForm(dialog).then(() => resolve(null));
  });
}

/**
 * The menu of versions that the files may have begun from, if there is more than one.
 *
 * @param {FileReading} reading
 */
function baseChoice(reading) {
  const { origin, uploaded_as, base } = reading;
  const choices = possibleBases(reading).map((number) => {
    const again = `The file that was uploaded as version ${number}, edited further`;
    const label = number === uploaded_as ? again : `A download of version ${number}`;
    return { value: String(number), label };
  });
  const why = origin
    ? "This download has been uploaded before."
    : "This file does not say which version it began from.";
  const effect = "What it changes from there is merged with the latest version.";
  const menu = labelled("It began as", select("base", choices, String(base)));
  return choices.length > 1 ? [h("p", {}, `${why} ${effect}`), menu] : [];
}
