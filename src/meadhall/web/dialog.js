/** Modal dialogs. Each leaves the document when it closes, so none can keep a secret in it. */

import { button, h } from "./dom.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Action} from "./types.js"
 */

/**
 * @param {object} content
 * @param {string} content.title
 * @param {Child} content.body
 * @param {Action[]} [content.actions] Each closes the dialog. The first is the main one.
 * @param {string | null} [content.dismiss] The closing button; null if an action must be taken.
 * @param {string} [content.kind] For styling.
 */
export function openDialog({ title, body, actions = [], dismiss = "Close", kind }) {
  const all = dismiss ? [...actions, { label: dismiss, run() {} }] : actions;
  const buttons = all.map(({ label, run }, index) => {
    const act = () => {
      close(dialog);
      run();
    };
    return button(label, act, { "data-primary": index === 0, autofocus: index === 0 });
  });
  const dialog = /** @type {HTMLDialogElement} */ (
    h(
      "dialog.dialog",
      { "aria-label": title, "data-kind": kind, closedby: dismiss ? "any" : "none" },
      h("h2.dialog-title", {}, title),
      h("div.dialog-body", {}, body),
      h("div.dialog-actions", {}, buttons),
    )
  );
  dialog.addEventListener("close", () => {
    // Not every browser honours `closedby`.
    if (!dismiss && dialog.isConnected) dialog.showModal();
    else dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}

export function closeDialogs() {
  document.querySelectorAll("dialog").forEach(close);
}

/** @param {HTMLDialogElement} dialog */
function close(dialog) {
  // Closing before removing gives the focus back to where it was.
  dialog.close();
  dialog.remove();
}
