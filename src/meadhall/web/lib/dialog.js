/**
 * Modal dialogs. Each is removed from the document when it closes, so that no secret stays in it.
 */

import { button, h } from "./dom.js";
import { ReadableError } from "./errors.js";

/**
 * @import {Child} from "./dom.js"
 * @typedef {{label: string, run: () => void}} Action A button: its label, and what it does.
 */

/**
 * Open a dialog with a row of buttons. Resolves when it closes.
 *
 * @param {object} content
 * @param {string} content.title
 * @param {Child} content.body
 * @param {Action[]} [content.actions] Each closes the dialog. The first is the main one.
 * @param {string | null} [content.dismiss] The closing button; null if an action must be taken.
 * @param {Action[]} [content.lesserActions] These come after the closing button.
 * @param {string} [content.kind] For styling.
 */
export function openDialog(content) {
  const { title, body, actions = [], dismiss = "Close", lesserActions = [], kind } = content;
  const dialog = createDialog(title, kind, dismiss === null);
  const all = [...actions, ...(dismiss ? [{ label: dismiss, run() {} }] : []), ...lesserActions];
  const buttons = all.map(({ label, run }, index) => {
    const act = () => {
      close(dialog);
      run();
    };
    return button(label, act, { "data-primary": index === 0, autofocus: index === 0 });
  });
  dialog.append(h("div.dialog-body", {}, body), h("div.dialog-actions", {}, buttons));
  return show(dialog);
}

/**
 * Open a menu that asks which of several things a click meant.
 *
 * @param {string} title
 * @param {Action[]} actions
 */
export function askWhich(title, actions) {
  openDialog({ title, body: null, actions, dismiss: "Back", kind: "menu" });
}

/**
 * Open a dialog with a form. If `send` fails, it stays open with the error and what was typed.
 * Resolves when it closes.
 *
 * @param {object} content
 * @param {string} content.title
 * @param {Child} content.body
 * @param {string} content.submit
 * @param {(fields: FormData) => Promise<unknown>} content.send
 * @param {string} [content.dismiss]
 * @param {string} [content.kind]
 * @param {boolean} [content.isButtonOnly] Whether only its buttons close it.
 */
export function openForm({ title, body, submit, send, dismiss = "Cancel", kind, isButtonOnly }) {
  const dialog = createDialog(title, kind, isButtonOnly);
  const errorText = h("p.fault", { role: "alert" });
  const main = h("button.button", { type: "submit", "data-primary": true }, submit);
  const cancel = button(dismiss, () => close(dialog));
  const form = /** @type {HTMLFormElement} */ (
    h(
      "form",
      {},
      h("div.dialog-body", {}, body, errorText),
      h("div.dialog-actions", {}, main, cancel),
    )
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (main.ariaDisabled) return;
    main.ariaDisabled = "true";
    try {
      await send(new FormData(form));
      close(dialog);
    } catch (error) {
      if (!(error instanceof ReadableError)) throw error;
      errorText.textContent = error.message;
    } finally {
      main.ariaDisabled = null;
    }
  };
  dialog.append(form);
  return show(dialog);
}

/**
 * Close the open dialogs.
 *
 * @param {string} [which] A selector that narrows them down.
 */
export function closeDialogs(which = "") {
  /** @type {NodeListOf<HTMLDialogElement>} */
  const dialogs = document.querySelectorAll(`dialog${which}`);
  // The topmost first, so that each returns the focus to the one below.
  [...dialogs].reverse().forEach(close);
}

/**
 * @param {string} title
 * @param {string} [kind]
 * @param {boolean} [isButtonOnly]
 */
function createDialog(title, kind, isButtonOnly) {
  const closedby = isButtonOnly ? "none" : "any";
  return /** @type {HTMLDialogElement} */ (
    h(
      "dialog.dialog",
      { "aria-label": title, "data-kind": kind, closedby },
      h("h2.dialog-title", {}, title),
      h("div.dialog-clock"),
    )
  );
}

/**
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<void>}
 */
function show(dialog) {
  dialog.append(h("div.live-region.unseen", { "aria-live": "polite" }));
  document.body.append(dialog);
  dialog.showModal();
  const body = /** @type {HTMLElement} */ (dialog.querySelector(".dialog-body"));
  // The keyboard can scroll only an element that takes the focus.
  if (body.scrollHeight > body.clientHeight) body.tabIndex = 0;
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      // Not every browser honours `closedby`.
      if (dialog.isConnected && dialog.getAttribute("closedby") === "none")
        return dialog.showModal();
      dialog.remove();
      resolve();
    });
  });
}

/** @param {HTMLDialogElement} dialog */
function close(dialog) {
  // Closing before removing gives the focus back to where it was.
  dialog.close();
  dialog.remove();
}
