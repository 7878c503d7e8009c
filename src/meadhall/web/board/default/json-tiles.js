/** Any JSON as labelled tiles. */

import { h } from "/static/lib/dom.js";

// A value that is longer than this, as JSON, gets a whole row.
const SHORT = 24;

/**
 * A tile whose value has changed since `before` is marked.
 *
 * @param {[string, unknown][]} entries
 * @param {Record<string, unknown>} [before]
 * @returns {HTMLElement}
 */
export function facts(entries, before) {
  const tiles = entries.map(([name, value]) => {
    const changed = before && JSON.stringify(before[name]) !== JSON.stringify(value);
    const wide = JSON.stringify(value).length > SHORT;
    return h(
      "div.plain-fact",
      { "data-key": name, "data-changed": changed, "data-wide": wide },
      h("dt", {}, name.replaceAll("_", " ")),
      h("dd", {}, drawn(value)),
    );
  });
  return h("dl.plain-facts", {}, tiles);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {unknown} value */
export function words(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value ?? "") || "\u2013";
}

/**
 * A list is a row of chips, and a list of lists is a grid.
 *
 * @param {unknown} value
 * @returns {HTMLElement}
 */
function drawn(value) {
  if (isTable(value)) return facts(Object.entries(value));
  if (!Array.isArray(value) || value.length === 0) {
    return h("span", { "data-number": typeof value === "number" }, words(value));
  }
  const items = value.map((each) => h("li", {}, drawn(each)));
  return h("ol.plain-list", { "data-rows": value.every(Array.isArray) }, items);
}
