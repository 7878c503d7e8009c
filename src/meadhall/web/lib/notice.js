/** The notice at the top of the page, which says why a move was refused or what went wrong. */

import { button, byId, h } from "./dom.js";
import { ReadableError } from "./errors.js";

/** @import {Child} from "./dom.js" */

const REFUSAL_MS = 10_000;

/**
 * Show a notice until it is dismissed or replaced.
 *
 * @param {string} text
 * @param {Child} [extra] A link or a button.
 */
export function showNotice(text, extra) {
  const close = button("×", clearNotice, { "aria-label": "Dismiss", "data-quiet": true });
  byId("notice").replaceChildren(h("div.notice", {}, h("p", {}, text), extra, close));
}

/**
 * Show a notice that disappears after a while, unless it is hovered or focused.
 *
 * @param {string} text
 * @param {Child} [extra]
 */
export function showRefusal(text, extra) {
  showNotice(text, extra);
  const notice = byId("notice").firstElementChild;
  const timer = setInterval(() => {
    if (notice?.matches(":hover, :focus-within")) return;
    clearInterval(timer);
    notice?.remove();
  }, REFUSAL_MS);
}

export function clearNotice() {
  byId("notice").replaceChildren();
}

/**
 * Remove the notice if it has this text, which is no longer true.
 *
 * @param {string} text
 */
export function retractNotice(text) {
  const notice = byId("notice");
  // A notice with "Try again" stays, since its request has still not been made.
  const isBare = notice.querySelectorAll("button").length === 1;
  if (isBare && notice.querySelector("p")?.textContent === text) clearNotice();
}

/**
 * Show why a request failed, with a retry button if that may help. Any other error is a bug, and is
 * rethrown.
 *
 * @param {unknown} error
 * @param {() => unknown} [retry]
 */
export function showFailure(error, retry) {
  if (!(error instanceof ReadableError)) {
    showNotice("Something went wrong on this page. Reloading it loses nothing.");
    throw error;
  }
  showNotice(error.message, error.isTransient && retry && button("Try again", retry));
}

/**
 * A link to a cited rule: "§5.2" is at #s5-2, and "R13" at #r13.
 *
 * @param {string} game
 * @param {string} rule
 */
export function ruleLink(game, rule) {
  const anchor = rule.toLowerCase().replace("§", "s").replaceAll(".", "-");
  return h("a", { href: `/rules/${game}#${anchor}`, target: "_blank" }, `Rule ${rule}`);
}
