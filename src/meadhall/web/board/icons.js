/** Icons from a board's sprite, and the mark of a stand-in. */

import { h, svg } from "/static/lib/dom.js";

/**
 * A function that draws a sprite's symbols by id, with a `data-tint` if one is given.
 * An icon is decoration: whatever holds it also says the same in words.
 *
 * @param {URL} file
 * @returns {(id: string, tint?: string) => SVGElement}
 */
export function sprite(file) {
  return (id, tint) =>
    svg(
      "svg.icon",
      { "aria-hidden": true, "data-tint": tint },
      svg("use", { href: `${file.pathname}#${id}` }),
    );
}

/**
 * The attributes of a drawing that stands for these words.
 *
 * @param {string} label
 */
export function pictured(label) {
  return { role: "img", "aria-label": label, title: label };
}

export function standInMark(label = "Stand-in") {
  return h("span.stand-in-mark", pictured(label));
}

/**
 * A designer's own picture, to stand where an icon would.
 *
 * @param {{artwork?: string}} card
 */
export function artworkOf({ artwork }) {
  return artwork ? h("img.icon.artwork", { src: artwork, alt: "" }) : null;
}
