/** What this browser holds at one table: the tokens of its seats, and invitations to pass on. */

import { ApiError, SeatApi } from "./api.js";
import { showNotice } from "./notice.js";
import { dropSecret, savedTable, saveSecret, saveTable } from "./saved.js";

/** @import {WholeTable} from "./api/generated.js" */

export class Keyring {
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

  /** Whose view to begin with. With several seats here, nobody knows yet who is looking. */
  get viewer() {
    return this.seats.length === 1 ? this.seats[0] : null;
  }

  /** @param {number | null} seat */
  api(seat) {
    return new SeatApi(this.id, seat === null ? null : (this.#saved.tokens[seat] ?? null));
  }

  /**
   * The table as a seat sees it; or, if the seat is no longer ours, as a spectator does.
   *
   * @param {number | null} [seat]
   * @returns {ReturnType<SeatApi["table"]>}
   */
  async look(seat = this.viewer) {
    const token = seat === null ? null : this.#saved.tokens[seat];
    try {
      return await this.api(seat).table();
    } catch (error) {
      if (seat === null || !(error instanceof ApiError && error.status === 403)) throw error;
      if (token) this.drop(token);
      // At a shared screen, the seat that is left is somebody else's.
      const table = await this.look(null);
      showNotice(whyUnseated(table, seat));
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
  keep(kind, seat, secret) {
    this.#saved = saveSecret(this.#latest(), kind, seat, secret);
  }

  /** @param {string} secret A token or an invitation that no longer works. */
  drop(secret) {
    this.#saved = dropSecret(this.#latest(), secret);
  }

  /** Another tab may have added to what is saved, or removed it. */
  #latest() {
    return savedTable(this.id) ?? this.#saved;
  }

  /**
   * Everybody keeps seat and token in a rematch.
   *
   * @param {string} id
   */
  carryTo(id) {
    if (!savedTable(id)) saveTable({ id, tokens: this.#saved.tokens, started: Date.now() });
  }
}

/**
 * @param {WholeTable} table
 * @param {number} seat One that this browser has lost.
 */
function whyUnseated({ seats, log, deadline }, seat) {
  const { name } = seats[seat];
  const change = log.findLastIndex((event) => event.kind === "seat-change" && event.seat === seat);
  const cause = log[change - 1];
  return deadline?.then === "resign" && cause?.kind === "time-out" && cause.seat === seat
    ? `${name} lost on time, and a bot has taken the seat. You can watch.`
    : `${name}'s seat is no longer played from this browser.`;
}
