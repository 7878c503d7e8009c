/** Lets a board draw what a choice would do, before it is made. */

import { PREVIEW_EVENT } from "/static/lib/tooltip.js";

/**
 * Call `show` with the `data-outcome` element that is hovered, focused, long-pressed, tapped once
 * or dragged over, and with null when there is none any more.
 *
 * @param {HTMLElement} root
 * @param {(control: Element | null) => void} show
 */
export function onPreview(root, show) {
  root.addEventListener(PREVIEW_EVENT, (event) => show(/** @type {CustomEvent} */ (event).detail));
}
