/** Words for who sits at a table, and for how it ended. */

/** @import {Game, Table} from "./types.js" */

/**
 * @param {Game} game
 * @param {Table} table
 * @param {number} seat
 */
export function playerName(game, table, seat) {
  const { player } = table.seats[seat];
  if (player !== "human") {
    const label = game.bots.find((bot) => bot.name === player)?.label ?? player;
    // The advice in brackets is for choosing an opponent.
    return label.replace(/ \(.*/, "");
  }
  if (table.hot_seat) return "Hot-seat";
  return seat === table.seat ? "You" : "Player";
}

/**
 * @param {Table} table
 * @param {number[]} scores
 */
export function verdict(table, scores) {
  const winner = scores.indexOf(1);
  if (winner < 0) return "A draw";
  if (table.hot_seat || table.seat === null) return `${table.seats[winner].name} wins`;
  return scores[table.seat] === 1 ? "Victory" : "Defeat";
}
