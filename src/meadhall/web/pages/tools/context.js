/** What a game's tool is given: its cards, its server route, storage, and a way to start a game. */

import { ApiError, fetchJson } from "/static/api/client.js";
import { startTable } from "/static/api/lobby.js";
import { saveEditedWork, workVersions } from "/static/api/saved-work.js";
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
   * @param {string | null} pack
   * @param {Reference} reference
   */
  constructor(game, tool, pack, reference) {
    this.game = game;
    this.reference = reference;
    this.#path = `/api/tools/${game.id}/${tool}`;
    this.pack = pack;
    // The key leaves out the pack's version, so that saved work carries over to the next one.
    this.#storageKey = `${game.id}.${tool}.${pack?.split(".")[0] ?? ""}`;
    this.#work = workVersions(this.#storageKey).at(0) ?? null;
    showOtherWork(this.#storageKey);
  }

  /**
   * Send a query to the tool's route, and return the answer.
   *
   * @param {object} query
   */
  query(query) {
    return fetchJson(this.#path, null, { pack: this.pack, query });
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
   * Save the user's work for this tool and pack, on all their devices.
   *
   * @param {object} work
   */
  saveWork(work) {
    const edited = JSON.stringify(work);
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
    const { id, seat_names } = this.game;
    const players = [...botChoices(this.game), ...PEOPLE];
    const others = seat_names
      .slice(1)
      .map((name) => labelled(`${name} is played by`, select("seat", players, "heuristic")));
    const body = [h("p", {}, `You play ${seat_names[0]}.`), ...others, ...[fields].flat()];
    /** @param {FormData} form */
    const send = async (form) => {
      const seats = ["human", ...form.getAll("seat").map(String)];
      const setup = { game: id, seats, options: {}, pack: this.pack, ...(await read(form)) };
      await startTable(setup);
    };
    return openForm({ title, body, submit: "Start the game", send });
  }
}
