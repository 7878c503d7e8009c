/** The board's icons, and each card's art. */

import { artworkOf, sprite } from "/static/board/icons.js";

/** @import {Card} from "../generated.js" */

export const icon = sprite(new URL("../images/icons.svg", import.meta.url));

/** @type {Record<string, string>} By the card's kind. */
const PLAIN_ART = { character: "helm", item: "sword", spell: "wards" };

/** @param {Card} card */
export function art(card) {
  return artworkOf(card) ?? icon(card.art || PLAIN_ART[card.kind]);
}

/**
 * So many copies of one icon.
 *
 * @param {string} id
 * @param {number} count
 */
export function repeated(id, count) {
  return Array.from({ length: count }, () => icon(id));
}
