/** Plain words for the game's terms, given wherever a player meets one. */

/** What each item of the score sheet counts, in order. */
export const ITEM_MEANINGS = [
  "The attack of everything in Row 1, before gems and enhancements.",
  "Daggers score in Row 1, Swords in Row 2 and Arrows in Row 3.",
  "Row 1 shields that have the same gem beside their attack.",
  "Small icons of which Row 1 shows two or more.",
  "Row 1 shields that are painted with the same element.",
  "Row 1 shields that have the same gem beside their Defense gain DR: each hit on them is smaller. This is no part of the total.",
  "Jarl abilities, which Element cards unlock.",
  "What rituals add or take away.",
  "The attack of Row 2 shields that use the Courage rune, when it is rolled.",
  "A die for each card in Row 1, rolled in the battle.",
];

const TERMS = [
  { term: "DR", pattern: /\bDR\b/, meaning: "Damage resistance: each hit is that much smaller." },
  { term: "Total", pattern: /\btotal\b/, meaning: "A side's score in the battle." },
  { term: "Base attack", pattern: /base attack/, meaning: "Attack without gem or enhancement." },
  { term: "Base Element", pattern: /Base Element/, meaning: "The large icon on a shield." },
  { term: "Valhalla", pattern: /Valhalla/, meaning: "A side's pile of fallen shields." },
  { term: "Resolution", pattern: /Resolution/, meaning: "The last phase, after the battle." },
];

/** @param {string} text */
export function termsIn(text) {
  return TERMS.filter(({ pattern }) => pattern.test(text));
}
