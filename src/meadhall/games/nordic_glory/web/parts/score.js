/** What the sheet, the slider and the dice show: the board as it stands, or a battle. */

/** @import {Battle, Outcome, Sheet, View} from "../generated.js" */

/**
 * @typedef {object} Score
 * @property {"forecast" | "counting" | "decided"} stage
 * @property {Sheet[]} sheets
 * @property {number[][]} dice
 * @property {number} counted How many of the items the totals include so far.
 * @property {number[]} totals
 * @property {Outcome} [outcome] Once decided. A card may have made it differ from the totals.
 */

/**
 * The score of the board as it stands, before the battle.
 *
 * @param {View} view
 * @returns {Score}
 */
export function forecast({ sides }) {
  const sheets = sides.map(({ sheet }) => sheet);
  const dice = sides.map(({ dice }) => dice);
  const totals = sheets.map(({ total }) => total);
  return { stage: "forecast", sheets, dice, counted: Infinity, totals };
}

/**
 * The score of a battle that has been fought.
 *
 * @param {Battle} battle
 * @param {Outcome | null} [latest] The outcome now, if cards may have changed it since.
 * @returns {Score}
 */
export function decided({ sheets, dice, winner, margin }, latest) {
  const totals = sheets.map(({ total }) => total);
  const outcome = latest ?? { winner, margin };
  return { stage: "decided", sheets, dice, counted: Infinity, totals, outcome };
}

/**
 * A battle as it stands after its first few items.
 *
 * @param {{sheets: Sheet[], dice: number[][]}} battle
 * @param {number} counted
 * @returns {Score}
 */
export function counting({ sheets, dice }, counted) {
  const totals = sheets.map(({ items }) =>
    items.slice(0, counted).reduce((sum, item) => sum + (item.compared ? item.value : 0), 0),
  );
  return { stage: "counting", sheets, dice, counted, totals };
}
