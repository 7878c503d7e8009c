/** The server's routes. Every failure is thrown as an `ApiError` that a player can read. */

/** @import {Frame, Game, LoggedTable, Prompt, RuleOptions, Table} from "./types.js" */

const TIMEOUT_MS = 30_000;
const UNREACHABLE = "The server cannot be reached. Nothing is lost.";

export class ApiError extends Error {
  /**
   * @param {number} status Zero when no answer came.
   * @param {{detail?: unknown, rule?: string | null, table?: LoggedTable}} body
   */
  constructor(status, { detail, rule, table }) {
    super(typeof detail === "string" ? detail : `The server answered with error ${status}.`);
    this.status = status;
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
export async function listGames() {
  return JSON.parse(await request("/api/games"));
}

/**
 * @param {{game: string, seats: string[], options: RuleOptions, name?: string | null}} setup
 * @returns {Promise<{id: string, seats: {token: string | null}[]}>}
 */
export async function createTable(setup) {
  return JSON.parse(await request("/api/tables", null, setup));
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

  /** @returns {Promise<LoggedTable>} */
  table() {
    return this.#json("");
  }

  /** @returns {Promise<unknown>} */
  reference() {
    return this.#json("/reference");
  }

  /**
   * @param {Prompt} prompt
   * @param {string} key
   * @param {boolean} frames Whether each event should bring its view.
   * @returns {Promise<Table & {events: Frame[]}>}
   */
  move(prompt, key, frames) {
    return this.#json(`/moves?frames=${frames}`, { prompt: prompt.id, key });
  }

  /** @returns {Promise<LoggedTable>} */
  undo() {
    return this.#json("/undo", {});
  }

  /** @returns {Promise<LoggedTable>} */
  clear() {
    return this.#json("/clear", {});
  }

  /** @returns {Promise<LoggedTable>} */
  resign() {
    return this.#json("/resign", {});
  }

  /** The record as the server wrote it: parsing would round its long numbers. */
  record() {
    return request(`${this.#path}/record`, this.#token);
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  async #json(route, body) {
    return JSON.parse(await request(this.#path + route, this.#token, body));
  }
}

/**
 * @param {string} path
 * @param {string | null} [token]
 * @param {object} [body] Makes the request a POST.
 */
async function request(path, token, body) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers,
    body: body && JSON.stringify(body),
    // A cached answer could hold another seat's hand.
    cache: "no-store",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unreachable);
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
  return response.text().catch(unreachable);
}

/** @returns {never} */
function unreachable() {
  throw new ApiError(0, { detail: UNREACHABLE });
}
