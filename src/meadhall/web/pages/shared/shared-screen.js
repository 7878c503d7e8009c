/** When several people share a screen: whose turn it is, and when the secrets must leave it. */

/**
 * @import {Game} from "/static/api/generated.js"
 * @import {GameEvent} from "/static/board/types.js"
 * @import {TableState} from "/static/api/types.js"
 */

/**
 * Whether people with secrets from each other play in this browser.
 *
 * @param {Game} game
 * @param {number[]} held The seats that are played here.
 */
export function sharesSecrets(game, held) {
  return game.has_secrets && held.length > 1;
}

/**
 * The seat that the screen should pass to, if any.
 *
 * @param {TableState} table
 * @param {number[]} held
 */
export function nextSeat({ prompt, waiting, seats }, held) {
  return prompt ? undefined : waiting.find((seat) => held.includes(seat) && !seats[seat].away);
}

/** @param {TableState} table */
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
 * @param {number[]} held
 */
export function isTurnOver(table, held) {
  return table.over || nextSeat(table, held) !== undefined || awaitsBots(table);
}

/**
 * How much of a spectator's log has been watched by a seat that has seen these events.
 * Events have no ids, so this finds the last public one by its text and how often it has occurred.
 *
 * @param {GameEvent[]} open The spectator's log.
 * @param {GameEvent[]} seen The seat's log, as far as it has been shown.
 */
export function publicLength(open, seen) {
  /** @type {(one: GameEvent) => (other: GameEvent) => boolean} */
  const like = (one) => (other) => one.kind === other.kind && one.text === other.text;
  const last = seen.findLast((event) => open.some(like(event)));
  if (!last) return 0;
  const ends = open.flatMap((event, index) => (like(last)(event) ? index + 1 : []));
  return ends[seen.filter(like(last)).length - 1] ?? open.length;
}
