/** Icons from the sprite, and the painted shield that carries one. */

import { sprite } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";

/** @import {Reference} from "../generated.js" */

const PATTERNS = ["quarters", "rays", "rings", "thirds"];

export const icon = sprite(new URL("../images/icons.svg", import.meta.url));

/** @param {string} element */
export function elementIcon(element) {
  return icon(`element-${element}`, element);
}

/** @param {string} rune */
export function runeIcon(rune) {
  return icon(`rune-${rune}`, rune);
}

/** @param {string} enhancement */
export function enhancementIcon(enhancement) {
  return icon(`enhancement-${enhancement}`, enhancement);
}

/**
 * Gems and symbols go by their place in the pack's lists, since their names may be replaced.
 *
 * @param {Reference} reference
 * @param {string} gem
 */
export function gemIcon({ gems }, gem) {
  return icon(`gem-${gems.indexOf(gem) + 1}`);
}

/**
 * @param {Reference} reference
 * @param {string} symbol
 */
export function symbolIcon({ symbols }, symbol) {
  const id = `symbol-${symbols.indexOf(symbol) + 1}`;
  return icon(id, id);
}

/**
 * A round shield in an element's paint. The pattern is only there to tell shields apart.
 *
 * @param {string} element
 * @param {string} name
 * @param {Node} [emblem]
 */
export function disc(element, name, emblem = elementIcon(element)) {
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const pattern = PATTERNS[sum % PATTERNS.length];
  return h("span.disc", { "data-tint": element, "data-pattern": pattern }, emblem);
}
