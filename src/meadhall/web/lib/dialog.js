/** Modal dialogs. Each leaves the document when it closes, so none can keep a secret in it. */

import { button, h } from "./dom.js";
import { ReadableError } from "./errors.js";

/**
 * @import {Child} from "./dom.js"
 * @typedef {{label: string, run: () => void}} Action A button: its label, and what it does.
 */

/**
 * Resolves when the dialog closes.
 *
 * @param {object} content
 * @param {string} content.title
 * @param {Child} content.body
 * @param {Action[]} [content.actions] Each closes the dialog. The first is the main one.
 * @param {string | null} [content.dismiss] The closing button; null if an action must be taken.
 * @param {string} [content.kind] For styling.
 */
export function openDialog({ title, body, actions = [], dismiss = "Close", kind }) {
  const dialog = frame(title, kind, dismiss === null);
  const all = dismiss ? [...actions, { label: dismiss, run() {} }] : actions;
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
 * Ask which of several things a click meant.
 *
 * @param {string} title
 * @param {Action[]} actions
 */
export function askWhich(title, actions) {
  openDialog({ title, body: null, actions, dismiss: "Back", kind: "menu" });
}

/**
 * A dialog that stays open, with what was typed, until its request has worked or it is dismissed.
 *
 * @param {object} content
 * @param {string} content.title
 * @param {Child} content.body
 * @param {string} content.submit
 * @param {(fields: FormData) => Promise<unknown>} content.send
 * @param {string} [content.dismiss]
 * @param {string} [content.kind]
 * @param {boolean} [content.isInsistent] Whether only its buttons close it.
 */
export function openForm({ title, body, submit, send, dismiss = "Cancel", kind, isInsistent }) {
  const dialog = frame(title, kind, isInsistent);
  const fault = h("p.fault", { role: "alert" });
  const main = h("button.button", { type: "submit", "data-primary": true }, submit);
  const cancel = button(dismiss, () => close(dialog));
  const form = /** @type {HTMLFormElement} */ (
    h("form", {}, h("div.dialog-body", {}, body, fault), h("div.dialog-actions", {}, main, cancel))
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
      fault.textContent = error.message;
    } finally {
      main.ariaDisabled = null;
    }
  };
  dialog.append(form);
  return show(dialog);
}

/** @param {string} [which] A selector that narrows them down. */
export function closeDialogs(which = "") {
  /** @type {NodeListOf<HTMLDialogElement>} */
  const dialogs = document.querySelectorAll(`dialog${which}`);
  // From the top down, so that the focus finds its way back.
  [...dialogs].reverse().forEach(close);
}

/**
 * @param {string} title
 * @param {string} [kind]
 * @param {boolean} [isInsistent]
 */
function frame(title, kind, isInsistent) {
  const closedby = isInsistent ? "none" : "any";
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
  dialog.append(h("div.voice.unseen", { "aria-live": "polite" }));
  document.body.append(dialog);
  dialog.showModal();
  const body = /** @type {HTMLElement} */ (dialog.querySelector(".dialog-body"));
  // A keyboard can scroll only what it can reach.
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
