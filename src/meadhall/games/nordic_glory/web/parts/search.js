/** Matches cards against what somebody has typed in a search box. */

/** @import {Face} from "./reference.js" */

/**
 * A test of whether a card's name, text, keywords and tags hold every word of a search.
 *
 * @param {Face} card
 * @returns {(search: string) => boolean}
 */
export function matcherOf(card) {
  const { name, text, keywords = [], tags = [] } = card;
  const abilities = card.kind === "jarl" ? card.abilities : [];
  const marks = card.table_only ? [...tags, "table only"] : tags;
  const words = folded([name, text, ...abilities, ...keywords, ...marks].join(" "));
  return (search) =>
    folded(search)
      .split(/\s+/)
      .every((term) => words.includes(term));
}

/**
 * Text without case, accents or apostrophes.
 *
 * @param {string} text
 */
export function folded(text) {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}
