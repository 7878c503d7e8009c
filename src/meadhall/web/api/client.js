/** The server's routes. Every failure is thrown as an `ApiError` that a player can read. */

import { transfer } from "./http.js";

/**
 * @import {Correction, CreatedTable, Excerpt, Game, Instalment, NewTable} from "./generated.js"
 * @import {Rated, Summary, Unreadable, WholeTable} from "./generated.js"
 * @import {Channel, GameEvent, Motion, Prompt, ReplayFrame, Update} from "/static/board/types.js"
 */

export const UNREACHABLE = "The server cannot be reached.";

export class ApiError extends Error {
  /**
   * @param {number} status Zero when no answer came.
   * @param {{detail?: unknown, rule?: string | null, table?: WholeTable, [more: string]: any}} body
   */
  constructor(status, body) {
    const { detail, rule, table } = body;
    super(typeof detail === "string" ? detail : `The server answered with error ${status}.`);
    this.status = status;
    this.body = body;
    this.rule = rule ?? null;
    /** The table as it now stands, when the request was made from an older one. */
    this.table = table ?? null;
  }

  /** Whether the same request might work a little later. */
  get passing() {
    return this.status === 0 || this.status >= 500;
  }
}

/** @returns {Promise<Game[]>} */
export function listGames() {
  return json("/api/games");
}

/**
 * @param {NewTable} setup
 * @returns {Promise<CreatedTable>}
 */
export function createTable(setup) {
  // With nobody to be asked, waiting for the bots would be waiting for the whole game.
  return json(`/api/tables?wait=${setup.seats.includes("human")}`, null, setup);
}

/**
 * @param {{id: string, token: string | null}[]} tables
 * @returns {Promise<(Summary | Unreadable)[]>}
 */
export function summarise(tables) {
  return json("/api/lobby", null, { tables });
}

/**
 * @param {Blob} record
 * @returns {Promise<{table: CreatedTable, excerpt: null} | {table: null, excerpt: Excerpt}>}
 */
export function openRecord(record) {
  return json("/api/records", null, record);
}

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
    return this.#json("");
  }

  /** @returns {Promise<unknown>} */
  reference() {
    return this.#json("/reference");
  }

  /** @returns {Promise<string>} The view in words. */
  async picture() {
    return (await this.#json("/picture")).text;
  }

  /**
   * @param {Prompt} prompt
   * @param {string[]} keys The picks of one move.
   * @param {{frames: boolean, wait: boolean}} options Whether each event should bring its view,
   *   and whether the answer should wait for the bots' replies.
   * @returns {Promise<Update | WholeTable>}
   */
  move(prompt, [key, ...then], { frames, wait }) {
    return this.#json(`/moves?frames=${frames}&wait=${wait}`, { prompt: prompt.id, key, then });
  }

  /**
   * @param {Prompt} prompt
   * @param {string} key An entry of the sealed order.
   * @returns {Promise<WholeTable>}
   */
  strike(prompt, key) {
    return this.#json("/strike", { prompt: prompt.id, key });
  }

  /** @returns {Promise<WholeTable>} */
  undo() {
    return this.#json("/undo", {});
  }

  /** @returns {Promise<WholeTable>} */
  clear() {
    return this.#json("/clear", {});
  }

  resign() {
    return this.#json("/resign", {});
  }

  /**
   * @param {string} invitation
   * @param {string | null} name
   * @returns {Promise<{seat: number, token: string}>}
   */
  join(invitation, name) {
    return this.#json("/join", { invitation, name });
  }

  /**
   * @param {number} seat
   * @returns {Promise<string>}
   */
  async invite(seat) {
    return (await this.#json(`/seats/${seat}/invitation`, {})).invitation;
  }

  /**
   * @param {number} seat
   * @param {string} player
   * @returns {Promise<string | null>} The invitation, if the seat is now open to one.
   */
  async handOver(seat, player) {
    return (await this.#json(`/seats/${seat}/hand-over`, { player })).invitation;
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
    return this.#json("/claim", {});
  }

  /** Give all of this person's seats to bots or, with nobody else at the table, resign. */
  leave() {
    return this.#tell("/leave", {});
  }

  /** Take the seat back from the bot that minds it. */
  comeBack() {
    return this.#tell("/return", {});
  }

  /** @param {number} seconds */
  extend(seconds) {
    return this.#tell("/extension", { seconds });
  }

  /** @returns {Promise<Correction[]>} */
  corrections() {
    return this.#json("/corrections");
  }

  /** @param {string} text */
  correct(text) {
    return this.#tell("/corrections", { text });
  }

  takeBack() {
    return this.#json("/take-back", {});
  }

  /**
   * @param {number} proposal
   * @param {boolean} agree
   */
  vote(proposal, agree) {
    return this.#json("/votes", { proposal, agree });
  }

  /** @returns {Promise<{id: string}>} */
  rematch() {
    return this.#json("/rematch", {});
  }

  /**
   * @param {string} seat A seat's number, "spectator" or "all".
   * @returns {Promise<GameEvent[]>}
   */
  async log(seat) {
    return (await this.#json(`/log?seat=${seat}`)).log;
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
    return (await this.#json(`/replay?${query}`)).frames;
  }

  /** @returns {Promise<{prompt: number, options: Rated[]}>} */
  hint() {
    return this.#json("/hint");
  }

  /**
   * @param {number} start
   * @returns {Promise<Instalment>}
   */
  analysis(start) {
    return this.#json(`/analysis?start=${start}`);
  }

  /** The record as the server wrote it: parsing would round its long numbers. */
  record() {
    return request(`${this.#path}/record`, this.#token);
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  #json(route, body) {
    return json(this.#path + route, this.#token, body);
  }

  /**
   * A request whose answer is empty.
   *
   * @param {string} route
   * @param {object} body
   */
  #tell(route, body) {
    return request(this.#path + route, this.#token, body);
  }
}

/** @param {Parameters<typeof request>} parts */
export async function json(...parts) {
  return JSON.parse(await request(...parts));
}

/** @param {Parameters<typeof respond>} parts */
export async function blob(...parts) {
  return (await respond(...parts)).blob();
}

/** @param {Parameters<typeof respond>} parts */
async function request(...parts) {
  return (await respond(...parts)).text();
}

/**
 * @param {string} path
 * @param {string | null} [token]
 * @param {object} [body] Makes the request a POST. A file is sent as it is.
 */
async function respond(path, token, body) {
  /** @type {Record<string, string>} */
  const headers = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = "application/json";
  const sent = body instanceof Blob ? body : body && JSON.stringify(body);
  const response = await transfer(path, headers, sent).catch(unreachable);
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
  return response;
}

/** @returns {never} */
function unreachable() {
  throw new ApiError(0, { detail: UNREACHABLE });
}
