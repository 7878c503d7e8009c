/** Names and describes the players at a table, its settings and its result. */

import { h } from "/static/lib/dom.js";

/**
 * @import {Deadline, Game, Seat} from "/static/api/generated.js"
 * @import {Child} from "/static/lib/dom.js"
 * @import {TableOutline, TableState} from "/static/api/types.js"
 */

/** The bot that is offered as a Game Master. */
export const AUTOMATIC_GAME_MASTER = "heuristic";

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];
const PENALTIES = {
  move: "a bot makes the move",
  bot: "a bot plays until the player returns",
  resign: "the player loses on time",
};

/**
 * Whether people play at the table from more than one browser.
 *
 * @param {TableOutline} table
 */
export function hasRemotePlayers({ seats }) {
  return new Set(seats.flatMap(({ person }) => person ?? [])).size > 1;
}

/**
 * Whether the table has a time limit for each move, or a schedule.
 *
 * @param {TableState} table
 */
export function isTimed({ deadline, schedule }) {
  return Boolean(deadline || schedule);
}

/**
 * @param {Game} game
 * @param {TableOutline} table
 * @param {number | null} seat
 */
export function isGameMaster(game, { seats }, seat) {
  return game.extra_seats > 0 && seat === seats.length - 1;
}

/**
 * Whether a seat belongs to a person, even if a bot is playing it for now.
 *
 * @param {Seat} seat
 */
export function isTaken({ person, player }) {
  return person !== null && player !== "invite";
}

/** @param {Game} game */
export function botChoices({ bots }) {
  return bots.map(({ name, label }) => ({ value: name, label }));
}

/**
 * @param {Game} game
 * @param {string} name
 */
export function botName(game, name) {
  // A label ends with advice in brackets, which is only for choosing an opponent.
  return (game.bots.find((bot) => bot.name === name)?.label ?? name).replace(/ \(.*/, "");
}

/**
 * Name whoever plays a seat: a nickname, a bot's name, or what they are to the viewer.
 *
 * @param {Game} game
 * @param {TableOutline} table
 * @param {number} seat
 */
export function playerName(game, table, seat) {
  const { player, nickname, person } = table.seats[seat];
  if (player === "invite") return "Empty seat";
  if (person === null) {
    const isAutomatic = player === AUTOMATIC_GAME_MASTER && isGameMaster(game, table, seat);
    return isAutomatic ? "Automatic" : botName(game, player);
  }
  if (nickname) return nickname;
  if (table.seats.filter((other) => other.person === person).length > 1) return "Hot-seat";
  return seat === table.seat ? "You" : "Guest";
}

/**
 * A seat's name, with its player's nickname if there is one.
 *
 * @param {Seat} seat
 */
export function fullName({ name, nickname }) {
  return nickname ? `${nickname} (${name})` : name;
}

/**
 * A list item with a seat's colour, name and player.
 *
 * @param {Game} game
 * @param {TableOutline} table
 * @param {number} seat
 * @param {...Child} more
 */
export function seatChip(game, table, seat, ...more) {
  const player = h("bdi", {}, playerName(game, table, seat));
  return h("li.seat", { "data-seat": seat }, h("b", {}, table.seats[seat].name), player, ...more);
}

/**
 * The heading of a game's result as the viewer sees it, such as "Victory" or "Blue wins".
 *
 * @param {TableOutline} table
 * @param {number[]} scores
 */
export function resultHeading(table, scores) {
  const winner = scores.indexOf(1);
  const own = table.hot_seat || table.seat === null ? null : scores[table.seat];
  if (own === 0) return "Defeat";
  if (winner < 0) return "A draw";
  if (own === 1) return "Victory";
  const isJoint = scores.lastIndexOf(1) > winner;
  return isJoint ? "A shared victory" : `${fullName(table.seats[winner])} wins`;
}

/**
 * Describe the table's time limit, if it has one, and whether hints are allowed.
 *
 * @param {Game} game
 * @param {TableState} table
 */
export function describeSettings(game, { deadline, schedule, hints, seats }) {
  const limit = deadline && describeDeadline(deadline, seats.length);
  const time = schedule ? `${game.schedules[schedule]}.` : limit;
  return `${time ?? ""} Hints are ${hints ? "allowed" : "off"}.`.trim();
}

/**
 * A length of time in its largest whole unit, such as "3 days".
 *
 * @param {number} seconds
 */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return (seconds / size).toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}

/**
 * @param {Deadline} deadline
 * @param {number} seats
 */
function describeDeadline({ seconds, then = "move" }, seats) {
  const afterwards = then === "resign" && seats > 2 ? ", and a bot plays on for the others" : "";
  return `${duration(seconds)} for a move. After that, ${PENALTIES[then]}${afterwards}.`;
}
