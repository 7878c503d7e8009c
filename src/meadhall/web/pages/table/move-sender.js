/** Sends the viewer's moves to the server, one request at a time, and reports those that fail. */

import { ApiError } from "/static/api/client.js";
import { byId } from "/static/lib/dom.js";
import { ignoreDoubleClick, isRepeating, onKey } from "/static/lib/input.js";
import { clearNotice, ruleLink, showFailure, showRefusal } from "/static/lib/notice.js";
import { askConsent, showHandOver } from "/static/pages/shared/hand-over.js";
import { undoneLines } from "/static/pages/shared/take-back.js";

/**
 * @import {Game, WholeTable} from "/static/api/generated.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {TableSync} from "/static/api/table-sync.js"
 * @import {SeatNames} from "/static/board/names.js"
 * @import {Guide, Prompt} from "/static/board/types.js"
 * @import {Presenter} from "./presenter.js"
 */

/**
 * @typedef {object} MoveHooks
 * @property {() => void} explainNoUndo
 * @property {() => void} beforeUndo
 * @property {(send: () => Promise<unknown>) => Promise<void>} request For what is not a move.
 */

const RETRY_MS = 2000;

export class MoveSender {
  #game;
  #tokens;
  #presenter;
  #hooks;
  /** @type {((table: WholeTable) => unknown)[]} Repeated input that came during a request. */
  #queued = [];
  #isSending = false;
  #retryTimer = 0;

  /**
   * @param {Game} game
   * @param {SeatTokens} tokens
   * @param {Presenter} presenter
   * @param {MoveHooks} hooks
   */
  constructor(game, tokens, presenter, hooks) {
    this.#game = game;
    this.#tokens = tokens;
    this.#presenter = presenter;
    this.#hooks = hooks;
    byId("undo").onclick = () => this.undo();
    for (const key of "0123456789") onKey(key, ({ repeat }) => repeat || this.#typeDie(key));
  }

  /** Whether a request is under way. */
  get isSending() {
    return this.#isSending;
  }

  /**
   * Answer the prompt on show.
   *
   * @param {string[]} keys The picks of one move.
   */
  async choose(keys) {
    if (this.#isSending && isRepeating()) this.#queueKeys(keys);
    else await this.#attempt(() => this.#send(keys));
  }

  /**
   * Answer one prompt after another, for as long as `next` gives a key.
   *
   * @param {Guide} next
   */
  pursue(next) {
    this.#attempt(async () => {
      for (let table = this.#presenter.shown; table?.prompt; table = this.#latest) {
        const keys = next(table.prompt, table.view);
        if (!keys) return;
        await this.#send([keys].flat(), table);
      }
    });
  }

  /**
   * Answer a table's prompt for the viewer, even during a playback. The screen may pass to another
   * seat meanwhile, so the response goes to this seat's copy of the table.
   *
   * @param {WholeTable} table
   * @param {string} key
   */
  async answerFor({ prompt, seat }, key) {
    const { sync } = this.#presenter;
    if (!prompt) return;
    try {
      await this.#post(sync, seat, prompt, [key]);
    } catch (error) {
      // Another of the seat's tabs may have answered first.
      if (error instanceof ApiError && error.table) await sync.apply(error.table);
      else await this.handleError(error);
    }
  }

  /** Empty the viewer's sealed order. */
  clear() {
    this.#attempt(async () => this.#presenter.accept(await this.#api().clear(this.#isLive)));
  }

  /** End a guided game's guide, and play on freely. */
  leaveTutorial() {
    this.#attempt(async () => this.#presenter.accept(await this.#api().leaveTutorial()));
  }

  /**
   * Remove one entry from the viewer's sealed order. Returns the new view, unless it was queued.
   *
   * @param {string} key
   */
  async strike(key) {
    let view;
    /** @param {WholeTable | null} table */
    const strike = async (table) => {
      if (!table?.prompt) return;
      await this.#presenter.accept(await this.#api().strike(table.prompt, key, this.#isLive));
      view = this.#latest.view;
    };
    // A queued click may be refused, since an earlier one may have removed the last such entry.
    if (this.#isSending && isRepeating())
      this.#queued.push((latest) => strike(latest).catch(ignoreRefusal));
    else await this.#attempt(() => strike(this.#presenter.shown));
    return view;
  }

  /** Undo the last pick or move. If it was another seat's secret, hand the screen over first. */
  undo() {
    const presenter = this.#presenter;
    const { shown: table, undoSeat: seat } = presenter;
    if (!table || seat === null) return this.#hooks.explainNoUndo();
    this.#hooks.beforeUndo();
    const undo = async () => {
      const brief = this.#isLive && seat === this.#latest.seat;
      await presenter.accept(await this.#tokens.api(seat).undo(brief));
    };
    if (this.#isSending && isRepeating()) this.#queued.push((latest) => latest.can_clear && undo());
    else if (seat === table.seat || !this.#game.has_secrets) this.#attempt(undo);
    else {
      const back = { label: "Keep the move", run: () => presenter.catchUp() };
      showHandOver(table, seat, () => presenter.whenIdle(() => this.#attempt(undo)), [back]);
    }
  }

  /**
   * Ask to take back a seat's last move. The server counts all the seats of one browser as one
   * person, so the others at this screen are asked here.
   *
   * @param {number} seat
   * @param {SeatNames} names
   */
  async takeBack(seat, names) {
    const ownSeats = this.#tokens.seats;
    const takeBack = () => this.#hooks.request(() => this.#tokens.api(seat).takeBack());
    if (ownSeats.length === 1) return takeBack();
    const undone = await this.#tokens.api(seat).previewTakeBack().catch(showFailure);
    if (!undone) return;
    this.#presenter.dismissViewer();
    await this.#presenter.catchUp();
    askConsent(this.#latest, seat, ownSeats, undoneLines(undone, names), takeBack);
  }

  /** Fetch the table afresh, and show it as this seat sees it. */
  reload(seat = this.#latest.seat) {
    this.#attempt(async () => this.#presenter.accept(await this.#tokens.fetchTable(seat)));
  }

  /**
   * Tell the viewer why a request failed, and bring the table up to date if it may have changed.
   *
   * @param {unknown} error
   */
  async handleError(error) {
    if (error instanceof ApiError && error.table) {
      showRefusal(error.message);
      await this.#presenter.accept(error.table);
    } else if (error instanceof ApiError && error.status === 422) {
      showRefusal(error.message, error.rule && ruleLink(this.#game.id, error.rule));
    } else {
      // A move may have been stored although its response was lost, so it is not sent again.
      showFailure(error, () => this.reload());
      if (error instanceof ApiError && error.isTransient) {
        this.#retryTimer = setTimeout(() => this.reload(), RETRY_MS);
      }
    }
  }

  /** The table as the server last sent it, which the screen may not show yet. */
  get #latest() {
    return this.#presenter.sync.table;
  }

  /** Whether the socket will bring a change, so that the reply to a request can be brief. */
  get #isLive() {
    return this.#presenter.sync.isLive;
  }

  #api() {
    return this.#tokens.api(this.#latest.seat);
  }

  /** @param {string} digit */
  #typeDie(digit) {
    if (this.#presenter.shown?.prompt?.kind !== "die") return;
    /** @param {WholeTable} table */
    const keyOn = ({ prompt }) =>
      prompt?.kind === "die" &&
      prompt.options.find(({ preview }) => preview.number === Number(digit))?.key;
    if (!this.#isSending) return this.choose([keyOn(this.#latest) || `roll:${digit}`]);
    // Several dice are typed faster than the server responds.
    this.#queued.push((table) => {
      const key = keyOn(table);
      return key ? this.#send([key], table) : false;
    });
  }

  /** @param {string[]} keys Sent after the present request, if the first is then on offer. */
  #queueKeys(keys) {
    this.#queued.push(
      (table) =>
        table.prompt?.options.some(({ key }) => key === keys[0]) && this.#send(keys, table),
    );
  }

  /** @param {string[]} keys The picks of one move, which are stored together or not at all. */
  async #send(keys, table = this.#presenter.shown) {
    if (table?.prompt) await this.#post(this.#presenter.sync, table.seat, table.prompt, keys);
  }

  /**
   * Send a move, and apply the response to this copy of the table.
   *
   * @param {TableSync} sync
   * @param {number | null} seat
   * @param {Prompt} prompt
   * @param {string[]} keys
   */
  async #post(sync, seat, prompt, keys) {
    const isViewer = seat === sync.table.seat;
    const options = { frames: sync.wantsFrames(), brief: sync.isLive && isViewer };
    const response = this.#tokens.api(seat).move(prompt, keys, options);
    if (!isViewer) await this.#presenter.accept(await response);
    else if (options.brief) await sync.apply(await response);
    else await sync.applyBeforePushes(response);
  }

  /**
   * Make a request, then any that were queued meanwhile, and show the result. It does nothing
   * while another request or a playback is under way.
   *
   * @param {() => Promise<void>} request
   */
  async #attempt(request) {
    const presenter = this.#presenter;
    ignoreDoubleClick();
    if (this.#isSending || presenter.isShowing) return;
    this.#isSending = true;
    presenter.showBusy();
    clearTimeout(this.#retryTimer);
    clearNotice();
    try {
      await request();
      for (let next = this.#queued.shift(); next; next = this.#queued.shift()) {
        const table = this.#latest;
        if (table.prompt?.kind === presenter.shown?.prompt?.kind) await next(table);
      }
    } catch (error) {
      await this.handleError(error);
    } finally {
      this.#isSending = false;
      this.#queued = [];
      await presenter.catchUp();
    }
  }
}

/** @param {unknown} error */
function ignoreRefusal(error) {
  if (!(error instanceof ApiError && error.status === 422)) throw error;
}
