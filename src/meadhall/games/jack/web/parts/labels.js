/** Wording that several parts of the board share. */

import { counted } from "/static/lib/phrases.js";

/** @import {Card, Piece, View} from "../generated.js" */

/** @param {Card} card */
export function title(card) {
  return `${card.name} (${card.rank})`;
}

/**
 * A reach in words, such as "reaches 1 or 2 left, and 1 right".
 *
 * @param {number[]} reach
 */
export function reachWords(reach) {
  const ways = [-1, 1].flatMap((sign) => {
    const distances = reach.filter((offset) => offset * sign > 0).map(Math.abs);
    return distances.length
      ? `${distances.sort().join(" or ")} ${sign < 0 ? "left" : "right"}`
      : [];
  });
  return `reaches ${ways.join(", and ")}`;
}

/**
 * The marks of a character's conditions: each one's icon, word, count and sentence.
 *
 * @param {View} view
 * @param {Piece} piece
 */
export function marksOf(view, { seat, stone, tokens, actions, rests_until, ...piece }) {
  const owner = view.sides[seat].name;
  /** @param {string} id @param {string} word @param {string} text @param {string | number} count */
  const mark = (id, word, text, count = "") => ({ id, word, text, count });
  return [
    stone && mark("stone", "Stone", "Stone: it cannot act, and defends with its bare rank."),
    tokens && mark("mask", "Turned", `It serves ${owner} for ${counted(tokens, "turn")}.`, tokens),
    piece.wraith && mark("wraith", "Wraith", "A wraith: killing it scores nothing."),
    piece.defenceless && !stone && mark("book", "", "Cursed: it defends with its bare rank."),
    piece.shielded && mark("shield", "Shielded", "Its neighbours cannot attack it."),
    actions && mark("action", "", `It has ${counted(actions, "extra action")}.`, `+${actions}`),
    rests_until &&
      mark("cauldron", "Ready", `It can resurrect again from turn ${rests_until}.`, rests_until),
  ].flatMap((each) => each || []);
}
