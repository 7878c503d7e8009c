/**
 * A dialog with a tool's work as text, which can be copied, downloaded, edited or read from a file.
 */

import { ApiError, fetchJson } from "/static/api/client.js";
import { openForm } from "/static/lib/dialog.js";
import { button, download, h, render } from "/static/lib/dom.js";
import { encodingChoice, readAsBase64 } from "/static/pages/shared/user-files.js";

const MAX_TEXT = 20_000;
const MAX_POSITION = 100_000;

/** @param {boolean} isPosition */
function limitOf(isPosition) {
  const limit = isPosition ? MAX_POSITION : MAX_TEXT;
  const tooLong = `That is too long: the limit is ${limit.toLocaleString("en")} characters.`;
  return { limit, tooLong };
}

/**
 * @typedef {object} Reading
 * @property {string | null} text
 * @property {string | null} message
 * @property {Record<string, string> | null} encodings
 */

/**
 * Have the server decode a file.
 *
 * @param {File} file
 * @param {string | null} encoding
 * @param {boolean} isPosition
 * @returns {Promise<Reading>}
 */
async function readText(file, encoding, isPosition) {
  const { limit, tooLong } = limitOf(isPosition);
  if (file.size > 4 * limit) return failedReading(tooLong);
  const name = file.name.slice(-200);
  const contents = await readAsBase64(file);
  return fetchJson("/api/text", null, { name, contents, encoding, is_position: isPosition });
}

/**
 * @param {string} message
 * @returns {Reading}
 */
function failedReading(message) {
  return { text: null, message, encodings: null };
}

/**
 * @param {object} content
 * @param {string} content.title
 * @param {string} content.help
 * @param {string} content.text
 * @param {string} content.filename
 * @param {(text: string) => Promise<string[]>} content.use Uses it, or returns its problems.
 * @param {boolean} [content.isPosition]
 */
export function openTextDialog({ title, help, text, filename, use, isPosition = false }) {
  const attributes = { rows: 16, spellcheck: "false", autofocus: true, "aria-label": title };
  const area = /** @type {HTMLTextAreaElement} */ (h("textarea.tool-text", attributes, text));
  const picker = /** @type {HTMLInputElement} */ (h("input", { type: "file", hidden: true }));
  const status = h("span.muted", { role: "status" });
  const menu = h("div");
  let readings = 0;

  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    picker.value = "";
    render(menu);
    const encodings = await read(file, null);
    if (!encodings) return;
    const choice = encodingChoice(encodings, (encoding) => read(file, encoding));
    render(menu, choice);
  };

  /**
   * Put a file's text in the box, unless another has been asked for since.
   *
   * @param {File} file
   * @param {string | null} encoding
   * @returns {Promise<Record<string, string> | null>} Encodings to choose from, if any.
   */
  async function read(file, encoding) {
    const number = ++readings;
    const reading = await readText(file, encoding, isPosition).catch((error) =>
      failedReading(error.message),
    );
    if (number !== readings) return null;
    area.value = reading.text ?? area.value;
    status.textContent = reading.message ?? `Opened ${file.name}.`;
    return reading.encodings;
  }

  async function copy() {
    area.select();
    try {
      await navigator.clipboard.writeText(area.value);
      status.textContent = "Copied.";
    } catch {
      // There is no clipboard for a page that is reached by plain HTTP.
      status.textContent = "It is selected: copy it as usual.";
    }
  }

  async function send() {
    const { limit, tooLong } = limitOf(isPosition);
    const problems = area.value.length > limit ? [tooLong] : await use(area.value);
    if (problems.length > 0) throw new ApiError(422, { detail: problems.join("\n") });
  }

  const open = button("Open a file", () => picker.click());
  const save = button("Download", () => download(new Blob([area.value]), filename));
  const actions = h("div.actions", {}, button("Copy", copy), save, open);
  const body = [h("p.muted", {}, help), area, actions, status, menu, picker];
  return openForm({ title, body, submit: "Use this text", send, dismiss: "Close", kind: "text" });
}
