/** What a tool is given: its cards, the server's answers, a memory, and a way to a table. */

import { ApiError, fetchJson } from "/static/api/client.js";
import { startTable } from "/static/api/lobby.js";
import { openForm } from "/static/lib/dialog.js";
import { byId, h } from "/static/lib/dom.js";
import { labelled, select } from "/static/lib/form-fields.js";
import { clearNotice, showFailure } from "/static/lib/notice.js";
import { preference, setPreference } from "/static/lib/preferences.js";
import { botChoices } from "/static/pages/shared/player-labels.js";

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
    // Work in progress goes on from one version of a pack to the next.
    this.#storageKey = `${game.id}.${tool}.${pack?.split(".")[0] ?? ""}`;
  }

  /** @param {object} query */
  query(query) {
    return fetchJson(this.#path, null, { pack: this.pack, query });
  }

  /**
   * Ask, and show the answer unless a later question has been asked meanwhile.
   *
   * @param {object} query
   * @param {(answer: any) => void} show
   * @returns {Promise<boolean>} False if the server could make nothing of the question.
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

  /** @returns {any} What `saveWork` was last given in this browser, or null. */
  savedWork() {
    try {
      return JSON.parse(preference(this.#storageKey) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {object} work */
  saveWork(work) {
    setPreference(this.#storageKey, JSON.stringify(work));
  }

  /**
   * Ask who takes the other seats, and go to a new table.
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
