/** Who sits at a table, who is connected, and what this browser may do about each seat. */

import { secondsUntil } from "/static/api/server-clock.js";
import { h } from "/static/lib/dom.js";
import { isGameMaster, isTaken } from "/static/pages/shared/player-labels.js";

/**
 * @import {Game, PresenceMessage, WholeTable} from "/static/api/generated.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 */

/** With more time than this, one's own clock is not shown in the bar. */
const SHORT_TIME_SECONDS = 3600;

export class Roster {
  #game;
  #tokens;
  /** @type {PresenceMessage | null} Who is connected. Null while this browser is not. */
  presence = null;

  /**
   * @param {Game} game
   * @param {SeatTokens} tokens
   * @param {WholeTable} table
   */
  constructor(game, tokens, table) {
    this.#game = game;
    this.#tokens = tokens;
    /** The table as it now stands, which the board may not show yet. */
    this.table = table;
  }

  /** The earliest deadline of this browser's seats, or infinity. */
  get due() {
    return Math.min(...this.#tokens.seats.flatMap((seat) => this.table.seats[seat].due ?? []));
  }

  /** The seat that this browser makes requests as, if it has one. */
  get seat() {
    return this.table.seat ?? this.#tokens.seats.at(0) ?? null;
  }

  /** Whether the Game Master is looking. At a shared screen, holding that seat is not enough. */
  get isGameMaster() {
    return isGameMaster(this.#game, this.table, this.table.seat);
  }

  /** Whether a seat here is still in the game, and played by its person. */
  get hasVote() {
    const { seats } = this.table;
    return this.#tokens.seats.some((own) => !seats[own].out && !seats[own].away);
  }

  /** Whether a clock is running for a seat here, with too little time to be ignored. */
  get isShortOfTime() {
    return secondsUntil(this.due) < SHORT_TIME_SECONDS;
  }

  /**
   * Whether this browser may propose to replace somebody else's seat.
   *
   * @param {number} seat
   */
  isReplaceable(seat) {
    const since = this.table.seats[seat].replaceable_at;
    const own = this.#tokens.seats;
    if (since === null || !this.hasVote || own.includes(seat)) return false;
    // Somebody who is connected keeps the seat, unless they have missed a deadline.
    return since === 0 || (secondsUntil(since) === 0 && this.isConnected(seat) === false);
  }

  /**
   * Whether this browser may make a link to an empty seat, or ask to open a taken one.
   *
   * @param {number} seat
   */
  mayInvite(seat) {
    return this.seat !== null && this.table.seats[seat].inviters.includes(this.seat);
  }

  /**
   * Whether a seat's person is connected, through any of their seats. Null if that is not known.
   *
   * @param {number} seat
   */
  isConnected(seat) {
    const { seats } = this.table;
    if (!this.presence || !isTaken(seats[seat])) return null;
    const here = [...this.presence.seats, ...this.#tokens.seats];
    return here.some((other) => seats[other].person === seats[seat].person);
  }

  /** @param {number} seat */
  presenceBadge(seat) {
    const isConnected = this.isConnected(seat);
    if (isConnected === null) return null;
    return h("span.presence", { "data-here": isConnected }, isConnected ? "here" : "away");
  }
}
