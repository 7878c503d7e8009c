/** Draws any JSON as labelled tiles. */

import { h } from "/static/lib/dom.js";

// A value that is longer than this, as JSON, gets a whole row.
const MAX_NARROW_LENGTH = 24;

/**
 * Draw a tile for each entry, and highlight those whose value has changed since `before`.
 *
 * @param {[string, unknown][]} entries
 * @param {Record<string, unknown>} [before]
 * @returns {HTMLElement}
 */
export function jsonTiles(entries, before) {
  const tiles = entries.map(([name, value]) => {
    const changed = before && JSON.stringify(before[name]) !== JSON.stringify(value);
    const wide = JSON.stringify(value).length > MAX_NARROW_LENGTH;
    return h(
      "div.plain-fact",
      { "data-key": name, "data-changed": changed, "data-wide": wide },
      h("dt", {}, name.replaceAll("_", " ")),
      h("dd", {}, drawValue(value)),
    );
  });
  return h("dl.plain-facts", {}, tiles);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {unknown} value */
export function formatValue(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value ?? "") || "\u2013";
}

/**
 * Draw an object as tiles, a list as a row of chips, and a list of lists as a grid.
 *
 * @param {unknown} value
 * @returns {HTMLElement}
 */
function drawValue(value) {
  if (isObject(value)) return jsonTiles(Object.entries(value));
  if (!Array.isArray(value) || value.length === 0) {
    return h("span", { "data-number": typeof value === "number" }, formatValue(value));
  }
  const items = value.map((each) => h("li", {}, drawValue(each)));
  return h("ol.plain-list", { "data-rows": value.every(Array.isArray) }, items);
}
