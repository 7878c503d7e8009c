/** The routes of one table, with a method for each. */

import { fetchJson, fetchText } from "./client.js";

/**
 * @import {AnalysisPage, Correction, RatedOption, WholeTable} from "./generated.js"
 * @import {Event as GameEvent, Prompt} from "./generated.js"
 * @import {Channel, Motion, ReplayFrame, Update} from "./types.js"
 */

/** One table, as reached by one seat, or by a spectator when the token is null. */
export class SeatApi {
  #path;
  #token;

  /**
   * @param {string} id
   * @param {string | null} token
   */
  constructor(id, token) {
    this.#path = `/api/tables/${encodeURIComponent(id)}`;
    this.#token = token;
  }

  get socketPath() {
    return `${this.#path}/socket`;
  }

  /** @param {boolean} frames Whether each pushed event should bring its view. */
  greeting(frames) {
    return { token: this.#token, frames };
  }

  /** @returns {Promise<WholeTable>} */
  table() {
    return this.#fetchJson("");
  }

  /** @returns {Promise<unknown>} */
  reference() {
    return this.#fetchJson("/reference");
  }

  /** @returns {Promise<string>} The view in words. */
  async picture() {
    return (await this.#fetchJson("/picture")).text;
  }

  /**
   * @param {Prompt} prompt
   * @param {string[]} keys The picks of one move.
   * @param {{frames: boolean, wait: boolean}} options Whether each event should bring its view,
   *   and whether the answer should wait for the bots' replies.
   * @returns {Promise<Update | WholeTable>}
   */
  move(prompt, [key, ...then], { frames, wait }) {
    return this.#fetchJson(`/moves?frames=${frames}&wait=${wait}`, {
      prompt: prompt.id,
      key,
      then,
    });
  }

  /**
   * @param {Prompt} prompt
   * @param {string} key An entry of the sealed order.
   * @returns {Promise<WholeTable>}
   */
  strike(prompt, key) {
    return this.#fetchJson("/strike", { prompt: prompt.id, key });
  }

  /** @returns {Promise<WholeTable>} */
  undo() {
    return this.#fetchJson("/undo", {});
  }

  /** @returns {Promise<WholeTable>} */
  clear() {
    return this.#fetchJson("/clear", {});
  }

  resign() {
    return this.#fetchJson("/resign", {});
  }

  /**
   * @param {string} invitation
   * @param {string | null} name
   * @returns {Promise<{seat: number, token: string}>}
   */
  join(invitation, name) {
    return this.#fetchJson("/join", { invitation, name });
  }

  /**
   * @param {number} seat
   * @returns {Promise<string>}
   */
  async invite(seat) {
    return (await this.#fetchJson(`/seats/${seat}/invitation`, {})).invitation;
  }

  /**
   * @param {number} seat
   * @param {string} player
   * @returns {Promise<string | null>} The invitation, if the seat is now open to one.
   */
  async handOver(seat, player) {
    return (await this.#fetchJson(`/seats/${seat}/hand-over`, { player })).invitation;
  }

  /** @param {string} name */
  rename(name) {
    return this.#tell("/name", { name });
  }

  /**
   * @param {string} text
   * @param {Channel} [to]
   * @param {string | null} [voice]
   */
  say(text, to, voice) {
    return this.#tell("/chat", { text, to, voice });
  }

  /**
   * @param {Channel} to
   * @param {number} number The last remark that has been read there.
   */
  markRead(to, number) {
    return this.#tell("/read", { to, number });
  }

  /** @param {Motion} kind */
  propose(kind) {
    return this.#tell("/motions", { kind });
  }

  /** Win a game of two against somebody who has gone. */
  claimWin() {
    return this.#fetchJson("/claim", {});
  }

  /** Give all of this person's seats to bots or, with nobody else at the table, resign. */
  leave() {
    return this.#tell("/leave", {});
  }

  /** Take the seat back from the bot that minds it. */
  returnToSeat() {
    return this.#tell("/return", {});
  }

  /** @param {number} seconds */
  extend(seconds) {
    return this.#tell("/extension", { seconds });
  }

  /** @returns {Promise<Correction[]>} */
  corrections() {
    return this.#fetchJson("/corrections");
  }

  /** @param {string} text */
  correct(text) {
    return this.#tell("/corrections", { text });
  }

  takeBack() {
    return this.#fetchJson("/take-back", {});
  }

  /**
   * @param {number} proposal
   * @param {boolean} agree
   */
  vote(proposal, agree) {
    return this.#fetchJson("/votes", { proposal, agree });
  }

  /** @returns {Promise<{id: string}>} */
  rematch() {
    return this.#fetchJson("/rematch", {});
  }

  /**
   * @param {string} seat A seat's number, "spectator" or "all".
   * @returns {Promise<GameEvent[]>}
   */
  async log(seat) {
    return (await this.#fetchJson(`/log?seat=${seat}`)).log;
  }

  /**
   * @param {string} seat As for `log`.
   * @param {number} start
   * @param {number} count
   * @param {boolean} [pictures]
   * @returns {Promise<ReplayFrame[]>}
   */
  async frames(seat, start, count, pictures = false) {
    const query = `seat=${seat}&start=${start}&count=${count}&pictures=${pictures}`;
    return (await this.#fetchJson(`/replay?${query}`)).frames;
  }

  /** @returns {Promise<{prompt: number, options: RatedOption[]}>} */
  hint() {
    return this.#fetchJson("/hint");
  }

  /**
   * @param {number} start
   * @returns {Promise<AnalysisPage>}
   */
  analysis(start) {
    return this.#fetchJson(`/analysis?start=${start}`);
  }

  /** The record as the server wrote it: parsing would round its long numbers. */
  record() {
    return fetchText(`${this.#path}/record`, this.#token);
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  #fetchJson(route, body) {
    return fetchJson(this.#path + route, this.#token, body);
  }

  /**
   * A request whose answer is empty.
   *
   * @param {string} route
   * @param {object} body
   */
  #tell(route, body) {
    return fetchText(this.#path + route, this.#token, body);
  }
}
