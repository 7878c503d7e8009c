/** The server's routes. Every failure is thrown as an `ApiError` that a player can read. */

import { ReadableError } from "/static/lib/errors.js";
import { transfer } from "./transfer.js";

/** @import {WholeTable} from "./generated.js" */

export const UNREACHABLE = "The server cannot be reached.";

export class ApiError extends ReadableError {
  /**
   * @param {number} status Zero when no answer came.
   * @param {{detail?: unknown, rule?: string | null, table?: WholeTable, [more: string]: any}} body
   */
  constructor(status, body) {
    const { detail, rule, table } = body;
    const fallback = `The server answered with error ${status}.`;
    super(typeof detail === "string" ? detail : fallback, status === 0 || status >= 500);
    this.status = status;
    this.body = body;
    this.rule = rule ?? null;
    /** The table as it now stands, when the request was made from an older one. */
    this.table = table ?? null;
  }
}

/** @param {Parameters<typeof fetchText>} parts */
export async function fetchJson(...parts) {
  return JSON.parse(await fetchText(...parts));
}

/** @param {Parameters<typeof respond>} parts */
export async function fetchBlob(...parts) {
  return (await respond(...parts)).blob();
}

/** @param {Parameters<typeof respond>} parts */
export async function fetchText(...parts) {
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
