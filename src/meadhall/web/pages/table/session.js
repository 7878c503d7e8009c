/** One visit to a table: making moves, and showing each change to the person whose turn it is. */

import { ApiError } from "/static/api/client.js";
import { TableSync } from "/static/api/table-sync.js";
import { byId } from "/static/lib/dom.js";
import { ignoreDoubleClick, isRepeating, onKey } from "/static/lib/input.js";
import { clearNotice, ruleLink, showFailure, showNotice, showRefusal } from "/static/lib/notice.js";
import { askConsent, closeHandOver, cover, showHandOver } from "/static/pages/shared/hand-over.js";
import { playsEvents } from "/static/pages/shared/playback.js";
import {
  awaitsBots,
  isTurnOver,
  nextSeat,
  publicLength,
  sharesSecrets,
} from "/static/pages/shared/shared-screen.js";
import { TableMenu } from "./menu.js";
import { Company } from "./players/panel.js";
import { Screen } from "./screen.js";

/**
 * @import {Game, WholeTable} from "/static/api/generated.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {Action, Guide, BoardModule} from "/static/board/types.js"
 * @import {Frame, Update} from "/static/api/types.js"
 */

const RETRY_MS = 2000;
/** How long a move's answer gives way to its push, whose events have their views. */
const PUSH_MS = 1500;
/** At the Instant pace, a position that a bot moves on from within this time is never drawn. */
const BOT_MS = 250;
/** The most that the server gives of a replay at a time. */
const MOST_FRAMES = 100;

export class Session {
  #game;
  #tokens;
  #sync;
  #screen;
  #company;
  #menu;
  /** @type {WholeTable | null} It falls behind the feed while moves are played back. */
  #shown = null;
  /** @type {{seat: number, at: number} | null} Another seat here that may undo, at a log length. */
  #lastMover = null;
  /** @type {((table: WholeTable) => unknown)[]} Clicks that came while the last was on its way. */
  #queued = [];
  /** Whether the secrets must leave a shared screen, although their seat's turn is not over. */
  #isViewerGone = false;
  #isAsking = false;
  #isShowing = false;
  #retry = 0;

  /**
   * @param {Game} game
   * @param {BoardModule} boardModule
   * @param {WholeTable} table
   * @param {SeatTokens} tokens
   */
  constructor(game, boardModule, table, tokens) {
    this.#game = game;
    this.#tokens = tokens;
    this.#sync = this.#follow(table);
    this.#screen = new Screen(game, boardModule, table, {
      choose: (...keys) => this.#choose(keys),
      pursue: (next) => this.#attempt(() => this.#pursue(next)),
      undo: () => this.#undo(),
      clear: () => this.#attempt(async () => this.#accept(await this.#api().clear())),
      strike: (key) => this.#strike(key),
      afterwards: () => this.#menu.afterwards(),
    });
    this.#company = new Company(game, tokens, table, {
      acted: () => this.#sync.poll(),
      hurry: () => this.#screen.hurry(),
    });
    this.#menu = new TableMenu(game, tokens, this.#screen, this.#company, {
      changePace: () => this.#sync.reconnect(),
      takeBack: (seat) => this.#takeBack(seat),
      lookAs: (seat) => this.#lookAgain(seat),
    });
    // Whoever comes back to a tab, by Back or by waking the device, may be somebody else.
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#dismissViewer() : this.#isViewerGone && this.#catchUp(),
    );
    byId("undo").onclick = () => this.#undo();
    for (const face of "123456789") onKey(face, ({ repeat }) => repeat || this.#typeDie(face));
  }

  async start() {
    await this.#catchUp();
    this.#menu.welcome();
  }

  #api() {
    return this.#tokens.api(this.#sync.table.seat);
  }

  /** @param {string[]} keys */
  #choose(keys) {
    if (this.#isAsking && isRepeating()) this.#queueKeys(keys);
    else this.#attempt(() => this.#send(keys));
  }

  /** @param {string} face */
  #typeDie(face) {
    if (this.#shown?.prompt?.kind !== "die") return;
    // Several dice are typed faster than the server answers.
    if (this.#isAsking) this.#queueKeys([`roll:${face}`]);
    else this.#choose([`roll:${face}`]);
  }

  /** @param {string[]} keys */
  #queueKeys(keys) {
    this.#queued.push(
      (table) =>
        table.prompt?.options.some(({ key }) => key === keys[0]) && this.#send(keys, table),
    );
  }

  /** @param {string} key */
  async #strike(key) {
    let view;
    /** @param {WholeTable | null} table */
    const strike = async (table) => {
      if (!table?.prompt) return;
      await this.#accept(await this.#api().strike(table.prompt, key));
      view = this.#sync.table.view;
    };
    // An earlier click may have taken out the last of its kind.
    if (this.#isAsking && isRepeating())
      this.#queued.push((now) => strike(now).catch(ignoreRefusal));
    else await this.#attempt(() => strike(this.#shown));
    return view;
  }

  #undo() {
    const [table, seat] = [this.#shown, this.#undoer()];
    if (!table || seat === null) return this.#menu.explainNoUndo();
    const undo = async () => this.#accept(await this.#tokens.api(seat).undo());
    if (this.#isAsking && isRepeating()) this.#queued.push((now) => now.can_clear && undo());
    else if (seat === table.seat || !this.#game.has_secrets) this.#attempt(undo);
    else {
      const back = { label: "Keep the move", run: () => this.#catchUp() };
      showHandOver(table, seat, () => this.#attempt(undo), [back]);
    }
  }

  /**
   * The server takes the seats of one browser for one person's, so their consent is asked here.
   *
   * @param {number} seat
   */
  async #takeBack(seat) {
    const held = this.#tokens.seats;
    const takeBack = () => this.#company.act(() => this.#tokens.api(seat).takeBack());
    if (held.length === 1) return takeBack();
    this.#dismissViewer();
    await this.#catchUp();
    askConsent(this.#sync.table, seat, held, takeBack);
  }

  /** Whose move Undo would take back. */
  #undoer() {
    const table = this.#shown;
    if (table?.can_undo) return table.seat;
    // Undoing shows that seat's view, so with secrets it is offered only at the hand-over.
    const last = this.#game.has_secrets && table?.seat !== null ? null : this.#lastMover;
    return last && last.at === table?.log.length ? last.seat : null;
  }

  /**
   * @param {string[]} keys The picks of one move, which are stored together or not at all.
   */
  async #send(keys, table = this.#shown) {
    if (!table?.prompt) return;
    // Views and bots' replies come over the socket, if there is one.
    const { isLive } = this.#sync;
    const options = { frames: !isLive && playsEvents(), wait: !isLive };
    const answer = this.#tokens.api(table.seat).move(table.prompt, keys, options);
    if (options.frames && table.seat === this.#sync.table.seat) return this.#sync.takeFirst(answer);
    const update = await answer;
    if (isLive && playsEvents()) await this.#sync.awaitPush(update.version, PUSH_MS);
    await this.#accept(update);
  }

  /** @param {Guide} next */
  async #pursue(next) {
    for (let table = this.#shown; table?.prompt; table = this.#sync.table) {
      const key = next(table.prompt, table.view);
      if (!key) return;
      await this.#send([key], table);
    }
  }

  /**
   * Make a request and show what comes of it, unless something else is under way.
   *
   * @param {() => Promise<void>} request
   */
  async #attempt(request) {
    ignoreDoubleClick();
    if (this.#isAsking || this.#isShowing) return;
    this.#isAsking = true;
    this.#showBusy();
    clearTimeout(this.#retry);
    clearNotice();
    try {
      await request();
      for (let next = this.#queued.shift(); next; next = this.#queued.shift()) {
        const { table } = this.#sync;
        if (table.prompt?.kind === this.#shown?.prompt?.kind) await next(table);
      }
    } catch (error) {
      await this.#explain(error);
    } finally {
      this.#isAsking = false;
      this.#queued = [];
      await this.#catchUp();
    }
  }

  /** @param {unknown} error */
  async #explain(error) {
    if (error instanceof ApiError && error.table) {
      showRefusal(error.message);
      await this.#accept(error.table);
    } else if (error instanceof ApiError && error.status === 422) {
      showRefusal(error.message, error.rule && ruleLink(this.#game.id, error.rule));
    } else {
      // A move may have been stored although its answer was lost, so look before resending.
      showFailure(error, () => this.#lookAgain());
      if (error instanceof ApiError && error.isTransient) {
        this.#retry = setTimeout(() => this.#lookAgain(), RETRY_MS);
      }
    }
  }

  #lookAgain(seat = this.#sync.table.seat) {
    this.#attempt(async () => this.#accept(await this.#tokens.look(seat)));
  }

  /** @param {WholeTable | Update} message It may be another seat's, which becomes the viewer. */
  async #accept(message) {
    if (message.seat === this.#sync.table.seat) return this.#sync.take(message);
    if (message.type !== "table") return;
    this.#sync.close();
    this.#sync = this.#follow(message);
    this.#company.show(message);
  }

  /** @param {WholeTable} table */
  #follow(table) {
    return new TableSync(this.#tokens.api(table.seat), table, {
      wantsFrames: playsEvents,
      change: () => {
        this.#company.show(this.#sync.table);
        this.#catchUp();
      },
      presence: (presence) => this.#company.showPresence(presence),
      outage: (reason) => this.#company.showOutage(reason),
      refuse: (status, reason) => (status === 404 ? showNotice(reason) : this.#leaveSeat()),
    });
  }

  /** The seat has changed hands. */
  async #leaveSeat() {
    this.#screen.hurry();
    try {
      await this.#accept(await this.#tokens.look(this.#sync.table.seat));
    } catch (error) {
      await this.#explain(error);
    }
    await this.#catchUp();
  }

  /** Play back whatever is new, until the screen shows what the feed holds. */
  async #catchUp() {
    if (this.#isAsking || this.#isShowing) return;
    this.#isShowing = true;
    this.#showBusy();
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
          await this.#sync.awaitPush(table.version + 1, BOT_MS);
        if (table === this.#sync.table && !this.#mustHide()) await this.#arrive(table);
      } while (this.#shown !== this.#sync.table || this.#mustHide());
    } catch (error) {
      await this.#explain(error);
    } finally {
      this.#isShowing = false;
      this.#showBusy();
    }
    const key = this.#screen.takeAutomaticKey();
    if (key && !this.#sync.table.paused) await this.#attempt(() => this.#sendUnasked(key));
  }

  /**
   * Send a key that nobody chose. The seat's other tabs do so too, and all but one come too late.
   *
   * @param {string} key
   */
  async #sendUnasked(key) {
    try {
      await this.#send([key]);
    } catch (error) {
      if (!(error instanceof ApiError && error.table)) throw error;
      await this.#accept(error.table);
    }
  }

  /** @param {WholeTable} table */
  async #arrive(table) {
    const next = nextSeat(table, this.#tokens.seats) ?? (await this.#secretlyAwaited(table));
    if (next !== undefined && !this.#game.has_secrets) return this.#passOn(next);
    if (next !== undefined && this.#showsSharedSecrets()) return this.#dismissViewer();

    const before = this.#shown;
    this.#shown = table;
    byId("undo").ariaDisabled = String(this.#undoer() === null);
    this.#screen.show(table);
    if (next === undefined) closeHandOver();
    else showHandOver(table, next, () => this.#lookAgain(next), this.#undoOffer(table, next));
    this.#menu.show(table, before);
  }

  /**
   * Another seat here that is being asked, in a step where only that seat is told so.
   *
   * @param {WholeTable} table
   */
  async #secretlyAwaited({ over, waiting, seat: viewer }) {
    if (over || waiting.length > 0) return undefined;
    const others = this.#tokens.seats.filter((seat) => seat !== viewer);
    const tables = await Promise.all(others.map((seat) => this.#tokens.look(seat)));
    return tables.find(({ prompt }) => prompt)?.seat ?? undefined;
  }

  /**
   * With nothing to hide, go straight to the next seat. The last one may still take its move back.
   *
   * @param {number} next
   */
  async #passOn(next) {
    const tokens = this.#tokens;
    const tables = await Promise.all(tokens.seats.map((seat) => tokens.look(seat)));
    const table = tables.find(({ seat }) => seat === next) ?? tables[0];
    this.#noteLastMover(
      tables.find(({ can_undo }) => can_undo),
      table,
    );
    await this.#accept(table);
  }

  #showsSharedSecrets() {
    return this.#sync.table.seat !== null && sharesSecrets(this.#game, this.#tokens.seats);
  }

  #dismissViewer() {
    if (!this.#showsSharedSecrets()) return;
    this.#isViewerGone = true;
    this.#screen.hurry();
    cover();
  }

  #mustHide() {
    const isOver = this.#isViewerGone || isTurnOver(this.#sync.table, this.#tokens.seats);
    return isOver && this.#showsSharedSecrets();
  }

  /**
   * Until the next person is ready, show what a spectator sees, which holds no secrets.
   *
   * @returns {Promise<Frame[]>} What is still to be played back, as a spectator sees that too.
   */
  async #hideSecrets() {
    cover();
    const { table } = this.#sync;
    const seen = table.log.slice(0, table.log.length - this.#sync.takeFrames().length);
    const open = await this.#tokens.look(null);
    const { length } = open.log;
    const start = Math.max(publicLength(open.log, seen) - 1, length - MOST_FRAMES, 0);
    const isPlayed = playsEvents() && seen.length < table.log.length;
    const api = this.#tokens.api(null);
    const [first, ...frames] = isPlayed ? await api.frames("spectator", start, length - start) : [];
    this.#noteLastMover(table, open);
    this.#isViewerGone = false;
    await this.#accept(open);
    if (!first || !frames.every(({ exact }) => exact)) return [];
    const log = open.log.slice(0, start + 1);
    this.#screen.show({ ...open, view: first.view, log, result: null });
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
  #undoOffer({ seats }, next) {
    const seat = this.#undoer();
    if (seat === null || seat === next) return [];
    return [{ label: `Undo ${seats[seat].name}'s move`, run: () => this.#undo() }];
  }

  #awaitsBots() {
    return awaitsBots(this.#sync.table) && this.#tokens.seats.length > 0;
  }

  #showBusy() {
    byId("table").ariaBusy = String(this.#isAsking || this.#isShowing || this.#awaitsBots());
  }
}

/** @param {unknown} error */
function ignoreRefusal(error) {
  if (!(error instanceof ApiError && error.status === 422)) throw error;
}
