/** What a game's tool is given: its cards, its server route, storage, and a way to start a game. */

import { ApiError, fetchJson } from "/static/api/client.js";
import { startTable } from "/static/api/lobby.js";
import { saveEditedWork, workVersions } from "/static/api/saved-work.js";
import { keepTablePosition, tablePosition } from "/static/api/table-position.js";
import { openForm } from "/static/lib/dialog.js";
import { byId, h } from "/static/lib/dom.js";
import { labelled, select } from "/static/lib/form-fields.js";
import { clearNotice, showFailure } from "/static/lib/notice.js";
import { botChoices } from "/static/pages/shared/player-labels.js";
import { showOtherWork } from "./other-work.js";

/**
 * @import {Game, NewTable} from "/static/api/generated.js"
 * @import {Child} from "/static/lib/dom.js"
 */

const PEOPLE = [
  { value: "human", label: "You, or somebody at this device" },
  { value: "invite", label: "A friend, by link" },
];

/** @template Reference */
export class ToolContext {
  #path;
  #storageKey;
  /** The saved work that this page has, as text. */
  #work;
  #lastQuery = 0;

  /**
   * @param {Game} game
   * @param {string} tool
   * @param {{pack: string | null, pack_of: string | null}} cards A stored pack, or a table's.
   * @param {Reference} reference
   */
  constructor(game, tool, { pack, pack_of }, reference) {
    this.game = game;
    this.reference = reference;
    this.#path = `/api/tools/${game.id}/${tool}`;
    this.pack = pack;
    this.table = pack_of;
    // The key leaves out the pack's version, so that saved work carries over to the next one.
    this.#storageKey = `${game.id}.${tool}.${pack?.split(".")[0] ?? ""}`;
    this.#work = pack_of ? tablePosition(pack_of) : (workVersions(this.#storageKey).at(0) ?? null);
    if (!pack_of) showOtherWork(this.#storageKey);
  }

  /**
   * Send a query to the tool's route, and return the answer.
   *
   * @param {object} query
   */
  query(query) {
    return fetchJson(this.#path, null, { pack: this.pack, pack_of: this.table, query });
  }

  /**
   * Send a query, and show its answer unless a later one has been sent meanwhile.
   *
   * @param {object} query
   * @param {(answer: any) => void} show
   * @returns {Promise<boolean>} False if the server refused the query as invalid.
   */
  async queryLatest(query, show) {
    const number = ++this.#lastQuery;
    byId("tool").ariaBusy = "true";
    try {
      const answer = await this.query(query);
      if (number === this.#lastQuery) {
        clearNotice();
        show(answer);
      }
    } catch (error) {
      if (number === this.#lastQuery) showFailure(error, () => this.queryLatest(query, show));
      return !(error instanceof ApiError && error.status === 422);
    } finally {
      if (number === this.#lastQuery) byId("tool").ariaBusy = "false";
    }
    return true;
  }

  /** @returns {any} What `saveWork` last saved, or null. */
  savedWork() {
    try {
      return JSON.parse(this.#work ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * Save the user's work for this tool and pack, on all their devices. A position from a replay
   * stays in this tab, so that it replaces none of that work.
   *
   * @param {object} work
   */
  saveWork(work) {
    const edited = JSON.stringify(work);
    if (this.table) return keepTablePosition(this.table, edited);
    if (edited === this.#work) return;
    saveEditedWork(this.#storageKey, this.#work, edited);
    this.#work = edited;
    showOtherWork(this.#storageKey);
  }

  /**
   * Ask who takes the other seats, and start a game.
   *
   * @param {string} title
   * @param {Child} fields The tool's own.
   * @param {(fields: FormData) => Promise<Partial<NewTable>>} read
   */
  openPlayDialog(title, fields, read) {
    const [own, ...others] = this.game.seat_names;
    const menus = others.map((name) =>
      labelled(`${name} is played by`, select("seat", this.players(), "heuristic")),
    );
    const body = [h("p", {}, `You play ${own}.`), ...menus, ...[fields].flat()];
    return this.openSeatsDialog(title, body, ["human"], read);
  }

  /** Who may take a seat. */
  players() {
    return [...botChoices(this.game), ...PEOPLE];
  }

  /**
   * Show a form whose menus named "seat" give the players after `first`, and start a game.
   *
   * @param {string} title
   * @param {Child} body
   * @param {string[]} first
   * @param {(fields: FormData) => Promise<Partial<NewTable>>} read
   */
  openSeatsDialog(title, body, first, read) {
    /** @param {FormData} form */
    const send = async (form) => {
      const seats = [...first, ...form.getAll("seat").map(String)];
      const cards = { game: this.game.id, pack: this.pack, pack_of: this.table };
      await startTable({ ...cards, seats, options: {}, ...(await read(form)) });
    };
    return openForm({ title, body, submit: "Start the game", send });
  }
}
