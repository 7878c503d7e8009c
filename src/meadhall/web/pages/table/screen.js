/** Everything on the table page that shows a position: the board, the prompt and the log. */

import { commonPrefixLength } from "/static/api/overlap.js";
import { mountBoard } from "/static/board/loader.js";
import { announce, clearAnnouncements } from "/static/lib/announcer.js";
import { closeDialogs } from "/static/lib/dialog.js";
import { byId } from "/static/lib/dom.js";
import { ignoreDoubleClick, keepFocus, settleFocus } from "/static/lib/input.js";
import { clearNotice } from "/static/lib/notice.js";
import { listed } from "/static/lib/phrases.js";
import { uncover } from "/static/pages/shared/hand-over.js";
import { missedEvents, showLog, spoken } from "/static/pages/shared/log.js";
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
 * @property {() => Action[]} afterwards What is offered once the game is over.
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
  #foregone;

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
      settleFocus();
    };
    this.#mount = () => mountBoard(boardModule, { choose, pursue, clear, undo, strike, redraw });
    this.#board = this.#mount();
    byId("board").addEventListener("click", (click) => this.#skipOnClick(click), true);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.hurry());
    document.addEventListener("visibilitychange", () => document.hidden && this.hurry());
  }

  /** @param {WholeTable} table */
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

    let news = table.log.slice(commonPrefixLength(before.log, table.log));
    if (isFirst || isNewViewer) {
      this.#missed = missedEvents(table.log, table.seat, this.#seen.get(table.seat));
      news = this.#missed;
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
    showLog(this.#notable(table.log));
    // A remark in the chat, say, leaves the board as it is.
    if (!this.#isDrawn || isNewPrompt || differs(before, table)) this.#draw();
    uncover();
    if (isNewPrompt) settleFocus();
    else keepFocus();
    announce(...spoken(this.#notable(news)), isNewPrompt ? table.prompt?.text : "");
  }

  /**
   * Let events unfold from the position on show. Says whether the viewer skipped them.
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
      showLog(this.#notable(scene.log));
      showPlayback(frame, () => this.skip());
      return this.#board.play(frame, scene, pause);
    });
  }

  /** Go straight to the end of whatever is playing. */
  hurry() {
    this.#playback.skip();
  }

  /** Hurry at a click, whose double must then do nothing. */
  skip() {
    ignoreDoubleClick();
    this.hurry();
  }

  /** The key that the board would have sent unasked. It is given once, so a failure cannot loop. */
  takeAutomaticKey() {
    const key = this.#foregone;
    this.#foregone = undefined;
    return key;
  }

  /** @param {string} key */
  choose(key) {
    this.#controls.choose(key);
  }

  introduction() {
    return this.#board.introduce();
  }

  /** The position in the board's own words, if it has any. */
  words() {
    return this.#board.describe?.();
  }

  /** The board's account of a finished game, if it gives one. */
  review() {
    return this.#board.review?.();
  }

  /** @param {GameEvent[]} events */
  #notable(events) {
    return events.filter((event) => !this.#board.isRoutine?.(event));
  }

  #draw() {
    if (this.#playback.running) return;
    const table = this.#table;
    const { view, prompt, log, seat, seats, result } = table;
    const guidance = this.#board.draw({ view, prompt, log });
    this.#isDrawn = true;
    this.#foregone = guidance.foregone;
    if (result) {
      const heading = resultHeading(table, result.scores);
      showStatement("over", heading, result.reason, this.#controls.afterwards());
    } else if (prompt && seat !== null) {
      const missed = this.#board.recaps ? [] : this.#notable(this.#missed);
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
   * Somebody who clicks the board while it plays wants to get on.
   *
   * @param {MouseEvent} click
   */
  #skipOnClick(click) {
    if (!this.#playback.running) return;
    click.stopPropagation();
    this.skip();
  }
}

/**
 * Whether the board or the prompt panel would look different.
 *
 * @param {WholeTable} before
 * @param {WholeTable} after
 */
function differs(before, after) {
  const [old, now] = [before, after].map(({ view, log, waiting, seats, seat, rematch }) =>
    JSON.stringify([view, log.length, waiting, seats, seat, rematch]),
  );
  return old !== now;
}
