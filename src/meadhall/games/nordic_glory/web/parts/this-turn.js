/** What cards have done to this turn's rune and dice, which only the log records. */

/** @import {GameEvent} from "../generated.js" */

/**
 * Whether a card has set this turn's rune, so that it is not what a die showed.
 *
 * @param {GameEvent[]} log
 */
export function isRuneSet(log) {
  return thisTurn(log).findLast(({ kind }) => kind === "rune")?.seat === null;
}

/**
 * How many of a seat's battle dice have been dropped this turn.
 *
 * @param {GameEvent[]} log
 * @param {number} seat
 */
export function droppedDice(log, seat) {
  const counts = thisTurn(log).flatMap((event) =>
    event.kind === "dice" && event.seat === seat ? event.data.dice.length : [],
  );
  return Math.max(0, ...counts) - (counts.at(-1) ?? 0);
}

/** @param {GameEvent[]} log */
function thisTurn(log) {
  return log.slice(log.findLastIndex(({ kind }) => kind === "turn") + 1);
}
