/** The routes of one table, with a method for each. */

import { fetchJson, fetchText } from "./client.js";

/**
 * @import {AnalysisPage, Check, Correction, RatedOption, WholeTable} from "./generated.js"
 * @import {Event as GameEvent, Undone, Prompt, Receipt, ResumedPosition} from "./generated.js"
 * @import {Channel, Motion, ReplayFrame, Update} from "./types.js"
 */

/** Makes requests to one table as one seat, or as a spectator when the token is null. */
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

  /**
   * The first message to send on the table's socket.
   *
   * @param {boolean} frames Whether each pushed event should bring its view, in place of a patch.
   */
  greeting(frames) {
    return { token: this.#token, frames, patches: !frames };
  }

  /** @returns {Promise<WholeTable>} */
  table() {
    return this.#fetchJson("");
  }

  /**
   * Fetch the table's cards and texts.
   *
   * @returns {Promise<unknown>}
   */
  reference() {
    return this.#fetchJson("/reference");
  }

  /**
   * Fetch the position as text.
   *
   * @returns {Promise<string>} The view in words.
   */
  async picture() {
    return (await this.#fetchJson("/picture")).text;
  }

  /**
   * Answer a prompt. Unless it is `brief`, the reply waits for the bots' moves.
   *
   * @param {Prompt} prompt
   * @param {string[]} keys The picks of one move.
   * @param {{frames: boolean, brief: boolean}} options Whether each event should bring its view,
   *   or the reply should be only a version, since the socket brings the change.
   * @returns {Promise<Update | WholeTable | Receipt>}
   */
  move(prompt, [key, ...then], { frames, brief }) {
    const query = brief ? "wait=false&brief=true" : `frames=${frames}`;
    return this.#fetchJson(`/moves?${query}`, { prompt: prompt.id, key, then });
  }

  /**
   * Remove one entry from the seat's sealed order.
   *
   * @param {Prompt} prompt
   * @param {string} key An entry of the sealed order.
   * @param {boolean} brief
   * @returns {Promise<WholeTable | Receipt>}
   */
  strike(prompt, key, brief) {
    return this.#fetchJson(`/strike?brief=${brief}`, { prompt: prompt.id, key });
  }

  /**
   * @param {boolean} brief
   * @returns {Promise<WholeTable | Receipt>}
   */
  undo(brief) {
    return this.#fetchJson(`/undo?brief=${brief}`, {});
  }

  /**
   * Empty the seat's sealed order.
   *
   * @param {boolean} brief
   * @returns {Promise<WholeTable | Receipt>}
   */
  clear(brief) {
    return this.#fetchJson(`/clear?brief=${brief}`, {});
  }

  resign() {
    return this.#fetchJson("/resign", {});
  }

  /**
   * Take a seat, and get its token.
   *
   * @param {string | null} invitation Null takes an open seat at a listed table.
   * @param {string | null} name
   * @returns {Promise<{seat: number, token: string}>}
   */
  join(invitation, name) {
    if (invitation === null) return this.#fetchJson("/sit", { name });
    return this.#fetchJson("/join", { invitation, name });
  }

  /**
   * Fetch the seats that the table offers in the open lobby.
   *
   * @returns {Promise<number[] | null>} Null if it is not listed.
   */
  async listing() {
    return (await this.#fetchJson("/listing")).open_seats;
  }

  /** @param {number[] | null} open_seats As `listing` gives them. */
  setListing(open_seats) {
    return this.#post("/listing", { open_seats });
  }

  /**
   * Create an invitation to an empty seat.
   *
   * @param {number} seat
   * @returns {Promise<string>}
   */
  async invite(seat) {
    return (await this.#fetchJson(`/seats/${seat}/invitation`, {})).invitation;
  }

  /**
   * Give a seat to a bot or to a new person, or propose that if it needs a vote.
   *
   * @param {number} seat
   * @param {string} player
   * @returns {Promise<string | null>} The invitation, if the seat is now open to one.
   */
  async handOver(seat, player) {
    return (await this.#fetchJson(`/seats/${seat}/hand-over`, { player })).invitation;
  }

  /** @param {string} name */
  rename(name) {
    return this.#post("/name", { name });
  }

  /**
   * Send a chat message.
   *
   * @param {string} text
   * @param {Channel} [to]
   * @param {string | null} [voice] The nation that the Game Master speaks for.
   */
  say(text, to, voice) {
    return this.#post("/chat", { text, to, voice });
  }

  /**
   * Mark a channel as read.
   *
   * @param {Channel} to
   * @param {number} number The last message that has been read there.
   */
  markRead(to, number) {
    return this.#post("/read", { to, number });
  }

  /**
   * Propose to pause, resume or cancel the game.
   *
   * @param {Motion} kind
   */
  propose(kind) {
    return this.#post("/motions", { kind });
  }

  /** Claim the win in a game of two whose other player has gone. */
  claimWin() {
    return this.#fetchJson("/claim", {});
  }

  /** Give all of this person's seats to bots or, with nobody else at the table, resign. */
  leave() {
    return this.#post("/leave", {});
  }

  /** Take the seat back from the bot that is playing it for now. */
  returnToSeat() {
    return this.#post("/return", {});
  }

  /**
   * Extend the present deadline, as the Game Master.
   *
   * @param {number} seconds
   */
  extend(seconds) {
    return this.#post("/extension", { seconds });
  }

  /**
   * List the kinds of correction that the Game Master can make.
   *
   * @returns {Promise<Correction[]>}
   */
  corrections() {
    return this.#fetchJson("/corrections");
  }

  /**
   * Correct the position, as the Game Master.
   *
   * @param {string} text
   */
  correct(text) {
    return this.#post("/corrections", { text });
  }

  /** Take back the seat's last move, or propose that if it needs a vote. */
  takeBack() {
    return this.#fetchJson("/take-back", {});
  }

  /**
   * Fetch what the requested take-back would undo, or else the seat's own.
   *
   * @returns {Promise<Undone>}
   */
  previewTakeBack() {
    return this.#fetchJson("/take-back");
  }

  /**
   * End a guided game's guide.
   *
   * @returns {Promise<WholeTable>}
   */
  leaveTutorial() {
    return this.#fetchJson("/leave-tutorial", {});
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
   * Fetch the whole log from one point of view.
   *
   * @param {string} seat A seat's number, "spectator" or "all".
   * @returns {Promise<GameEvent[]>}
   */
  async log(seat) {
    return (await this.#fetchJson(`/log?seat=${seat}`)).log;
  }

  /**
   * Fetch a range of events, each with the view that follows it.
   *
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

  /**
   * Fetch a position from which to play on after a step of a replay.
   *
   * @param {string} seat
   * @param {number} step
   * @returns {Promise<ResumedPosition>}
   */
  position(seat, step) {
    return this.#fetchJson(`/position?seat=${seat}&step=${step}`);
  }

  /** @returns {Promise<{prompt: number, options: RatedOption[]}>} */
  hint() {
    return this.#fetchJson("/hint");
  }

  /**
   * Fetch the next page of a finished game's analysis.
   *
   * @param {number} start
   * @returns {Promise<AnalysisPage>}
   */
  analysis(start) {
    return this.#fetchJson(`/analysis?start=${start}`);
  }

  /**
   * Fetch the game so far as a check for its pack.
   *
   * @returns {Promise<Check>}
   */
  check() {
    return this.#fetchJson("/check");
  }

  /** Fetch the record as text, since parsing it would round its long numbers. */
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
   * Make a request whose response is empty.
   *
   * @param {string} route
   * @param {object} body
   */
  #post(route, body) {
    return fetchText(this.#path + route, this.#token, body);
  }
}
