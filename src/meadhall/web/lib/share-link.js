/** A field that shows a link, with buttons to copy and share it. */

import { announce } from "./announcer.js";
import { button, h } from "./dom.js";
import { labelled } from "./form-fields.js";

const COPIED_MS = 2000;
const LOCAL_HOSTS = ["127.0.0.1", "localhost", "[::1]", "0.0.0.0", "[::]"];

/**
 * @param {string} label
 * @param {string} url
 * @param {boolean} [isMain] Whether Copy is the dialog's primary button.
 */
export function linkField(label, url, isMain = true) {
  /** @param {MouseEvent} click */
  const onclick = ({ currentTarget }) =>
    copy(/** @type {HTMLElement} */ (currentTarget).closest(".link")?.querySelector("input"));
  const field = h("input", { type: "text", readonly: true, value: url, onclick });
  // Cancelling the device's share sheet rejects the promise, which is no error.
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    "div.link",
    { "data-key": url },
    labelled(label, field),
    h("button.button", { type: "button", "data-primary": isMain, onclick }, "Copy"),
    "share" in navigator && button("Share", share),
  );
}

/** A warning that the page's links will not work on other devices, or null if they will. */
export function localhostWarning() {
  if (!LOCAL_HOSTS.includes(location.hostname)) return null;
  return h(
    "p.muted",
    {},
    "These links work only on this computer. To let others in, run ",
    h("code", {}, "meadhall serve --host 0.0.0.0"),
    " and open Meadhall by this computer's network address.",
  );
}

/** @param {HTMLInputElement | null | undefined} field */
async function copy(field) {
  if (!field) return;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // A page on plain HTTP, as on a home network, has no Clipboard API.
    if (!document.execCommand("copy")) return;
  }
  announce("Copied.");
  const tick = field
    .closest("dialog")
    ?.appendChild(h("p.copied", { "aria-hidden": true }, "Copied"));
  setTimeout(() => tick?.remove(), COPIED_MS);
}
