/** Buttons that show icons and figures, with a sentence for screen readers. */

import { h } from "/static/lib/dom.js";

/** @import {Attributes, Child} from "/static/lib/dom.js" */

/**
 * Create such a button. Its drawing is hidden from a screen reader, which reads `label` instead.
 *
 * @param {string} name Its class.
 * @param {string} label
 * @param {Attributes} attributes
 * @param {...Child} drawing Elements, with no bare text.
 */
export function iconButton(name, label, attributes, ...drawing) {
  const button = h(`button.${name}`, { type: "button", ...attributes }, ...drawing);
  for (const part of button.children) part.ariaHidden = "true";
  button.append(h("span.unseen", {}, label));
  return button;
}

/**
 * The attributes of a control whose click enlarges something.
 *
 * @param {string} about
 * @returns {Attributes}
 */
export function opens(about) {
  return { "data-about": about, "data-key": about, "data-opens": true };
}
