/** A tool's work as text: to copy or download, and to replace by pasting or from a file. */

import { ApiError } from "./api.js";
import { openForm } from "./dialog.js";
import { button, download, h } from "./dom.js";

const MAX_TEXT = 20_000;
const TOO_LONG = `That is too long: the limit is ${MAX_TEXT.toLocaleString("en")} characters.`;

/**
 * @param {object} content
 * @param {string} content.title
 * @param {string} content.help
 * @param {string} content.text
 * @param {string} content.filename
 * @param {(text: string) => Promise<string[]>} content.use Gives its problems, if it was not used.
 */
export function openText({ title, help, text, filename, use }) {
  const attributes = { rows: 16, spellcheck: "false", autofocus: true, "aria-label": title };
  const area = /** @type {HTMLTextAreaElement} */ (h("textarea.work", attributes, text));
  const picker = /** @type {HTMLInputElement} */ (h("input", { type: "file", hidden: true }));
  const said = h("span.muted", { role: "status" });

  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const fits = file.size <= 4 * MAX_TEXT;
    if (fits) area.value = await file.text();
    said.textContent = fits ? `Opened ${file.name}.` : TOO_LONG;
    picker.value = "";
  };

  async function copy() {
    area.select();
    try {
      await navigator.clipboard.writeText(area.value);
      said.textContent = "Copied.";
    } catch {
      // There is no clipboard for a page that is reached by plain HTTP.
      said.textContent = "It is selected: copy it as usual.";
    }
  }

  async function send() {
    const problems = area.value.length > MAX_TEXT ? [TOO_LONG] : await use(area.value);
    if (problems.length > 0) throw new ApiError(422, { detail: problems.join("\n") });
  }

  const open = button("Open a file", () => picker.click());
  const save = button("Download", () => download(new Blob([area.value]), filename));
  const actions = h("div.actions", {}, button("Copy", copy), save, open);
  const body = [h("p.muted", {}, help), area, actions, said, picker];
  return openForm({ title, body, submit: "Use this text", send, dismiss: "Close", kind: "text" });
}
