/**
 * Names for places. A slot, such as "r1c2", is seen from its owner's side. A spot is anything
 * that can be clicked: "own-r1c2", "enemy-r1c2", "hand:<card>", "deck:shield", "die:4".
 */

/** @import {View} from "../generated.js" */

/** In the order of a view's grid. */
export const SLOTS = [1, 2, 3].flatMap((row) => [1, 2, 3].map((column) => `r${row}c${column}`));

/**
 * The seat at the bottom of the screen: the viewer's, or Red's for a spectator.
 *
 * @param {View} view
 */
export function nearSeat(view) {
  return view.seat ?? 0;
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {string} slot
 */
export function spotOf(view, seat, slot) {
  return `${seat === nearSeat(view) ? "own" : "enemy"}-${slot}`;
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {string} slot
 */
export function pieceAt(view, seat, slot) {
  return view.sides[seat].grid[SLOTS.indexOf(slot)];
}

/** @param {string} slot */
export function slotWords(slot) {
  return `Row ${slot[1]}, column ${slot[3]}`;
}
