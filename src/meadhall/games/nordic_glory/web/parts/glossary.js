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

/** What a shield's icons are for. */
export const MATCHING = {
  term: "Icons",
  meaning:
    "In Row 1, matching elements, sub-elements and attack gems add to the total. Matching Defense gems give DR.",
};

const TERMS = [
  { term: "DR", pattern: /\bDR\b/, meaning: "Damage resistance: each hit is that much smaller." },
  { term: "Total", pattern: /\btotal\b/, meaning: "A side's score in the battle." },
  { term: "Base attack", pattern: /base attack/, meaning: "Attack without gem or enhancement." },
  { term: "Base Element", pattern: /Base Element/, meaning: "The large icon on a shield." },
  { term: "Qualifying", pattern: /qualifying/, meaning: "Its element has unlocked this ability." },
  { term: "Token", pattern: /\btokens?\b/, meaning: "A shield that is gone once it leaves play." },
  {
    term: "Counter",
    pattern: /\bcounters?\b/,
    meaning: "A marker that cards add, count and spend.",
  },
  {
    term: "Attach",
    pattern: /\b[Aa]ttach/,
    meaning: "It stays on a shield, which carries one at most.",
  },
  {
    term: "Margin",
    pattern: /\bmargin\b/,
    meaning: "By how much the battle is won, which is its damage.",
  },
  { term: "Valhalla", pattern: /Valhalla/, meaning: "A side's pile of fallen shields." },
  { term: "Resolution", pattern: /Resolution/, meaning: "The last phase, after the battle." },
];

/** @param {string} text */
export function termsIn(text) {
  return TERMS.filter(({ pattern }) => pattern.test(text));
}
