/** Decides, when several people share a screen, whose turn it is and when to hide the secrets. */

/**
 * @import {Game} from "/static/api/generated.js"
 * @import {GameEvent} from "/static/board/types.js"
 * @import {TableState} from "/static/api/types.js"
 */

/**
 * Whether people with secrets from each other play in this browser.
 *
 * @param {Game} game
 * @param {number[]} ownSeats The seats that are played here.
 */
export function sharesSecrets(game, ownSeats) {
  return game.has_secrets && ownSeats.length > 1;
}

/**
 * The seat that the screen should pass to, if any.
 *
 * @param {TableState} table
 * @param {number[]} ownSeats
 */
export function nextSeat({ prompt, waiting, seats }, ownSeats) {
  return prompt ? undefined : waiting.find((seat) => ownSeats.includes(seat) && !seats[seat].away);
}

/**
 * Whether the game is waiting for bots alone.
 *
 * @param {TableState} table
 */
export function awaitsBots({ prompt, waiting, seats, seat: viewer, over, paused }) {
  // Where it is a secret who is awaited, it may be any of the others.
  const awaited = waiting.length > 0 ? waiting : [...seats.keys()].filter((n) => n !== viewer);
  const areBots = awaited.every((seat) => seats[seat].person === null || seats[seat].away);
  return !(prompt || over || paused) && areBots;
}

/**
 * Whether the viewer's turn at the screen has ended, so that the others will watch what follows.
 * The viewer keeps the screen while the game waits for a person on another device.
 *
 * @param {TableState} table
 * @param {number[]} ownSeats
 */
export function isTurnOver(table, ownSeats) {
  return table.over || nextSeat(table, ownSeats) !== undefined || awaitsBots(table);
}

/**
 * How many events of a spectator's log a seat has already seen. Events have no ids, so this finds
 * the last public one by its text and by how often that has occurred.
 *
 * @param {GameEvent[]} publicLog The spectator's log.
 * @param {GameEvent[]} seen The seat's log, as far as it has been shown.
 */
export function publicLength(publicLog, seen) {
  /** @type {(one: GameEvent) => (other: GameEvent) => boolean} */
  const like = (one) => (other) => one.kind === other.kind && one.text === other.text;
  const last = seen.findLast((event) => publicLog.some(like(event)));
  if (!last) return 0;
  const ends = publicLog.flatMap((event, index) => (like(last)(event) ? index + 1 : []));
  return ends[seen.filter(like(last)).length - 1] ?? publicLog.length;
}
