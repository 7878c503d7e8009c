/** The seat tokens and unused invitations that this browser holds at one table. */

import { showNotice } from "/static/lib/notice.js";
import { ApiError } from "./client.js";
import { revokeSecret, savedTable, saveSecret, saveTable } from "./saved-tables.js";
import { SeatApi } from "./seat-api.js";

/** @import {WholeTable} from "./generated.js" */

export class SeatTokens {
  #saved;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.#saved = savedTable(id) ?? { id, tokens: [], started: Date.now() };
  }

  /** The seats that are played here. */
  get seats() {
    return this.#saved.tokens.flatMap((token, seat) => (token ? seat : []));
  }

  /**
   * The seat whose view to show first. It is null with several seats, since any of their people may
   * be looking.
   */
  get viewer() {
    return this.seats.length === 1 ? this.seats[0] : null;
  }

  /**
   * The table's routes as one of this browser's seats, or as a spectator.
   *
   * @param {number | null} seat
   */
  api(seat) {
    return new SeatApi(this.id, seat === null ? null : (this.#saved.tokens[seat] ?? null));
  }

  /**
   * Fetch the table as a seat sees it. If the seat is no longer ours, say so and fetch the
   * spectator's view.
   *
   * @param {number | null} [seat]
   * @returns {ReturnType<SeatApi["table"]>}
   */
  async fetchTable(seat = this.viewer) {
    const token = seat === null ? null : this.#saved.tokens[seat];
    try {
      return await this.api(seat).table();
    } catch (error) {
      if (seat === null || !(error instanceof ApiError && error.status === 403)) throw error;
      if (token) this.revoke(token);
      // Not another seat's view: at a shared screen, that would show somebody else's secrets.
      const table = await this.fetchTable(null);
      showNotice(lostSeatMessage(table, seat));
      return table;
    }
  }

  /** @param {number} seat */
  invitation(seat) {
    return this.#saved.invitations?.[seat] ?? null;
  }

  /**
   * @param {"tokens" | "invitations"} kind
   * @param {number} seat
   * @param {string} secret
   */
  save(kind, seat, secret) {
    this.#saved = saveSecret(this.#latest(), kind, seat, secret);
  }

  /** @param {string} secret A token or an invitation that no longer works. */
  revoke(secret) {
    this.#saved = revokeSecret(this.#latest(), secret);
  }

  /** Read the entry again, since another tab may have added to it or removed it. */
  #latest() {
    return savedTable(this.id) ?? this.#saved;
  }

  /**
   * Save the same tokens for a rematch, at which everybody keeps their seat and token.
   *
   * @param {string} id
   */
  copyToRematch(id) {
    if (!savedTable(id)) saveTable({ id, tokens: this.#saved.tokens, started: Date.now() });
  }
}

/**
 * @param {WholeTable} table
 * @param {number} seat One that this browser has lost.
 */
function lostSeatMessage({ seats, log, deadline }, seat) {
  const { name } = seats[seat];
  const change = log.findLastIndex((event) => event.kind === "seat-change" && event.seat === seat);
  const cause = log[change - 1];
  return deadline?.then === "resign" && cause?.kind === "time-out" && cause.seat === seat
    ? `${name} lost on time, and a bot has taken the seat. You can watch.`
    : `${name}'s seat is no longer played from this browser.`;
}
