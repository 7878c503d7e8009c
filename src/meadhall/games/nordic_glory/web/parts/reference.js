/** Looks up a pack's cards, tokens and keywords. */

/** @import {Card, Reference, Token} from "../generated.js" */

/** @typedef {Card | Token} Face Anything that can be drawn as a card. */

/**
 * The card or token with this id.
 *
 * @param {Reference} reference
 * @param {string} id
 * @returns {Face}
 */
export function faceOf({ cards, tokens = {} }, id) {
  return Object.hasOwn(tokens, id) ? tokens[id] : cards[id];
}

/**
 * The meaning of each keyword that a card has, and of each other one that a text mentions.
 *
 * @param {Reference} reference
 * @param {Face} card
 * @param {string} text
 */
export function keywordsOf({ keywords = [] }, card, text) {
  return keywords.flatMap(({ id, text: meaning }) => {
    const printed = card.keywords?.filter((each) => each.toLowerCase().replace(/ \d+$/, "") === id);
    const terms = new Set([...(printed ?? []), ...mentions(text, id)]);
    return [...terms].map((term) => ({
      term,
      meaning: meaning.replace(/\bN\b/g, term.match(/\d+$/)?.[0] ?? "N"),
    }));
  });
}

/**
 * The tokens that a text mentions.
 *
 * @param {Reference} reference
 * @param {string} text
 */
export function tokensIn({ tokens = {} }, text) {
  return Object.values(tokens).filter(({ name }) =>
    text.toLowerCase().includes(name.toLowerCase()),
  );
}

/**
 * Each use of a keyword in a text, capitalized and with its number.
 *
 * @param {string} text
 * @param {string} keyword The pack allows no character in it that a pattern would misread.
 */
function mentions(text, keyword) {
  const found = text.match(new RegExp(`(?<!\\p{L})${keyword}( \\d+)?(?!\\p{L})`, "giu")) ?? [];
  return found.map((words) => words[0].toUpperCase() + words.slice(1));
}
