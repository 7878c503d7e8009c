/** The position in sentences, for somebody who cannot see the mats. */

import { cardLabel, runeText, title } from "./labels.js";
import { nearSeat } from "./slots.js";

/** @import {Pile, Reference, Side, View} from "../generated.js" */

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
    ...[near, 1 - near].flatMap((seat) => ["", ...sideLines(reference, view.sides[seat])]),
  ]
    .filter((line) => line !== undefined)
    .join("\n");
}

/**
 * @param {Reference} reference
 * @param {Side} side
 */
function sideLines(reference, side) {
  const { cards } = reference;
  const { name, jarl, hand, sheet } = side;
  const elements = Object.entries(jarl.elements).filter(([, count]) => count > 0);
  const items = sheet.items.filter(({ value }) => value !== 0);
  const pieces = side.grid.filter((piece) => piece !== null);
  /** @param {Pile} pile */
  const names = (pile) => pile.cards.map((card) => cards[card].name).join(", ") || "empty";
  /** @type {(place: string, known: string[]) => string[]} */
  const read = (place, known) => known.map((id) => `${place}: ${cardLabel(reference, cards[id])}`);
  return [
    `${name}'s Jarl, ${cards[jarl.card].name}, has ${jarl.defense} of ${jarl.full} Defense.`,
    ...elements.map(([element, count]) => `${title(element)} Elements on the Jarl: ${count}.`),
    ...pieces.map(
      (piece) =>
        `Row ${piece.slot[1]}, column ${piece.slot[3]}: ` +
        `${cardLabel(reference, cards[piece.card], piece)}.`,
    ),
    ...side.effects.map(({ text }) => `In force: ${text}`),
    `Battle score ${sheet.total}: ${items.map((item) => `${item.name} ${item.value}`).join(", ")}.`,
    `Decks: ${side.shield_deck.count} shields and ${side.ritual_deck.count} rituals.`,
    `Valhalla: ${names(side.valhalla)}. Discard: ${names(side.discard)}.`,
    `Hand: ${hand.shields.count} shields and ${hand.rituals.count} from the ritual deck.`,
    ...read("In hand", [...hand.shields.cards, ...hand.rituals.cards]),
    ...read("Looking at", side.looking.cards),
  ];
}
