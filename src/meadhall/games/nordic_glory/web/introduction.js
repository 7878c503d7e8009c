/** The lesson shown before somebody's first game. */

import { h } from "/static/dom.js";
import { lesson } from "/static/lesson.js";
import { pieceCard } from "./cards.js";
import { icon } from "./icons.js";

/** @import {Reference, View} from "./types.js" */

const LESSONS = [
  [
    "jarl",
    "Fell the enemy Jarl",
    "A Jarl shelters behind a wall of shields. Bring its Defense to 0, or destroy the enemy's whole deck of shields, and you win.",
  ],
  [
    "hand",
    "Prepare",
    "Both sides share each turn. Draw a card, place a shield and swap two, then play a ritual (a spell) and an Element (it strengthens your Jarl).",
  ],
  [
    "attack",
    "Then battle",
    "Each side adds up its front row, Row 1: attack, icons that match, and dice. The winner deals the difference to one shield, and any excess hits the Jarl.",
  ],
];

/**
 * @param {Reference} reference
 * @param {View} view
 */
export function introduction(reference, view) {
  const steps = LESSONS.map(([id, heading, text]) => ({ picture: icon(id), heading, text }));
  const shields = view.sides.flatMap(({ grid }) => grid).filter((piece) => piece && !piece.troll);
  const example = shields.find((piece) => piece?.enhancement) ?? shields[0];
  /** @param {string} where @param {string} what */
  const part = (where, what) => h("li", {}, h("b", {}, where), ` ${what}`);
  const figure =
    example &&
    h(
      "div.anatomy",
      {},
      h("div.spot", { inert: true }, pieceCard(reference, example, {})),
      h(
        "ul",
        {},
        part("The painted shield", "shows its element."),
        part("The numbers", "are attack and Defense (green if raised), each with a gem."),
        part("Below them", "are small icons, its sub-elements."),
        part("At the right", "are its rune, any enhancement, and its symbol."),
        part("DR", "is damage resistance: each hit on it is that much smaller."),
      ),
    );
  return lesson({ steps, figure, cards: true, standIns: true });
}
