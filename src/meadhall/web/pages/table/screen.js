/** Draws a position on the table page: the board, the prompt panel and the log. */

import { commonPrefixLength } from "/static/api/overlap.js";
import { mountBoard } from "/static/board/loader.js";
import { SeatNames } from "/static/board/names.js";
import { playSound } from "/static/board/sounds.js";
import { announce, clearAnnouncements } from "/static/lib/announcer.js";
import { closeDialogs } from "/static/lib/dialog.js";
import { byId } from "/static/lib/dom.js";
import { focusNewPrompt, ignoreDoubleClick, restoreFocus } from "/static/lib/input.js";
import { clearNotice } from "/static/lib/notice.js";
import { listed } from "/static/lib/phrases.js";
import { hideTooltip } from "/static/lib/tooltip.js";
import { uncover } from "/static/pages/shared/hand-over.js";
import { announcementsOf, missedEvents, showLog } from "/static/pages/shared/log.js";
import { Playback, playsEvents } from "/static/pages/shared/playback.js";
import { resultHeading } from "/static/pages/shared/player-labels.js";
import { showPlayback, showQuestion, showStatement } from "/static/pages/shared/prompt.js";
import { spokenPrompt, stepActions } from "/static/pages/shared/tutorial.js";
import { AutomaticAnswers } from "./automatic-answers.js";
import { OptionMarks } from "./option-marks.js";

/**
 * @import {Game, WholeTable} from "/static/api/generated.js"
 * @import {Action, GameEvent, Guide, BoardModule} from "/static/board/types.js"
 * @import {Advice} from "/static/pages/shared/prompt.js"
 * @import {Frame} from "/static/api/types.js"
 */

/**
 * @typedef {object} Controls
 * @property {(...keys: string[]) => void} choose
 * @property {(next: Guide) => void} pursue
 * @property {() => void} undo
 * @property {() => void} clear
 * @property {() => void} leaveTutorial
 * @property {(key: string) => Promise<unknown>} strike
 * @property {(table: WholeTable, key: string) => Promise<void>} answerFor
 * @property {() => void} refresh Show the latest table again.
 * @property {() => Action[]} endActions What is offered once the game is over.
 */

/** The viewer needs little time to take in the move that they have just chosen. */
const OWN_MOVE_SHARE = 1 / 3;
/** After a shorter wait than this, the viewer is still looking, and needs no sound. */
const LONG_WAIT_MS = 5000;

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
  #marks = new OptionMarks((key, then) => this.#board.locate?.(key, then));
  /** @type {Advice | null} */
  #advice = null;
  /** Whether the next of the viewer's own events is a move that they have chosen. */
  #hasChosen = false;
  #choseAt = 0;
  /** Whether the press that is under way has skipped a playback. */
  #hasPressSkipped = false;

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
    this.names = new SeatNames(boardModule.reference, table.seats);
    this.automatic = new AutomaticAnswers(game.has_secrets, {
      board: () => this.#board,
      send: controls.answerFor,
      refresh: controls.refresh,
    });
    const { clear, undo, strike } = controls;
    /** @type {Controls["choose"]} */
    const choose = (...keys) => this.choose(...keys);
    /** @type {Controls["pursue"]} */
    const pursue = (next) => this.#sendChoice(() => controls.pursue(next));
    const redraw = () => {
      // A refusal was about the pick before this one.
      clearNotice();
      this.#draw();
      focusNewPrompt();
    };
    this.advance = boardModule.advance;
    this.#mount = () =>
      mountBoard(boardModule, this.names, { choose, pursue, clear, undo, strike, redraw });
    this.#board = this.#mount();
    byId("board").addEventListener("pointerdown", (press) => this.#skipOnPress(press), true);
    byId("board").addEventListener("click", (click) => this.#skipOnClick(click), true);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.skipPlayback());
    document.addEventListener("visibilitychange", () => document.hidden && this.skipPlayback());
  }

  /** The prompt that the viewer is being asked. */
  get prompt() {
    return this.#table.prompt;
  }

  /**
   * Draw a table, with a summary of the events that the viewer missed, and announce what is new.
   *
   * @param {WholeTable} latest
   */
  show(latest) {
    const table = this.automatic.isAnswering ? { ...latest, prompt: null } : latest;
    const before = this.#table;
    this.#table = table;
    const isFirst = this.#seen.size === 0;
    const isNewViewer = this.#game.has_secrets && table.seat !== before.seat;
    const isNewPrompt = isFirst || table.prompt !== before.prompt;
    // Emptying the log has all its lines written again.
    if (this.names.update(table.seats)) showLog([], this.names);
    if (isNewPrompt || isNewViewer) this.#dropSuggestions();
    if (!isFirst) this.#soundNews(before, table);
    if (isNewViewer) {
      // A new board, so that nothing which the last viewer saw can linger in it.
      closeDialogs(":not([data-kind=players])");
      clearAnnouncements();
      this.#board = this.#mount();
    } else if (isNewPrompt && before.prompt) {
      // Their buttons would answer a question that is no longer the one asked.
      closeDialogs(":is([data-kind=menu], [data-kind=card])");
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

    byId("status").textContent = this.names.inText(table.view.status);
    showLog(this.#withoutRoutine(table.log), this.names);
    // A change such as a chat message needs no redraw.
    if (!this.#isDrawn || isNewPrompt || looksDifferent(before, table)) this.#draw();
    uncover();
    if (isNewPrompt) focusNewPrompt();
    else restoreFocus();
    announce(
      ...announcementsOf(this.#withoutRoutine(newEvents), this.names),
      isNewPrompt && table.prompt ? this.names.inText(spokenPrompt(table.prompt)) : "",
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
    if (!playsEvents()) return false;
    this.#dropSuggestions();
    return this.#playback.run(frames, (frame, pause) => {
      const scene = { view: frame.view, prompt: null, log: log.slice(0, ++length) };
      this.#isDrawn = false;
      byId("status").textContent = this.names.inText(frame.view.status);
      showLog(this.#withoutRoutine(scene.log), this.names);
      const line = { text: this.names.inEvent(frame), seat: frame.seat };
      showPlayback(line, () => this.skipAtClick(), this.#stopPassingActions());
      playSound(this.#board.sound?.(frame));
      const share = this.#hasChosen && frame.seat === this.#table.seat ? OWN_MOVE_SHARE : 1;
      this.#hasChosen = false;
      return this.#board.play(frame, scene, (ms) => pause(ms * share));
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

  /** @param {...string} keys The picks of one move. */
  choose(...keys) {
    return this.#sendChoice(() => this.#controls.choose(...keys));
  }

  /**
   * Mark these options on the board and in the prompt panel, until the prompt changes.
   *
   * @param {string[]} keys
   * @param {string[]} [then] The later picks of the move that they begin.
   */
  mark(keys, then) {
    this.#marks.show(keys, then);
  }

  /**
   * Show advice in place of the board's hint, until the prompt changes.
   *
   * @param {Advice | null} advice
   */
  advise(advice) {
    this.#advice = advice;
    this.#draw();
    announce(advice?.text);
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

  /** @param {() => unknown} send */
  async #sendChoice(send) {
    if (this.automatic.isAnswering) return;
    this.automatic.resume();
    this.#hasChosen = true;
    this.#choseAt = Date.now();
    await send();
  }

  /** Remove the advice, the marks and the tooltip, which were about the last prompt. */
  #dropSuggestions() {
    this.#advice = null;
    this.#marks.show([]);
    hideTooltip();
  }

  /**
   * Play a sound for the end of the game, or for a prompt that the viewer has had to wait for.
   *
   * @param {WholeTable} before
   * @param {WholeTable} table
   */
  #soundNews(before, { result, prompt, seat, hot_seat }) {
    if (result && !before.result) {
      const score = seat === null || hot_seat ? null : result.scores[seat];
      playSound(score === 1 ? "victory" : score === 0 ? "defeat" : "game-over");
    }
    const hasWaited = !before.prompt && Date.now() - this.#choseAt > LONG_WAIT_MS;
    if (prompt && hasWaited && seat === before.seat) playSound("your-move");
  }

  /**
   * The buttons that begin a standing pass at the prompt on show, or end the one in force. A
   * guided game has its own in their place.
   *
   * @returns {Action[]}
   */
  #passActions() {
    const table = this.#table;
    if (table.prompt?.tutorial) return stepActions(table.prompt.tutorial, this.#controls);
    const starts = this.automatic.passesAt(table).map(({ rule, key }) => ({
      label: rule.label,
      run: () => {
        this.automatic.startPassing(rule, table);
        this.choose(key);
      },
    }));
    return [...starts, ...this.#stopPassingActions()];
  }

  /** @returns {Action[]} */
  #stopPassingActions() {
    const run = () => {
      this.automatic.stopPassing();
      this.#isDrawn = false;
      this.#controls.refresh();
    };
    return this.automatic.isPassing ? [{ label: "Stop passing", run }] : [];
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
    if (result) {
      const heading = resultHeading(table, result.scores);
      showStatement("over", heading, this.names.inText(result.reason), this.#controls.endActions());
    } else if (prompt && seat !== null) {
      const missed = this.#board.recaps ? [] : this.#withoutRoutine(this.#missed);
      const passes = this.#advice ? [] : this.#passActions();
      const question = { seat, names: this.names, missed, advice: this.#advice, passes };
      showQuestion(prompt, question, guidance, (key) => this.choose(key));
      const taught = prompt.tutorial?.keys;
      if (taught) this.mark(taught.slice(0, 1), taught.slice(1));
    } else if (this.automatic.isAnswering) {
      const text = this.automatic.isPassing ? "Passing for you." : "There is nothing to decide.";
      showStatement("waiting", "Playing on", text, this.#stopPassingActions());
    } else {
      const names = listed(table.waiting.map((waiting) => this.names.of(waiting)));
      const heading = seat === null ? "Watching" : "Waiting";
      showStatement(
        "waiting",
        heading,
        `${names || "The others are"} to choose.`,
        seat !== null && seats[seat].away
          ? []
          : [...guidance.actions, ...this.#stopPassingActions()],
      );
    }
  }

  /**
   * Skip a playback as soon as the board is pressed, so that the same press can pick up a piece.
   *
   * @param {PointerEvent} press
   */
  #skipOnPress({ button }) {
    this.#hasPressSkipped = button === 0 && this.#playback.running;
    if (this.#hasPressSkipped) this.skipPlayback();
  }

  /**
   * Keep a click that skips a playback from making a move in a position that has not been seen.
   *
   * @param {MouseEvent} click
   */
  #skipOnClick(click) {
    const wasBlind = this.#hasPressSkipped && click.isTrusted && click.detail > 0;
    const picksUp = click.target instanceof Element && click.target.closest("[data-drag=pick]");
    if (!this.#playback.running && (!wasBlind || picksUp)) return;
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
