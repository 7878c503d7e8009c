/** What a table offers besides moves: the lesson, the menu, and all that follows the last move. */

import { replayLink } from "/static/api/links.js";
import { closeDialogs } from "/static/lib/dialog.js";
import { button, byId, download } from "/static/lib/dom.js";
import { onKey } from "/static/lib/input.js";
import { showFailure, showRefusal } from "/static/lib/notice.js";
import { preference, setPreference } from "/static/lib/preferences.js";
import { hasRemotePlayers } from "/static/pages/shared/player-labels.js";
import * as dialogs from "/static/pages/shared/table-dialogs.js";
import { showHint } from "./hint.js";

/**
 * @import {Game, WholeTable} from "/static/api/generated.js"
 * @import {Company} from "./players/panel.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {Screen} from "./screen.js"
 * @import {Action} from "/static/board/types.js"
 */

/**
 * @typedef {object} Hooks
 * @property {() => void} changePace
 * @property {(seat: number) => void} takeBack
 * @property {(seat: number) => void} lookAs
 */

export class TableMenu {
  #game;
  #tokens;
  #screen;
  #company;
  #hooks;
  #download = { label: "Download the record", run: () => this.#saveRecord() };
  #replay = { label: "Replay", run: () => this.#openReplay() };
  #analysis = { label: "Analysis", run: () => this.#openAnalysis() };

  /**
   * @param {Game} game
   * @param {SeatTokens} tokens
   * @param {Screen} screen
   * @param {Company} company
   * @param {Hooks} hooks
   */
  constructor(game, tokens, screen, company, hooks) {
    this.#game = game;
    this.#tokens = tokens;
    this.#screen = screen;
    this.#company = company;
    this.#hooks = hooks;
    byId("help").onclick = () => this.#introduce();
    byId("menu").onclick = () => this.#open();
    byId("words").onclick = () => this.#describe();
    byId("hint").onclick = () => this.#hint();
    onKey("h", () => this.#hint());
    onKey("w", () => this.#describe());
  }

  /** Hand the host the invitations to send, and teach a newcomer whose clock allows it. */
  async welcome() {
    const { seats, over, id } = this.#company.table;
    if (over) return;
    const hasLinks = seats.some(
      ({ player }, seat) => player === "invite" && this.#tokens.invitation(seat),
    );
    if (hasLinks && preference("invited") !== id) {
      setPreference("invited", id);
      await this.#company.openPlayers();
    }
    if (this.#company.isPressed || this.#company.table.over) return;
    await dialogs.introduceOnce(this.#game, () => this.#screen.introduction());
  }

  /**
   * Give the result when the game ends, and again if a rematch is offered while it is being read.
   *
   * @param {WholeTable} table
   * @param {WholeTable | null} before
   */
  show(table, before) {
    byId("hint").hidden = this.#hints().length === 0;
    byId("hint").ariaDisabled = String(!table.prompt);
    if (!table.result) return;
    const isOpen = document.querySelector("dialog[data-kind=result]") !== null;
    if (before?.result && !(isOpen && table.rematch !== before.rematch)) return;
    closeDialogs();
    const ending = { ...table.result, review: this.#screen.review() };
    dialogs.showResult(this.#game, table, ending, [...this.afterwards(), dialogs.TO_LOBBY]);
  }

  /** @returns {Action[]} */
  afterwards() {
    return [...this.#company.rematch(), this.#analysis, this.#replay, this.#download];
  }

  explainNoUndo() {
    const takeBack = this.#takeBack().map(({ label, run }) => button(label, run));
    showRefusal(
      "There is nothing to undo: chance, a reveal or a reply makes a move final.",
      takeBack,
    );
  }

  #open() {
    this.#screen.skip();
    const actions = [
      ...this.#returns(),
      { label: "How to play", run: () => this.#introduce() },
      { label: "Full rules", run: () => open(`/rules/${this.#game.id}`) },
      { label: "The board in words", run: () => this.#describe() },
      { label: "Players and links", run: () => this.#company.openPlayers() },
      this.#replay,
      this.#download,
      ...this.#hints(),
      ...this.#takeBack(),
      ...this.#motions(),
      ...this.#resign(),
      dialogs.TO_LOBBY,
    ];
    dialogs.showMenu(this.#game, actions, this.#hooks.changePace);
  }

  /**
   * At a shared screen that waits for somebody far away, the way back to each seat's view.
   *
   * @returns {Action[]}
   */
  #returns() {
    const { over, seat: viewer, seats } = this.#company.table;
    return (over || viewer !== null ? [] : this.#tokens.seats).map((seat) => ({
      label: `I am ${seats[seat].name}`,
      run: () => this.#hooks.lookAs(seat),
    }));
  }

  /** @returns {Action[]} */
  #hints() {
    const { hints, over, seat } = this.#company.table;
    return hints && !over && seat !== null ? [{ label: "Hint", run: () => this.#hint() }] : [];
  }

  #hint() {
    const { prompt, seat } = this.#company.table;
    if (this.#hints().length === 0) return;
    if (!prompt) return showRefusal("A hint can be had when it is your move.");
    if (prompt.kind === "die") return showRefusal("There is no hint for a die.");
    this.#screen.hurry();
    showHint(this.#tokens.api(seat), prompt, (key) => this.#screen.choose(key));
  }

  /** @returns {Action[]} */
  #takeBack() {
    const { table } = this.#company;
    const { over, seat } = table;
    if (over || seat === null) return [];
    const isAlone = !hasRemotePlayers(table) && this.#tokens.seats.length === 1;
    const label = isAlone ? "Take back my move" : "Ask to take back my move";
    return [{ label, run: () => this.#hooks.takeBack(seat) }];
  }

  /** Alone, one pauses by leaving and cancels by resigning. */
  #motions() {
    const company = this.#company;
    if (!hasRemotePlayers(company.table)) return [];
    return [
      ...company.motion(company.table.paused ? "resume" : "pause"),
      ...company.motion("cancel"),
    ];
  }

  /** @returns {Action[]} */
  #resign() {
    const { table } = this.#company;
    const { over, seat } = table;
    if (over || seat === null) return [];
    const resign = () => this.#company.act(() => this.#tokens.api(seat).resign());
    return [{ label: "Resign", run: () => dialogs.confirmResignation(table, seat, resign) }];
  }

  #introduce() {
    dialogs.showIntroduction(this.#game, this.#screen.introduction());
  }

  #describe() {
    const words = this.#screen.words();
    if (words) return dialogs.showBoardInWords(words);
    const { seat } = this.#company.table;
    // At a shared screen, the seat may have been passed on by the time that the answer comes.
    const show = (/** @type {string} */ text) =>
      seat === this.#company.table.seat && dialogs.showBoardInWords(text);
    this.#tokens.api(seat).picture().then(show, showFailure);
  }

  #openReplay() {
    const { id, seat, over, log } = this.#company.table;
    const position = over ? {} : { seat: String(seat ?? "spectator"), step: log.length };
    location.assign(replayLink(id, position));
  }

  #openAnalysis() {
    location.assign(replayLink(this.#company.table.id, { analysis: true }));
  }

  async #saveRecord() {
    const { game, id, seat } = this.#company.table;
    try {
      const text = await this.#tokens.api(seat).record();
      download(new Blob([text], { type: "application/json" }), `${game}-${id}.json`);
    } catch (error) {
      showFailure(error, this.#download.run);
    }
  }
}
