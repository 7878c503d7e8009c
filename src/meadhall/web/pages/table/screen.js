/** Draws a position on the table page: the board, the prompt panel and the log. */

import { commonPrefixLength } from "/static/api/overlap.js";
import { mountBoard } from "/static/board/loader.js";
import { announce, clearAnnouncements } from "/static/lib/announcer.js";
import { closeDialogs } from "/static/lib/dialog.js";
import { byId } from "/static/lib/dom.js";
import { focusNewPrompt, ignoreDoubleClick, restoreFocus } from "/static/lib/input.js";
import { clearNotice } from "/static/lib/notice.js";
import { listed } from "/static/lib/phrases.js";
import { uncover } from "/static/pages/shared/hand-over.js";
import { announcementsOf, missedEvents, showLog } from "/static/pages/shared/log.js";
import { Playback, playsEvents } from "/static/pages/shared/playback.js";
import { fullName, resultHeading } from "/static/pages/shared/player-labels.js";
import { showPlayback, showQuestion, showStatement } from "/static/pages/shared/prompt.js";

/**
 * @import {Game, WholeTable} from "/static/api/generated.js"
 * @import {Action, GameEvent, Guide, BoardModule} from "/static/board/types.js"
 * @import {Frame} from "/static/api/types.js"
 */

/**
 * @typedef {object} Controls
 * @property {(...keys: string[]) => void} choose
 * @property {(next: Guide) => void} pursue
 * @property {() => void} undo
 * @property {() => void} clear
 * @property {(key: string) => Promise<unknown>} strike
 * @property {() => Action[]} endActions What is offered once the game is over.
 */

export class Screen {
  #game;
  #controls;
  #mount;
  #table;
  #board;
  #playback = new Playback();
  /** @type {Map<number | null, number>} How many events each viewer has been shown. */
  #seen = new Map();
  /** @type {GameEvent[]} The log as far as the present viewer has watched it. */
  #watched = [];
  /** @type {GameEvent[]} What others did while the viewer was not there to see it played. */
  #missed = [];
  #isDrawn = false;
  /** @type {string | undefined} */
  #automaticKey;

  /**
   * @param {Game} game
   * @param {BoardModule} boardModule
   * @param {WholeTable} table
   * @param {Controls} controls
   */
  constructor(game, boardModule, table, controls) {
    this.#game = game;
    this.#table = table;
    this.#controls = controls;
    const { choose, pursue, clear, undo, strike } = controls;
    const redraw = () => {
      // A refusal was about the pick before this one.
      clearNotice();
      this.#draw();
      focusNewPrompt();
    };
    this.#mount = () => mountBoard(boardModule, { choose, pursue, clear, undo, strike, redraw });
    this.#board = this.#mount();
    byId("board").addEventListener("click", (click) => this.#skipOnClick(click), true);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.skipPlayback());
    document.addEventListener("visibilitychange", () => document.hidden && this.skipPlayback());
  }

  /**
   * Draw a table, with a summary of the events that the viewer missed, and announce what is new.
   *
   * @param {WholeTable} table
   */
  show(table) {
    const before = this.#table;
    this.#table = table;
    const isFirst = this.#seen.size === 0;
    const isNewViewer = this.#game.has_secrets && table.seat !== before.seat;
    const isNewPrompt = isFirst || table.prompt !== before.prompt;
    if (isNewViewer) {
      // A new board, so that nothing which the last viewer saw can linger in it.
      closeDialogs(":not([data-kind=players])");
      clearAnnouncements();
      this.#board = this.#mount();
    } else if (isNewPrompt && before.prompt) {
      // Their buttons would answer a question that is no longer the one asked.
      closeDialogs(":is([data-kind=menu], [data-kind=card], [data-kind=hint])");
    }

    let newEvents = table.log.slice(commonPrefixLength(before.log, table.log));
    if (isFirst || isNewViewer) {
      this.#missed = missedEvents(table.log, table.seat, this.#seen.get(table.seat));
      newEvents = this.#missed;
    } else if (isNewPrompt || !table.prompt) {
      const unwatched = missedEvents(
        table.log,
        table.seat,
        commonPrefixLength(this.#watched, table.log),
      );
      this.#missed = before.prompt ? unwatched : [...this.#missed, ...unwatched];
    }
    this.#seen.set(table.seat, table.log.length);
    this.#watched = table.log;

    byId("status").textContent = table.view.status;
    showLog(this.#withoutRoutine(table.log));
    // A change such as a chat message needs no redraw.
    if (!this.#isDrawn || isNewPrompt || looksDifferent(before, table)) this.#draw();
    uncover();
    if (isNewPrompt) focusNewPrompt();
    else restoreFocus();
    announce(
      ...announcementsOf(this.#withoutRoutine(newEvents)),
      isNewPrompt ? table.prompt?.text : "",
    );
  }

  /**
   * Play back events, from the position on show. Returns whether the viewer skipped them.
   *
   * @param {Frame[]} frames
   * @param {GameEvent[]} log The log that ends with those events.
   */
  async play(frames, log) {
    let length = log.length - frames.length;
    this.#seen.set(this.#table.seat, log.length);
    this.#watched = log;
    this.#missed = [];
    // Those that were sent while the pace was Instant have no view.
    if (!playsEvents() || !frames.every(({ view }) => view)) return false;
    return this.#playback.run(frames, (frame, pause) => {
      const scene = { view: frame.view, prompt: null, log: log.slice(0, ++length) };
      this.#isDrawn = false;
      byId("status").textContent = frame.view.status;
      showLog(this.#withoutRoutine(scene.log));
      showPlayback(frame, () => this.skipAtClick());
      return this.#board.play(frame, scene, pause);
    });
  }

  /** Go straight to the end of the playback. */
  skipPlayback() {
    this.#playback.skip();
  }

  /** Skip the playback at a click, and ignore a second click. */
  skipAtClick() {
    ignoreDoubleClick();
    this.skipPlayback();
  }

  /**
   * The board's `foregone` key, which is sent without asking. It is returned once, so that a
   * failure cannot loop.
   */
  takeAutomaticKey() {
    const key = this.#automaticKey;
    this.#automaticKey = undefined;
    return key;
  }

  /** @param {string} key */
  choose(key) {
    this.#controls.choose(key);
  }

  introduction() {
    return this.#board.introduce();
  }

  /** The board's description of the position, if it gives one. */
  describe() {
    return this.#board.describe?.();
  }

  /** The board's account of a finished game, if it gives one. */
  review() {
    return this.#board.review?.();
  }

  /** @param {GameEvent[]} events */
  #withoutRoutine(events) {
    return events.filter((event) => !this.#board.isRoutine?.(event));
  }

  #draw() {
    if (this.#playback.running) return;
    const table = this.#table;
    const { view, prompt, log, seat, seats, result } = table;
    const guidance = this.#board.draw({ view, prompt, log });
    this.#isDrawn = true;
    this.#automaticKey = guidance.foregone;
    if (result) {
      const heading = resultHeading(table, result.scores);
      showStatement("over", heading, result.reason, this.#controls.endActions());
    } else if (prompt && seat !== null) {
      const missed = this.#board.recaps ? [] : this.#withoutRoutine(this.#missed);
      const asked = { seat, name: seats[seat].name, missed };
      showQuestion(prompt, asked, guidance, this.#controls.choose);
    } else {
      const names = listed(table.waiting.map((waiting) => fullName(seats[waiting])));
      const heading = seat === null ? "Watching" : "Waiting";
      showStatement(
        "waiting",
        heading,
        `${names || "The others are"} to choose.`,
        seat !== null && seats[seat].away ? [] : guidance.actions,
      );
    }
  }

  /**
   * Make a click on the board during a playback skip it, and do nothing else.
   *
   * @param {MouseEvent} click
   */
  #skipOnClick(click) {
    if (!this.#playback.running) return;
    click.stopPropagation();
    this.skipAtClick();
  }
}

/**
 * Whether the board or the prompt panel would look different.
 *
 * @param {WholeTable} before
 * @param {WholeTable} after
 */
function looksDifferent(before, after) {
  const [old, now] = [before, after].map(({ view, log, waiting, seats, seat, rematch }) =>
    JSON.stringify([view, log.length, waiting, seats, seat, rematch]),
  );
  return old !== now;
}
