/** Icons from the sprite, and the painted shield that carries one. */

import { h } from "/static/dom.js";
import { title } from "./words.js";

/** @import {Reference} from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";
const SPRITE = new URL("icons.svg", import.meta.url).pathname;
const PATTERNS = ["quarters", "rays", "rings", "thirds"];

/**
 * An icon is decoration: whatever holds it also says the same in words.
 *
 * @param {string} id
 * @param {string} [tint] A colour from the palette; the text's own if left out.
 */
export function icon(id, tint) {
  const svg = document.createElementNS(SVG, "svg");
  svg.classList.add("icon");
  svg.ariaHidden = "true";
  if (tint) svg.dataset.tint = tint;
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `${SPRITE}#${id}`);
  return svg;
}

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

/** @param {string} [what] */
export function standInMark(what = "stand-in") {
  return h("span.stand-in-mark", { role: "img", "aria-label": what, title: title(what) });
}
