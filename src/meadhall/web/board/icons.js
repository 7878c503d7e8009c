/** Icons from a board's SVG sprite, a designer's artwork and cards, and the mark of a stand-in. */

import { h, svg } from "/static/lib/dom.js";

/**
 * Return a function that draws a sprite's symbols by id, with a `data-tint` if one is given. Screen
 * readers skip an icon, so its parent must say the same in text.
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
 * The attributes that give an image this accessible name and tooltip.
 *
 * @param {string} label
 * @param {string} [explanation] For the tooltip, if it should say more than the name.
 */
export function pictured(label, explanation = label) {
  return { role: "img", "aria-label": label, "data-tip": explanation };
}

/** The asterisk that marks a value which was invented for lack of a real one. */
export function standInMark(label = "Stand-in") {
  return h("span.stand-in-mark", pictured(label));
}

/**
 * A card's uploaded artwork at the size of an icon, or null if it has none.
 *
 * @param {{artwork?: string}} card
 */
export function artworkOf({ artwork }) {
  return artwork ? h("img.icon.artwork", { src: artwork, alt: "" }) : null;
}

/**
 * A card as its pack's own templates draw it, or null if the pack has none.
 *
 * @param {{printed?: string, name: string, text?: string}} card
 */
export function printedCard({ printed, name, text = "" }) {
  return printed ? h("img.printed-card", { src: printed, alt: `${name}. ${text}` }) : null;
}
