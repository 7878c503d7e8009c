/**
 * Shows each change to a table: it plays back new events, draws the latest position, and passes a
 * shared screen from one seat to the next.
 */

import { TableSync } from "/static/api/table-sync.js";
import { byId } from "/static/lib/dom.js";
import { showNotice } from "/static/lib/notice.js";
import { closeHandOver, cover, showHandOver } from "/static/pages/shared/hand-over.js";
import { playsEvents } from "/static/pages/shared/playback.js";
import {
  awaitsBots,
  isTurnOver,
  nextSeat,
  publicLength,
  sharesSecrets,
} from "/static/pages/shared/shared-screen.js";

/**
 * @import {Game, Receipt, WholeTable} from "/static/api/generated.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {Frame, Update} from "/static/api/types.js"
 * @import {Action} from "/static/board/types.js"
 * @import {TableMenu} from "./menu.js"
 * @import {PlayersPanel} from "./players/panel.js"
 * @import {Screen} from "./screen.js"
 */

/**
 * @typedef {object} PresenterHooks What the presenter needs of the `MoveSender`.
 * @property {() => boolean} isSending
 * @property {(error: unknown) => Promise<void>} handleError
 * @property {(seat: number) => void} viewAs
 * @property {() => void} undo
 */

/** At the Instant pace, a position that a bot moves on from within this time is never drawn. */
const BOT_WAIT_MS = 250;
/** The server's limit on the frames in one request. */
const MAX_FRAMES = 100;

/** With a table's id, the key in session storage that turns off its hand-overs. */
const GAME_MASTERS_TAB = "meadhall.game-master.";

export class Presenter {
  #game;
  #tokens;
  #sync;
  #screen;
  #players;
  #menu;
  #hooks;
  /** @type {WholeTable | null} */
  #shown = null;
  /** @type {{seat: number, at: number} | null} Another seat here that may undo, at a log length. */
  #lastMover = null;
  /** Whether the secrets must leave a shared screen, although their seat's turn is not over. */
  #isViewerGone = false;
  #isShowing = false;
  /** @type {(() => void) | null} What `whenIdle` has put off. */
  #deferred = null;

  /**
   * @param {Game} game
   * @param {SeatTokens} tokens
   * @param {WholeTable} table
   * @param {{screen: Screen, players: PlayersPanel, menu: TableMenu}} views
   * @param {PresenterHooks} hooks
   */
  constructor(game, tokens, table, { screen, players, menu }, hooks) {
    this.#game = game;
    this.#tokens = tokens;
    this.#screen = screen;
    this.#players = players;
    this.#menu = menu;
    this.#hooks = hooks;
    this.#sync = this.#subscribe(table);
    // Whoever comes back to a tab, by Back or by waking the device, may be somebody else.
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.dismissViewer() : this.#isViewerGone && this.catchUp(),
    );
  }

  /** The present viewer's copy of the table. It is replaced whenever the viewer changes. */
  get sync() {
    return this.#sync;
  }

  /** The table on the screen. It falls behind `sync.table` while moves are played back. */
  get shown() {
    return this.#shown;
  }

  /** Whether `catchUp` is under way. */
  get isShowing() {
    return this.#isShowing;
  }

  /** The seat whose move Undo would take back, or null. */
  get undoSeat() {
    const table = this.#shown;
    if (table?.can_undo) return table.seat;
    // Undoing shows that seat's view, so with secrets it is offered only at the hand-over.
    const last = this.#game.has_secrets && table?.seat !== null ? null : this.#lastMover;
    return last && last.at === table?.log.length ? last.seat : null;
  }

  /**
   * Apply a response. If it is another seat's table, that seat becomes the viewer.
   *
   * @param {WholeTable | Update | Receipt} message
   */
  async accept(message) {
    if (!("seat" in message) || message.seat === this.#sync.table.seat)
      return this.#sync.apply(message);
    if (message.type !== "table") return;
    this.#sync.close();
    this.#sync = this.#subscribe(message);
    this.#players.show(message);
  }

  /** Play back whatever is new, until the screen shows the latest table. */
  async catchUp() {
    if (this.#hooks.isSending()) return;
    this.#screen.automatic.consider(this.#sync.table);
    if (this.#isShowing) return;
    this.#isShowing = true;
    this.showBusy();
    try {
      let isSkipped = false;
      // At least once, since a hand-over whose request has failed must be offered again.
      do {
        const frames = this.#mustHide() ? await this.#hideSecrets() : this.#sync.takeFrames();
        const { table } = this.#sync;
        // Somebody who is in the middle of choosing is not interrupted.
        const isChoosing = table.prompt !== null && table.prompt === this.#shown?.prompt;
        if (frames.length > 0 && !isChoosing && !document.hidden) {
          isSkipped = (await this.#screen.play(isSkipped ? [] : frames, table.log)) || isSkipped;
        }
        if (!playsEvents() && this.#awaitsBots())
          await this.#sync.awaitPush(table.version + 1, BOT_WAIT_MS);
        if (table === this.#sync.table && !this.#mustHide()) await this.#present(table);
      } while (this.#shown !== this.#sync.table || this.#mustHide());
    } catch (error) {
      await this.#hooks.handleError(error);
    } finally {
      this.#isShowing = false;
      this.showBusy();
    }
    const deferred = this.#deferred;
    this.#deferred = null;
    // Whoever comes back to a hidden tab must say again who they are.
    if (deferred && !document.hidden) {
      closeHandOver();
      return deferred();
    }
  }

  /**
   * Act on the answer to a hand-over, whose dialog stays open while a push is being shown.
   *
   * @param {() => void} act Called at once, or else when `catchUp` ends.
   */
  whenIdle(act) {
    if (!this.#hooks.isSending() && !this.#isShowing) return act();
    this.#deferred = act;
    this.#screen.skipPlayback();
  }

  /** Hide the secrets on a shared screen, until somebody says who they are. */
  dismissViewer() {
    if (!this.#showsSharedSecrets()) return;
    this.#isViewerGone = true;
    this.#screen.skipPlayback();
    cover();
  }

  /** Mark the page as busy during a request, a playback or the bots' moves. */
  showBusy() {
    const isSending = this.#hooks.isSending() || this.#screen.automatic.isAnswering;
    byId("table").ariaBusy = String(isSending || this.#isShowing || this.#awaitsBots());
  }

  /** @param {WholeTable} table */
  #subscribe(table) {
    return new TableSync(this.#tokens.api(table.seat), table, {
      wantsFrames: () => playsEvents() && !this.#screen.advance,
      advance: this.#screen.advance,
      change: () => {
        this.#players.show(this.#sync.table);
        this.catchUp();
      },
      presence: (presence) => this.#players.showPresence(presence),
      outage: (reason) => this.#players.showOutage(reason),
      refuse: (status, reason) => (status === 404 ? showNotice(reason) : this.#handleLostSeat()),
    });
  }

  /** Switch to a spectator's view, once the viewer's seat has changed hands. */
  async #handleLostSeat() {
    this.#screen.skipPlayback();
    try {
      await this.accept(await this.#tokens.fetchTable(this.#sync.table.seat));
    } catch (error) {
      await this.#hooks.handleError(error);
    }
    await this.catchUp();
  }

  /**
   * Draw a table, or pass the screen on if another seat here is to move.
   *
   * @param {WholeTable} table
   */
  async #present(table) {
    const next = nextSeat(table, this.#tokens.seats) ?? (await this.#findHiddenPrompt(table));
    if (next !== undefined && !this.#hidesSecrets()) return this.#switchTo(next);
    if (next !== undefined && this.#showsSharedSecrets()) return this.dismissViewer();

    const before = this.#shown;
    this.#shown = table;
    byId("undo").ariaDisabled = String(this.undoSeat === null);
    this.#screen.automatic.consider(this.#sync.table);
    this.#screen.show(table);
    if (next === undefined) closeHandOver();
    else {
      const reveal = () => this.whenIdle(() => this.#hooks.viewAs(next));
      const others = [...this.#gameMasterActions(table, reveal), ...this.#undoActions(table, next)];
      showHandOver(table, next, reveal, others);
    }
    this.#menu.show(table, before);
  }

  /**
   * Find another seat here that has a prompt, in a step where it is a secret who is asked.
   *
   * @param {WholeTable} table
   */
  async #findHiddenPrompt({ over, waiting, seat: viewer }) {
    if (over || waiting.length > 0) return undefined;
    const others = this.#tokens.seats.filter((seat) => seat !== viewer);
    const tables = await Promise.all(others.map((seat) => this.#tokens.fetchTable(seat)));
    return tables.find(({ prompt }) => prompt)?.seat ?? undefined;
  }

  /**
   * Switch to the next seat with no hand-over, where no secrets are hidden. The last seat may still
   * undo.
   *
   * @param {number} next
   */
  async #switchTo(next) {
    const tokens = this.#tokens;
    const tables = await Promise.all(tokens.seats.map((seat) => tokens.fetchTable(seat)));
    const table = tables.find(({ seat }) => seat === next) ?? tables[0];
    this.#noteLastMover(
      tables.find(({ can_undo }) => can_undo),
      table,
    );
    await this.accept(table);
  }

  /** Whether there are secrets, and no Game Master has taken this tab for entering all the moves. */
  #hidesSecrets() {
    return (
      this.#game.has_secrets && !sessionStorage.getItem(GAME_MASTERS_TAB + this.#sync.table.id)
    );
  }

  #showsSharedSecrets() {
    const isShared = sharesSecrets(this.#game, this.#tokens.seats);
    return this.#sync.table.seat !== null && isShared && this.#hidesSecrets();
  }

  /**
   * Offer a Game Master who sits here to enter every seat's moves, with no more hand-overs.
   *
   * @param {WholeTable} table
   * @param {() => void} reveal
   * @returns {Action[]}
   */
  #gameMasterActions({ id, seats }, reveal) {
    if (this.#game.extra_seats === 0 || !this.#tokens.seats.includes(seats.length - 1)) return [];
    const run = () => {
      sessionStorage.setItem(GAME_MASTERS_TAB + id, "yes");
      reveal();
    };
    return [{ label: "The Game Master enters every move", run }];
  }

  #mustHide() {
    const isOver = this.#isViewerGone || isTurnOver(this.#sync.table, this.#tokens.seats);
    return isOver && this.#showsSharedSecrets();
  }

  /**
   * Switch to a spectator's view, which has no secrets, until the next person is ready.
   *
   * @returns {Promise<Frame[]>} What is still to be played back, as a spectator sees that too.
   */
  async #hideSecrets() {
    cover();
    const { table } = this.#sync;
    const seen = table.log.slice(0, table.log.length - this.#sync.takeFrames().length);
    const spectated = await this.#tokens.fetchTable(null);
    const { length } = spectated.log;
    const start = Math.max(publicLength(spectated.log, seen) - 1, length - MAX_FRAMES, 0);
    const isPlayed = playsEvents() && seen.length < table.log.length;
    const api = this.#tokens.api(null);
    const [first, ...frames] = isPlayed ? await api.frames("spectator", start, length - start) : [];
    this.#noteLastMover(table, spectated);
    this.#isViewerGone = false;
    await this.accept(spectated);
    if (!first || !frames.every(({ exact }) => exact)) return [];
    const log = spectated.log.slice(0, start + 1);
    this.#screen.show({ ...spectated, view: first.view, log, result: null });
    return frames;
  }

  /**
   * @param {WholeTable | undefined} last As the seat that moved last sees it.
   * @param {WholeTable} next
   */
  #noteLastMover(last, next) {
    const seat = last?.can_undo ? last.seat : null;
    this.#lastMover = seat === null ? null : { seat, at: next.log.length };
  }

  /**
   * @param {WholeTable} table
   * @param {number} next
   * @returns {Action[]}
   */
  #undoActions({ seats }, next) {
    const seat = this.undoSeat;
    if (seat === null || seat === next) return [];
    return [{ label: `Undo ${seats[seat].name}'s move`, run: () => this.#hooks.undo() }];
  }

  #awaitsBots() {
    return awaitsBots(this.#sync.table) && this.#tokens.seats.length > 0;
  }
}
