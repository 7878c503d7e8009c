/** Everything on the table page that shows a position: the board, the prompt and the log. */

import { closeDialogs } from "./dialog.js";
import { byId, h, render } from "./dom.js";
import { settleFocus, spendClick } from "./input.js";
import { announce, missedEvents, showLog } from "./log.js";
import { clearNotice } from "./notice.js";
import { Playback } from "./playback.js";
import { playerName, verdict } from "./players.js";
import { showPlayback, showQuestion, showStatement } from "./prompt.js";

/** @import {Action, AnyView, Board, CreateBoard, Frame, Game, GameEvent, LoggedTable} from "./types.js" */

/**
 * @typedef {object} Controls
 * @property {(...keys: string[]) => void} choose
 * @property {(...keys: string[]) => void} clear
 * @property {() => void} undo
 * @property {Action[]} afterwards What is offered once the game is over.
 */

export class Screen {
  #game;
  #controls;
  #mount;
  #table;
  /** @type {Board<AnyView>} */
  #board;
  #playback = new Playback();
  /** @type {Map<number | null, number>} How many events each viewer has been shown. */
  #seen = new Map();
  /** @type {GameEvent[]} What others did while the viewer was not there to see it played. */
  #missed = [];

  /**
   * @param {Game} game
   * @param {{createBoard: CreateBoard<AnyView, unknown>, reference: unknown}} parts
   * @param {LoggedTable} table
   * @param {Controls} controls
   */
  constructor(game, { createBoard, reference }, table, controls) {
    this.#game = game;
    this.#table = table;
    this.#controls = controls;
    this.#mount = () => {
      const root = h("div.board");
      byId("board").replaceChildren(root);
      const { choose, clear, undo } = controls;
      const redraw = () => {
        // A refusal was about the pick before this one.
        clearNotice();
        this.#draw();
      };
      return createBoard(root, { reference, choose, clear, undo, redraw });
    };
    this.#board = this.#mount();
    byId("board").addEventListener("click", (click) => this.#hurry(click), true);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.#playback.skip());
  }

  /** @param {LoggedTable} table */
  show(table) {
    const before = this.#table;
    this.#table = table;
    const newViewer = this.#game.has_secrets && table.seat !== before.seat;
    if (newViewer) {
      // A new board, so that nothing which the last viewer saw can linger in it.
      closeDialogs();
      this.#board = this.#mount();
    }
    const unwatched = newViewer || this.#seen.size === 0;
    this.#missed = unwatched ? missedEvents(table.log, table.seat, this.#seen.get(table.seat)) : [];
    this.#seen.set(table.seat, table.log.length);
    this.#showBar();
    showLog(table.log);
    this.#draw();
    const news = unwatched ? this.#missed : table.log.slice(before.log.length);
    announce(news, table.prompt?.text ?? "");
  }

  /**
   * Let the events of a move unfold from the position on show.
   *
   * @param {Frame[]} frames
   * @param {LoggedTable["log"]} log The log that ends with those events.
   */
  async play(frames, log) {
    let length = log.length - frames.length;
    this.#seen.set(this.#table.seat, log.length);
    await this.#playback.run(frames, (frame, pause) => {
      const scene = { view: frame.view, prompt: null, log: log.slice(0, ++length) };
      byId("status").textContent = frame.view.status;
      showLog(scene.log);
      showPlayback(frame, () => this.skip());
      return this.#board.play(frame, scene, pause);
    });
  }

  /** Go straight to the end of whatever is playing. */
  skip() {
    spendClick();
    this.#playback.skip();
  }

  introduction() {
    return this.#board.introduce();
  }

  /** The board's account of a finished game, if it gives one. */
  review() {
    return this.#board.review?.();
  }

  #draw() {
    if (this.#playback.running) return;
    const table = this.#table;
    const { view, prompt, log, seat, seats, result } = table;
    const guidance = this.#board.draw({ view, prompt, log });
    if (result) {
      const heading = verdict(table, result.scores);
      showStatement("over", heading, result.reason, this.#controls.afterwards);
    } else if (prompt && seat !== null) {
      const asked = { seat, name: seats[seat].name, missed: this.#missed };
      showQuestion(prompt, asked, guidance, this.#controls.choose);
    } else {
      const names = table.waiting.map((waiting) => seats[waiting].name).join(" and ");
      showStatement("waiting", seat === null ? "Watching" : "Waiting", `${names} to choose.`);
    }
    settleFocus();
  }

  #showBar() {
    const table = this.#table;
    byId("status").textContent = table.view.status;
    const chips = table.seats.map(({ name }, seat) =>
      h(
        "li.seat",
        { "data-seat": seat },
        h("b", {}, name),
        !table.hot_seat && playerName(this.#game, table, seat),
      ),
    );
    render(byId("seats"), chips);
  }

  /**
   * Somebody who clicks the board while it plays wants to get on.
   *
   * @param {MouseEvent} click
   */
  #hurry(click) {
    if (!this.#playback.running) return;
    click.stopPropagation();
    this.skip();
  }
}
