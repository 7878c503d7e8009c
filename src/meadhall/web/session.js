/** One visit to a table: making moves, and showing each change to the person whose turn it is. */

import { ApiError } from "./api.js";
import { Company } from "./company.js";
import { byId } from "./dom.js";
import { Feed } from "./feed.js";
import { isRepeating, onKey, spendClick } from "./input.js";
import { clearNotice, ruleLink, showFailure, showNotice, showRefusal } from "./notice.js";
import { playsEvents } from "./playback.js";
import { Screen } from "./screen.js";
import { dropHandOver, showHandOver } from "./table-dialogs.js";
import { TableMenu } from "./table-menu.js";

/**
 * @import {Keyring} from "./keyring.js"
 * @import {Action, Game, Guide, Parts, Update, WholeTable} from "./types.js"
 */

const RETRY_MS = 2000;
/** How long a move's answer gives way to its push, whose events have their views. */
const PUSH_MS = 1500;
/** At the Instant pace, a position that a bot moves on from within this time is never drawn. */
const BOT_MS = 250;

export class Session {
  #game;
  #keyring;
  #feed;
  #screen;
  #company;
  #menu;
  /** @type {WholeTable | null} It falls behind the feed while moves are played back. */
  #shown = null;
  /** @type {{seat: number, at: number} | null} Another seat here that may undo, at a log length. */
  #lastMover = null;
  /** @type {string[]} Clicks on a counter that came while the last was on its way. */
  #queued = [];
  #isAsking = false;
  #isShowing = false;
  #retry = 0;

  /**
   * @param {Game} game
   * @param {Parts} parts
   * @param {WholeTable} table
   * @param {Keyring} keyring
   */
  constructor(game, parts, table, keyring) {
    this.#game = game;
    this.#keyring = keyring;
    this.#feed = this.#follow(table);
    this.#screen = new Screen(game, parts, table, {
      choose: (...keys) => this.#choose(keys),
      clear: (...keys) => this.#attempt(() => this.#clearAndSend(keys)),
      pursue: (next) => this.#attempt(() => this.#pursue(next)),
      undo: () => this.#undo(),
      retreat: (isBack) => this.#attempt(() => this.#retreat(isBack)),
      afterwards: () => this.#menu.afterwards(),
    });
    this.#company = new Company(game, keyring, table, {
      acted: () => this.#feed.poll(),
      hurry: () => this.#screen.hurry(),
    });
    this.#menu = new TableMenu(game, keyring, this.#screen, this.#company, () =>
      this.#feed.reconnect(),
    );
    byId("undo").onclick = () => this.#undo();
    for (const face of "123456789") onKey(face, ({ repeat }) => repeat || this.#typeDie(face));
  }

  async start() {
    await this.#catchUp();
    this.#menu.welcome();
  }

  /** @param {string[]} keys */
  #choose(keys) {
    if (this.#isAsking && isRepeating()) this.#queued.push(...keys);
    else this.#attempt(() => this.#send(keys));
  }

  /** @param {string} face */
  #typeDie(face) {
    if (this.#shown?.prompt?.kind !== "die") return;
    // Several dice are typed faster than the server answers.
    if (this.#isAsking) this.#queued.push(`roll:${face}`);
    else this.#choose([`roll:${face}`]);
  }

  #undo() {
    const seat = this.#undoer();
    if (seat === null) return this.#menu.explainNoUndo();
    this.#attempt(async () => this.#accept(await this.#keyring.api(seat).undo()));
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
   * Answer one prompt after another, beginning with the one on show.
   *
   * @param {string[]} keys
   */
  async #send(keys, table = this.#shown) {
    for (const key of keys) {
      if (!table?.prompt) return;
      // Views and bots' replies come over the socket, if there is one.
      const { isLive } = this.#feed;
      const options = { frames: !isLive && playsEvents(), wait: !isLive };
      const update = await this.#keyring.api(table.seat).move(table.prompt, key, options);
      if (isLive && playsEvents()) await this.#feed.awaitPush(update.version, PUSH_MS);
      await this.#accept(update);
      table = this.#feed.table;
    }
  }

  /** @param {Guide} next */
  async #pursue(next) {
    for (let table = this.#shown; table?.prompt; table = this.#feed.table) {
      const key = next(table.prompt, table.view);
      if (!key) return;
      await this.#send([key], table);
    }
  }

  /** @param {(view: unknown) => boolean} isBack */
  async #retreat(isBack) {
    while (this.#feed.table.can_undo && !isBack(this.#feed.table.view)) {
      await this.#accept(await this.#keyring.api(this.#feed.table.seat).undo());
    }
  }

  /** @param {string[]} keys */
  async #clearAndSend(keys) {
    await this.#accept(await this.#keyring.api(this.#feed.table.seat).clear());
    await this.#send(keys, this.#feed.table);
  }

  /**
   * Make a request and show what comes of it, unless something else is under way.
   *
   * @param {() => Promise<void>} request
   */
  async #attempt(request) {
    spendClick();
    if (this.#isAsking || this.#isShowing) return;
    this.#isAsking = true;
    this.#showBusy();
    clearTimeout(this.#retry);
    clearNotice();
    try {
      await request();
      for (let key = this.#queued.shift(); key; key = this.#queued.shift()) {
        const { table } = this.#feed;
        const isSameKind = table.prompt?.kind === this.#shown?.prompt?.kind;
        const isOffered = table.prompt?.options.some((option) => option.key === key);
        if (isSameKind && isOffered) await this.#send([key], table);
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
      if (error instanceof ApiError && error.passing) {
        this.#retry = setTimeout(() => this.#lookAgain(), RETRY_MS);
      }
    }
  }

  #lookAgain(seat = this.#feed.table.seat) {
    this.#attempt(async () => this.#accept(await this.#keyring.look(seat)));
  }

  /** @param {WholeTable | Update} message It may be another seat's, which becomes the viewer. */
  async #accept(message) {
    if (message.seat === this.#feed.table.seat) return this.#feed.take(message);
    if (message.type !== "table") return;
    this.#feed.close();
    this.#feed = this.#follow(message);
    this.#company.show(message);
  }

  /** @param {WholeTable} table */
  #follow(table) {
    return new Feed(this.#keyring.api(table.seat), table, {
      change: () => {
        this.#company.show(this.#feed.table);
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
      await this.#accept(await this.#keyring.look(this.#feed.table.seat));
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
        const { table } = this.#feed;
        const frames = this.#feed.takeFrames();
        // Somebody who is in the middle of choosing is not interrupted.
        const isChoosing = table.prompt !== null && table.prompt === this.#shown?.prompt;
        if (frames.length > 0 && !isChoosing && !document.hidden) {
          isSkipped = (await this.#screen.play(isSkipped ? [] : frames, table.log)) || isSkipped;
        }
        if (!playsEvents() && this.#awaitsBots())
          await this.#feed.awaitPush(table.version + 1, BOT_MS);
        if (table === this.#feed.table) await this.#arrive(table);
      } while (this.#shown !== this.#feed.table);
    } catch (error) {
      await this.#explain(error);
    } finally {
      this.#isShowing = false;
      this.#showBusy();
    }
    const key = this.#screen.takeForegone();
    if (key && !this.#feed.table.paused) await this.#attempt(() => this.#send([key]));
  }

  /** @param {WholeTable} table */
  async #arrive(table) {
    const { seat, prompt, waiting } = table;
    const next = prompt ? undefined : waiting.find((each) => this.#keyring.seats.includes(each));
    if (next !== undefined && !this.#game.has_secrets) return this.#passOn(next);
    if (next !== undefined && seat !== null) return this.#hideSecrets(table);

    const before = this.#shown;
    this.#shown = table;
    byId("undo").ariaDisabled = String(this.#undoer() === null);
    this.#screen.show(table);
    if (next === undefined) dropHandOver();
    else showHandOver(table, next, () => this.#lookAgain(next), this.#handOverActions(table));
    this.#menu.show(table, before);
  }

  /**
   * With nothing to hide, go straight to the next seat. The last one may still take its move back.
   *
   * @param {number} next
   */
  async #passOn(next) {
    const keyring = this.#keyring;
    const tables = await Promise.all(keyring.seats.map((seat) => keyring.look(seat)));
    const table = tables.find(({ seat }) => seat === next) ?? tables[0];
    this.#noteLastMover(
      tables.find(({ can_undo }) => can_undo),
      table,
    );
    await this.#accept(table);
  }

  /**
   * Until the next person is ready, show what a spectator sees, which holds no secrets.
   *
   * @param {WholeTable} table
   */
  async #hideSecrets(table) {
    const open = await this.#keyring.look(null);
    this.#noteLastMover(table, open);
    await this.#accept(open);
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
   * @returns {Action[]}
   */
  #handOverActions({ seats }) {
    const seat = this.#undoer();
    if (seat === null) return [];
    return [{ label: `Undo ${seats[seat].name}'s move`, run: () => this.#undo() }];
  }

  #awaitsBots() {
    const { prompt, waiting, seats, seat: viewer, over, paused } = this.#feed.table;
    // Where it is a secret who is awaited, it may be any of the others.
    const awaited = waiting.length > 0 ? waiting : [...seats.keys()].filter((n) => n !== viewer);
    const isBotsTurn = !over && !paused && awaited.every((seat) => seats[seat].person === null);
    return !prompt && isBotsTurn && this.#keyring.seats.length > 0;
  }

  #showBusy() {
    byId("table").ariaBusy = String(this.#isAsking || this.#isShowing || this.#awaitsBots());
  }
}
