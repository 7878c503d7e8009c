/** What each icon means. The key and the tooltips both come from here. */

/** @type {Record<string, [name: string, meaning: string]>} By an icon's id. */
export const GLOSSARY = {
  glory: ["Glory", "The most Glory wins the game."],
  food: ["Food", "It feeds a crew at sea."],
  wood: ["Wood", "It buys Runes and ships."],
  coin: ["Coins", "They buy most other things."],
  favor: ["Favor", "One rerolls any of your dice, or is worth Glory at the end."],
  blame: ["Blame", "It costs Glory at the end."],
  attack: ["Attack", "The warriors lost at each roll, less one for each shield."],
  defense: ["Defense", "The damage that it takes to win."],
  hold: ["Room", "Each warrior and each Food takes one place."],
  marker: ["Marker", "Its holder places first in the next round."],
  worker: ["Worker", "Each visits one place in a round."],
  rune: ["Rune", "It works once, and is worth Glory at the end."],
  destiny: ["Destiny", "A secret goal that scores at the end."],
  journey: ["Journey", "What befalls a ship on its way to a shore."],
};

const WARRIOR = "A warrior is a die that fights or hunts.";

/**
 * The tooltip of an icon.
 *
 * @param {string} id An icon in the glossary, or a kind of warrior.
 * @param {string} label What this one says, such as "2 Food".
 */
export function tip(id, label) {
  return `${label}. ${GLOSSARY[id]?.[1] ?? WARRIOR}`;
}

/** @param {string} colour */
export function colourTip(colour) {
  return `A ${colour} enemy. Each set of a red, a yellow and a blue one scores at the end.`;
}

/** @param {string} kind */
export function banTip(kind) {
  return `It cannot be fought with ${kind}s.`;
}
