/** The position in sentences, for somebody who cannot see the mats. */

import { countersAt, countersOn, counterWords } from "./counters.js";
import { cardLabel, runeText, title } from "./labels.js";
import { sideNotes } from "./notes.js";
import { faceOf, keywordsOf } from "./reference.js";
import { nearSeat } from "./slots.js";

/** @import {CounterPile, Pile, Reference, View} from "../generated.js" */

/**
 * @param {Reference} reference
 * @param {View} view
 */
export function describePosition(reference, view) {
  const near = nearSeat(view);
  const rune = view.rune?.rune;
  return [
    `${view.status}.`,
    rune && `This turn's rune is ${title(rune)}. ${runeText(reference, rune)}`,
    "The sides face each other, so column 1 is opposite the enemy's column 3.",
    ...[near, 1 - near].flatMap((seat) => ["", ...sideLines(reference, view, seat)]),
    ...keywordLines(reference, view),
  ]
    .filter((line) => line !== undefined)
    .join("\n");
}

/**
 * @param {Reference} reference
 * @param {View} view
 * @param {number} seat
 */
function sideLines(reference, view, seat) {
  const side = view.sides[seat];
  const { cards } = reference;
  const { name, jarl, hand, sheet } = side;
  const elements = Object.entries(jarl.elements).filter(([, count]) => count > 0);
  const items = sheet.items.filter(({ value }) => value !== 0);
  const pieces = side.grid.filter((piece) => piece !== null);
  /** @param {Pile} pile */
  const names = (pile) => pile.cards.map((card) => cards[card].name).join(", ") || "empty";
  /** @type {(place: string, known: string[]) => string[]} */
  const read = (place, known) => known.map((id) => `${place}: ${cardLabel(reference, cards[id])}`);
  /** @type {(words: string, counters: CounterPile[]) => string} */
  const withCounters = (words, counters) => [words, ...counters.map(counterWords)].join(", ");
  const notes = sideNotes(view, seat).map(({ kind, card, text }) => {
    const about = card ? `${faceOf(reference, card).name}: ${text}` : text;
    return kind === "effect" ? withCounters(`In force: ${about}`, countersOn(side, card)) : about;
  });
  return [
    `${name}'s Jarl, ${cards[jarl.card].name}, has ${jarl.defense} of ${jarl.full} Defense.`,
    ...elements.map(([element, count]) => `${title(element)} Elements on the Jarl: ${count}.`),
    ...countersOn(side, jarl.card).map((pile) => `On the Jarl: ${counterWords(pile)}.`),
    ...pieces.map(
      (piece) =>
        `Row ${piece.slot[1]}, column ${piece.slot[3]}: ` +
        `${withCounters(cardLabel(reference, faceOf(reference, piece.card), piece), countersAt(side, piece.slot))}.`,
    ),
    ...notes,
    ...(side.dice.length > 0 ? [`Dice: ${side.dice.join(", ")}.`] : []),
    `Battle score ${sheet.total}: ${items.map((item) => `${item.name} ${item.value}`).join(", ")}.`,
    `Decks: ${side.shield_deck.count} shields and ${side.ritual_deck.count} rituals.`,
    `Valhalla: ${names(side.valhalla)}. Discard: ${names(side.discard)}.`,
    `Hand: ${hand.shields.count} shields and ${hand.rituals.count} from the ritual deck.`,
    ...read("In hand", [...hand.shields.cards, ...hand.rituals.cards]),
    ...read("Looking at", seat === view.seat ? side.looking.cards : []),
  ];
}

/**
 * What each keyword on the battlefield or in a hand does.
 *
 * @param {Reference} reference
 * @param {View} view
 */
function keywordLines(reference, { sides }) {
  const pieces = sides.flatMap(({ grid }) => grid).filter((piece) => piece !== null);
  const keywords = pieces.flatMap(({ card, effects }) =>
    keywordsOf(reference, faceOf(reference, card), effects.map(({ text }) => text).join(" ")),
  );
  const held = sides.flatMap(({ hand }) => hand.shields.cards);
  keywords.push(...held.flatMap((card) => keywordsOf(reference, reference.cards[card], "")));
  return new Set(keywords.map(({ term, meaning }) => `${term}: ${meaning}`));
}
