/** Wording that several parts of the board share. */

/** @import {Card, Piece, View} from "./types.js" */

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Card} card */
export function title(card) {
  return `${card.name} (${card.rank})`;
}

/** @param {number[]} reach */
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
 * What has happened to a character: each mark's drawing, its short form and its full sentence.
 *
 * @param {View} view
 * @param {Piece} piece
 */
export function marksOf(view, piece) {
  const master = view.sides[piece.seat].name;
  const turns = counted(piece.tokens, "more turn");
  /** @type {[unknown, string, string, string][]} */
  const marks = [
    [piece.stone, "stone", "Stone", "Stone: it cannot act, and defends with its bare rank."],
    [piece.tokens, "mask", `Turned ${piece.tokens}`, `Turned: it serves ${master} for ${turns}.`],
    [piece.wraith, "wraith", "Wraith", `A wraith of ${master}'s: killing it scores nothing.`],
    [
      piece.defenceless && !piece.stone,
      "book",
      "Cursed",
      `${master} is cursed, so it defends with its bare rank.`,
    ],
    [piece.shielded, "shield", "Shielded", "Shielded: its neighbours cannot attack it."],
    [
      piece.actions,
      "action",
      `+${piece.actions}`,
      `It has ${counted(piece.actions, "extra action")}.`,
    ],
    [
      piece.rests_until,
      "cauldron",
      `Turn ${piece.rests_until}`,
      `It can resurrect again from turn ${piece.rests_until}.`,
    ],
  ];
  return marks.filter(([holds]) => holds).map(([, id, short, long]) => ({ id, short, long }));
}
