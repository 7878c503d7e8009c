/** The lesson shown before somebody's first game. */

import { anatomy, lesson } from "/static/board/lesson.js";
import { h } from "/static/lib/dom.js";
import { pieceCard } from "./cards.js";
import { icon } from "./icons.js";

/** @import {Reference, View} from "../generated.js" */

/**
 * @param {Reference} reference
 * @param {View} view
 */
export function introduction(reference, view) {
  const steps = [
    {
      picture: icon("jarl"),
      heading: "Fell the enemy Jarl",
      text: "A Jarl shelters behind a wall of shields. Bring its Defense to 0, or destroy the enemy's whole deck of shields, and you win.",
    },
    {
      picture: icon("hand"),
      heading: "Prepare",
      text: "Both sides share each turn. Draw a card, place a shield and swap two, then play a ritual (a spell) and an Element (it strengthens your Jarl).",
    },
    {
      picture: icon("attack"),
      heading: "Then battle",
      text: "Each side adds up its front row, Row 1: attack, icons that match, and dice. The winner deals the difference to one shield, and any excess hits the Jarl.",
    },
  ];
  const shields = view.sides.flatMap(({ grid }) => grid).filter((piece) => piece && !piece.troll);
  const example = shields.find((piece) => piece?.enhancement) ?? shields[0];
  const figure =
    example &&
    anatomy(h("div.spot", { inert: true }, pieceCard(reference, example, {})), [
      ["The painted shield", "shows its element."],
      ["The numbers", "are attack and Defense (green if raised), each with a gem."],
      ["Below them", "are small icons, its sub-elements."],
      ["At the right", "are its rune, any enhancement, and its symbol."],
      ["DR", "is damage resistance: each hit on it is that much smaller."],
    ]);
  return lesson({ steps, figure, cards: true, standIns: true });
}
