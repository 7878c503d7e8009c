/** The requests that are not moves: to claim a win, pause, resume, cancel or play again. */

import { tableLink } from "/static/api/links.js";
import { savedTable } from "/static/api/saved-tables.js";
import { openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { ignoreDoubleClick } from "/static/lib/input.js";
import { clearNotice, showFailure } from "/static/lib/notice.js";
import { fullName, hasRemotePlayers } from "/static/pages/shared/player-labels.js";

/**
 * @import {Game} from "/static/api/generated.js"
 * @import {SeatApi} from "/static/api/seat-api.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {Motion} from "/static/api/types.js"
 * @import {Action} from "/static/board/types.js"
 * @import {Roster} from "./roster.js"
 */

const VERBS = { pause: "Pause", resume: "Resume", cancel: "Cancel" };

/** Each kind of request is given as a list of buttons, which is empty when it is not allowed. */
export class TableActions {
  #game;
  #tokens;
  #roster;
  #afterRequest;

  /**
   * @param {Game} game
   * @param {SeatTokens} tokens
   * @param {Roster} roster
   * @param {() => Promise<void>} afterRequest
   */
  constructor(game, tokens, roster, afterRequest) {
    this.#game = game;
    this.#tokens = tokens;
    this.#roster = roster;
    this.#afterRequest = afterRequest;
  }

  /**
   * Make a request as this browser's seat, and report a failure. Its result arrives by push.
   *
   * @param {(api: SeatApi) => Promise<unknown>} send
   */
  async request(send) {
    ignoreDoubleClick();
    clearNotice();
    await send(this.#tokens.api(this.#roster.seat)).catch(showFailure);
    await this.#afterRequest();
  }

  /** The button to offer a rematch, to accept it, or to go to it. */
  rematch() {
    const { rematch } = this.#roster.table;
    if (this.#roster.seat === null) {
      if (!rematch) return [];
      return [{ label: "Watch the rematch", run: () => location.assign(tableLink(rematch)) }];
    }
    const offered = rematch && (savedTable(rematch) ? "Go to the rematch" : "Accept the rematch");
    return [{ label: offered ?? "Rematch", run: () => this.request(() => this.#playAgain()) }];
  }

  /**
   * The button to claim the win, if the game has two seats and this one's player has gone.
   *
   * @param {number} seat
   * @returns {Action[]}
   */
  claimWin(seat) {
    const { seats } = this.#roster.table;
    const isGone =
      seats[seat].arrived &&
      this.#roster.isReplaceable(seat) &&
      this.#roster.isConnected(seat) === false;
    if (seats.length !== 2 || !isGone) return [];
    const win = { label: "Claim the win", run: () => this.request((api) => api.claimWin()) };
    const body = h("p", {}, `The game ends, and ${fullName(seats[seat])} loses by forfeit.`);
    const ask = { title: "Claim the win?", body, actions: [win], dismiss: "Keep waiting" };
    return [{ label: win.label, run: () => openDialog(ask) }];
  }

  /**
   * The button to pause, resume or cancel the game, or to ask for that.
   *
   * @param {Motion} kind
   * @returns {Action[]}
   */
  propose(kind) {
    const table = this.#roster.table;
    const needsNoVote = this.#roster.isGameMaster && kind !== "cancel";
    const hasProposals = Object.keys(this.#game.schedules).length > 0;
    if (!hasProposals || table.over || !this.#roster.hasVote || (table.proposal && !needsNoVote))
      return [];
    const verb = hasRemotePlayers(table) && !needsNoVote ? `Ask to ${kind}` : VERBS[kind];
    return [{ label: `${verb} the game`, run: () => this.request((api) => api.propose(kind)) }];
  }

  async #playAgain() {
    let id = "";
    for (const seat of this.#tokens.seats) ({ id } = await this.#tokens.api(seat).rematch());
    this.#tokens.copyToRematch(id);
    location.assign(tableLink(id));
  }
}
