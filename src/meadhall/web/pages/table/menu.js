/** The table's menu and the buttons in its bar, and the result dialog at the end of a game. */

import { replayLink } from "/static/api/links.js";
import { closeDialogs } from "/static/lib/dialog.js";
import { button, byId, download } from "/static/lib/dom.js";
import { onKey } from "/static/lib/input.js";
import { showFailure, showRefusal } from "/static/lib/notice.js";
import { preference, setPreference } from "/static/lib/preferences.js";
import { hasRemotePlayers } from "/static/pages/shared/player-labels.js";
import * as dialogs from "/static/pages/shared/table-dialogs.js";
import { editablePack, saveCheck } from "./check-saver.js";
import { showHint } from "./hint.js";

/**
 * @import {Game, WholeTable} from "/static/api/generated.js"
 * @import {PlayersPanel} from "./players/panel.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {Screen} from "./screen.js"
 * @import {Action} from "/static/board/types.js"
 */

/**
 * @typedef {object} MenuHooks
 * @property {() => void} changePace
 * @property {(seat: number) => void} takeBack
 * @property {(seat: number) => void} viewAs
 */

export class TableMenu {
  #game;
  #tokens;
  #screen;
  #roster;
  #actions;
  #openPlayers;
  #hooks;
  #download = { label: "Download the record", run: () => this.#saveRecord() };
  #replay = { label: "Replay", run: () => this.#openReplay() };
  #analysis = { label: "Analysis", run: () => this.#openAnalysis() };

  /**
   * @param {Game} game
   * @param {SeatTokens} tokens
   * @param {Screen} screen
   * @param {PlayersPanel} players
   * @param {MenuHooks} hooks
   */
  constructor(game, tokens, screen, players, hooks) {
    this.#game = game;
    this.#tokens = tokens;
    this.#screen = screen;
    this.#roster = players.roster;
    this.#actions = players.actions;
    this.#openPlayers = () => players.openPlayers();
    this.#hooks = hooks;
    byId("help").onclick = () => this.#introduce();
    byId("menu").onclick = () => this.#open();
    byId("words").onclick = () => this.#describe();
    byId("hint").onclick = () => this.#showHint();
    byId("save-check").onclick = () => this.#checkActions()[0]?.run();
    onKey("h", () => this.#showHint());
    onKey("w", () => this.#describe());
  }

  /**
   * Show the host the invitations to send. Then show a newcomer the lesson, if their clock allows.
   */
  async welcome() {
    const { seats, over, id, prompt } = this.#roster.table;
    if (over) return;
    if (prompt?.tutorial) return dialogs.markIntroduced(this.#game);
    const hasLinks = seats.some(
      ({ player }, seat) => player === "invite" && this.#tokens.invitation(seat),
    );
    if (hasLinks && preference("invited") !== id) {
      setPreference("invited", id);
      await this.#openPlayers();
    }
    if (this.#roster.isShortOfTime || this.#roster.table.over) return;
    await dialogs.introduceOnce(this.#game, () => this.#screen.introduction());
  }

  /**
   * Update the bar's buttons. Show the result when the game ends, and again if a rematch is offered
   * while it is open.
   *
   * @param {WholeTable} table
   * @param {WholeTable | null} before
   */
  show(table, before) {
    byId("hint").hidden = this.#hintActions().length === 0;
    byId("hint").ariaDisabled = String(!table.prompt);
    byId("save-check").hidden = this.#checkActions().length === 0;
    if (!table.result) return;
    const isOpen = document.querySelector("dialog[data-kind=result]") !== null;
    if (before?.result && !(isOpen && table.rematch !== before.rematch)) return;
    closeDialogs();
    const reason = this.#screen.names.inText(table.result.reason);
    const ending = { ...table.result, reason, review: this.#screen.review() };
    dialogs.showResult(this.#game, table, ending, [...this.endActions(), dialogs.TO_LOBBY]);
  }

  /**
   * The actions on offer once the game is over.
   *
   * @returns {Action[]}
   */
  endActions() {
    return [...this.#actions.rematch(), this.#analysis, this.#replay, this.#download];
  }

  explainNoUndo() {
    const takeBack = this.#takeBackActions().map(({ label, run }) => button(label, run));
    showRefusal(
      "There is nothing to undo: chance, a reveal or a reply makes a move final.",
      takeBack,
    );
  }

  #open() {
    this.#screen.skipAtClick();
    const actions = [
      ...this.#viewAsActions(),
      ...this.#gameMasterActions(),
      { label: "How to play", run: () => this.#introduce() },
      { label: "Full rules", run: () => open(`/rules/${this.#game.id}`) },
      { label: "The board in words", run: () => this.#describe() },
      { label: "Players and links", run: () => this.#openPlayers() },
      this.#replay,
      this.#download,
      ...this.#checkActions(),
      ...this.#hintActions(),
      ...this.#takeBackActions(),
      ...this.#proposalActions(),
      ...this.#resignActions(),
      dialogs.TO_LOBBY,
    ];
    dialogs.showMenu(this.#game, actions, this.#hooks.changePace);
  }

  /**
   * The actions that show each seat's view again, at a shared screen that waits for a remote
   * player.
   *
   * @returns {Action[]}
   */
  #viewAsActions() {
    const { over, seat: viewer, seats } = this.#roster.table;
    return (over || viewer !== null ? [] : this.#tokens.seats).map((seat) => ({
      label: `I am ${seats[seat].name}`,
      run: () => this.#hooks.viewAs(seat),
    }));
  }

  /**
   * A phone keeps the desk's own button out of sight, with the log.
   *
   * @returns {Action[]}
   */
  #gameMasterActions() {
    const desk = byId("game-master");
    return desk.hidden ? [] : [{ label: "Game Master's desk", run: () => desk.click() }];
  }

  /** @returns {Action[]} */
  #hintActions() {
    const { hints, over, seat, prompt } = this.#roster.table;
    if (prompt?.tutorial) return [];
    return hints && !over && seat !== null ? [{ label: "Hint", run: () => this.#showHint() }] : [];
  }

  /** @returns {Action[]} */
  #checkActions() {
    const { table } = this.#roster;
    const pack = editablePack(table);
    if (!pack) return [];
    return [{ label: "Save as a check", run: () => saveCheck(this.#tokens.api(table.seat), pack) }];
  }

  #showHint() {
    const { prompt, seat } = this.#roster.table;
    if (this.#hintActions().length === 0) return;
    if (!prompt) return showRefusal("A hint can be had when it is your move.");
    if (prompt.kind === "die") return showRefusal("There is no hint for a die.");
    this.#screen.skipPlayback();
    showHint(this.#tokens.api(seat), prompt, this.#screen);
  }

  /** @returns {Action[]} */
  #takeBackActions() {
    const { table } = this.#roster;
    const { over, seat } = table;
    if (over || seat === null) return [];
    const isAlone = !hasRemotePlayers(table) && this.#tokens.seats.length === 1;
    const label = isAlone ? "Take back my move" : "Ask to take back my move";
    return [{ label, run: () => this.#hooks.takeBack(seat) }];
  }

  /**
   * The actions to pause, resume or cancel. A lone player can simply leave or resign, and gets
   * none.
   */
  #proposalActions() {
    const roster = this.#roster;
    if (!hasRemotePlayers(roster.table)) return [];
    return [
      ...this.#actions.propose(roster.table.paused ? "resume" : "pause"),
      ...this.#actions.propose("cancel"),
    ];
  }

  /** @returns {Action[]} */
  #resignActions() {
    const { table } = this.#roster;
    const { over, seat } = table;
    if (over || seat === null) return [];
    const resign = () => this.#actions.request(() => this.#tokens.api(seat).resign());
    return [{ label: "Resign", run: () => dialogs.confirmResignation(table, seat, resign) }];
  }

  #introduce() {
    dialogs.showIntroduction(this.#game, this.#screen.introduction());
  }

  #describe() {
    const description = this.#screen.describe();
    if (description) return dialogs.showBoardInWords(description);
    const { seat } = this.#roster.table;
    // At a shared screen, the seat may have been passed on before the response comes.
    const show = (/** @type {string} */ text) =>
      seat === this.#roster.table.seat && dialogs.showBoardInWords(this.#screen.names.inText(text));
    this.#tokens.api(seat).picture().then(show, showFailure);
  }

  #openReplay() {
    const { id, seat, over, log } = this.#roster.table;
    const position = over ? {} : { seat: String(seat ?? "spectator"), step: log.length };
    location.assign(replayLink(id, position));
  }

  #openAnalysis() {
    location.assign(replayLink(this.#roster.table.id, { analysis: true }));
  }

  async #saveRecord() {
    const { game, id, seat } = this.#roster.table;
    try {
      const text = await this.#tokens.api(seat).record();
      download(new Blob([text], { type: "application/json" }), `${game}-${id}.json`);
    } catch (error) {
      showFailure(error, this.#download.run);
    }
  }
}
