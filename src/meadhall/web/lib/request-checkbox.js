/** A checkbox for a setting that takes a request to change. */

import { h } from "./dom.js";
import { ReadableError } from "./errors.js";

/**
 * Build the checkbox. If `send` fails, it goes back, and the error is shown under it.
 *
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => Promise<unknown>} send
 */
export function requestCheckbox(label, checked, send) {
  const box = /** @type {HTMLInputElement} */ (h("input", { type: "checkbox", checked }));
  const errorText = h("p.fault", { role: "alert" });
  // A second click is ignored until the first has been answered.
  box.onclick = () => !box.ariaBusy;
  box.onchange = async () => {
    errorText.textContent = "";
    box.ariaBusy = "true";
    try {
      await send(box.checked);
    } catch (error) {
      box.checked = !box.checked;
      if (!(error instanceof ReadableError)) throw error;
      errorText.textContent = error.message;
    } finally {
      box.ariaBusy = null;
    }
  };
  return h("div", {}, h("label.pill", {}, box, label), errorText);
}
