/** One visit to a table: what is asked of the server, and what follows from its answers. */

import { ApiError, SeatApi } from "./api.js";
import { closeDialogs } from "./dialog.js";
import { byId, h } from "./dom.js";
import { spendClick } from "./input.js";
import { clearNotice, ruleLink, showFailure, showNotice } from "./notice.js";
import { playsEvents } from "./playback.js";
import { preference, setPreference, startTable } from "./saved.js";
import { Screen } from "./screen.js";
import * as dialogs from "./table-dialogs.js";

/** @import {Game, LoggedTable} from "./types.js" */

const POLL_MS = 2000;

export class Session {
  #game;
  #tokens;
  #table;
  #screen;
  /** @type {number | null} Whose move Undo would take back. */
  #undoer = null;
  #busy = false;
  #poll = 0;
  #download = { label: "Download the record", run: () => this.#saveRecord() };
  #afterwards = [{ label: "Rematch", run: () => this.#rematch() }, this.#download];

  /**
   * @param {Game} game
   * @param {ConstructorParameters<typeof Screen>[1]} parts
   * @param {LoggedTable} table
   * @param {(string | null)[]} tokens
   */
  constructor(game, parts, table, tokens) {
    this.#game = game;
    this.#table = table;
    this.#tokens = tokens;
    this.#screen = new Screen(game, parts, table, {
      choose: (...keys) => this.#choose(keys),
      clear: (...keys) => this.#attempt(async () => this.#send(await this.#api().clear(), keys)),
      undo: () => this.undo(),
      afterwards: this.#afterwards,
    });
  }

  async start() {
    await this.#attempt(async () => this.#table);
    const introduced = `introduced.${this.#game.id}`;
    if (!preference(introduced) && !this.#table.over) this.introduce();
    setPreference(introduced, "yes");
  }

  introduce() {
    dialogs.showIntroduction(this.#game, this.#screen.introduction());
  }

  undo() {
    if (this.#undoer !== null) this.#attempt(() => this.#api(this.#undoer).undo());
    else showNotice("There is nothing to undo: chance, a reveal or a reply makes a move final.");
  }

  openMenu() {
    this.#screen.skip();
    const { over, seat, seats } = this.#table;
    const actions = [
      { label: "How to play", run: () => this.introduce() },
      { label: "Full rules", run: () => open(`/rules/${this.#game.id}`) },
      this.#download,
    ];
    if (!over && seat !== null) {
      const resign = () => this.#attempt(() => this.#api().resign());
      const run = () => dialogs.confirmResignation(seats[seat].name, resign);
      actions.push({ label: "Resign", run });
    }
    dialogs.showMenu(this.#game, [...actions, dialogs.TO_LOBBY]);
  }

  /** @param {string[]} keys */
  #choose(keys) {
    if (this.#table.prompt) this.#attempt(() => this.#send(this.#table, keys));
  }

  /**
   * Answer one prompt after another, playing out what follows from each.
   *
   * @param {LoggedTable} table
   * @param {string[]} keys
   * @returns {Promise<LoggedTable>}
   */
  async #send(table, [key, ...rest]) {
    if (key === undefined || !table.prompt) return table;
    const played = playsEvents();
    const { events, ...next } = await this.#api().move(table.prompt, key, played);
    const log = [...table.log, ...events.map(({ view: _, ...event }) => event)];
    await this.#screen.play(played ? events : [], log);
    return this.#send({ ...next, log }, rest);
  }

  /**
   * Make a request and show the table that it brings, unless another is under way.
   *
   * @param {() => Promise<LoggedTable>} request
   */
  async #attempt(request) {
    spendClick();
    if (this.#busy) return;
    this.#setBusy(true);
    clearTimeout(this.#poll);
    clearNotice();
    try {
      await this.#arrive(await request().catch(catchUp));
    } catch (error) {
      if (error instanceof ApiError && error.status === 422) {
        showNotice(error.message, error.rule && ruleLink(this.#game.id, error.rule));
      } else {
        // The move may have been stored although its answer was lost, so look before resending.
        showFailure(error, () => this.#refresh());
        if (error instanceof ApiError && error.passing) this.#refreshSoon();
      }
    } finally {
      this.#setBusy(false);
    }
  }

  /** @param {LoggedTable} table */
  async #arrive(table) {
    const next = table.waiting.find((seat) => this.#tokens[seat]);
    if (!table.over && !table.prompt && next !== undefined) {
      return this.#game.has_secrets ? this.#handOver(table, next) : this.#passOn(next);
    }
    this.#show(table);
    if (table.result) {
      closeDialogs();
      const ending = { ...table.result, review: this.#screen.review() };
      dialogs.showResult(this.#game, table, ending, [...this.#afterwards, dialogs.TO_LOBBY]);
    } else if (!table.prompt) this.#refreshSoon();
  }

  /**
   * Show what a spectator sees, which the server keeps free of secrets, until `next` is ready.
   *
   * @param {LoggedTable} table
   * @param {number} next
   */
  async #handOver(table, next) {
    const { seat, seats, can_undo } = table;
    this.#show(seat === null ? table : await this.#api(null).table());
    const others = [];
    if (can_undo && seat !== null) {
      const run = () => this.#attempt(() => this.#api(seat).undo());
      others.push({ label: `Undo ${seats[seat].name}'s move`, run });
    }
    dialogs.showHandOver(table, next, () => this.#refresh(next), others);
  }

  /**
   * With nothing to hide, go straight to the next seat. The last one may still take its move back.
   *
   * @param {number} next
   */
  async #passOn(next) {
    const tables = await Promise.all(
      this.#tokens.map((token, seat) => (token ? this.#api(seat).table() : null)),
    );
    const table = /** @type {LoggedTable} */ (tables[next]);
    this.#show(table, tables.find((each) => each?.can_undo)?.seat);
    // Another tab has moved in the meantime.
    if (!table.prompt) this.#refreshSoon();
  }

  /**
   * @param {LoggedTable} table
   * @param {number | null} [undoer]
   */
  #show(table, undoer = table.can_undo ? table.seat : null) {
    this.#table = table;
    this.#undoer = undoer;
    byId("undo").ariaDisabled = String(undoer === null);
    this.#screen.show(table);
  }

  #refresh(seat = this.#table.seat) {
    this.#attempt(() => this.#api(seat).table());
  }

  #refreshSoon() {
    this.#poll = setTimeout(() => this.#refresh(), POLL_MS);
  }

  #rematch() {
    const { game, seats, options } = this.#table;
    spendClick();
    startTable({ game, seats: seats.map(({ player }) => player), options }).catch(showFailure);
  }

  async #saveRecord() {
    const { game, id } = this.#table;
    try {
      const record = new Blob([await this.#api().record()], { type: "application/json" });
      const href = URL.createObjectURL(record);
      h("a", { href, download: `${game}-${id}.json` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      showFailure(error, this.#download.run);
    }
  }

  #api(seat = this.#table.seat) {
    return new SeatApi(this.#table.id, seat === null ? null : this.#tokens[seat]);
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#busy = busy;
    byId("table").ariaBusy = String(busy);
  }
}

/**
 * A stale request, from an old tab say, is answered with the table as it now stands.
 *
 * @param {unknown} error
 */
function catchUp(error) {
  if (!(error instanceof ApiError && error.table)) throw error;
  showNotice(error.message);
  return error.table;
}
