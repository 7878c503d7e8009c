/**
 * Prepares a user's file for upload. It is sent as bytes, and the server works out its encoding.
 */

import { ApiError } from "/static/api/client.js";
import { labelled, select } from "/static/lib/form-fields.js";

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
export function readAsBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new ApiError(422, { detail: `${file.name} cannot be read.` }));
    reader.readAsDataURL(file);
  });
}

/**
 * A menu with which to override the encoding that the server has guessed.
 *
 * @param {Record<string, string>} encodings
 * @param {(encoding: string | null) => void} pick
 */
export function encodingChoice(encodings, pick) {
  const choices = Object.entries({ "": "Our best guess", ...encodings });
  const menu = select(
    "",
    choices.map(([value, label]) => ({ value, label })),
    "",
  );
  menu.onchange = () => pick(menu.value || null);
  return labelled("Read the text as", menu);
}
