/** Icons from the sprite, and the painted shield that carries one. */

import { sprite } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";

/** @import {Reference} from "../generated.js" */

/** @typedef {"element" | "rune" | "enhancement"} Trait */

/** How many of each the rulebook has. The reference lists them before a pack's own. */
const IN_RULEBOOK = { element: 16, rune: 9, enhancement: 5 };
const GENERIC_STYLES = 8;
const PATTERNS = ["quarters", "rays", "rings", "thirds"];

export const icon = sprite(new URL("../images/icons.svg", import.meta.url));

/**
 * The icon of an element, rune or enhancement. A pack's own takes one of the generic ones.
 *
 * @param {Reference} reference
 * @param {Trait} trait
 * @param {string} name
 */
export function traitIcon(reference, trait, name) {
  const { symbol, tint } = traitStyle(reference, trait, name);
  return icon(symbol, tint);
}

/**
 * The ids of a trait's symbol and colour. A pack's own goes by its place in the pack's list.
 *
 * @param {Reference} reference
 * @param {Trait} trait
 * @param {string} name
 */
export function traitStyle(reference, trait, name) {
  const names =
    trait === "element" ? reference.elements : reference[`${trait}s`].map(({ id }) => id);
  const place = names.indexOf(name) - IN_RULEBOOK[trait];
  if (place < 0) return { symbol: `${trait}-${name}`, tint: name };
  const tint = `added-${(place % GENERIC_STYLES) + 1}`;
  return { symbol: `${trait}-${tint}`, tint };
}

/**
 * The id of the paint for an element, or for a token that has none.
 *
 * @param {Reference} reference
 * @param {string | null} [element]
 */
export function paintOf(reference, element) {
  return element ? traitStyle(reference, "element", element).tint : "unpainted";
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
 * @param {Reference} reference
 * @param {string | null | undefined} element
 * @param {string} name
 * @param {Node | null} [emblem] In place of the element's icon.
 */
export function disc(reference, element, name, emblem) {
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const pattern = PATTERNS[sum % PATTERNS.length];
  const tint = paintOf(reference, element);
  const usual = element ? traitIcon(reference, "element", element) : icon("token", tint);
  return h("span.disc", { "data-tint": tint, "data-pattern": pattern }, emblem ?? usual);
}
