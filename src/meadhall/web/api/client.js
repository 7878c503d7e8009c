/** The HTTP client. Every failure is thrown as an `ApiError`, whose message is fit to show. */

import { ReadableError } from "/static/lib/errors.js";
import { transfer } from "./transfer.js";

/** @import {WholeTable} from "./generated.js" */

export const UNREACHABLE = "The server cannot be reached.";

/** A request that the server refused, or that got no response. */
export class ApiError extends ReadableError {
  /**
   * @param {number} status Zero when no response came.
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

/**
 * Make a request, and parse its response as JSON.
 *
 * @param {Parameters<typeof fetchText>} args
 */
export async function fetchJson(...args) {
  return JSON.parse(await fetchText(...args));
}

/**
 * Make a request, and return its response as a file.
 *
 * @param {Parameters<typeof send>} args
 */
export async function fetchBlob(...args) {
  return (await send(...args)).blob();
}

/**
 * Make a request, and return its response as text.
 *
 * @param {Parameters<typeof send>} args
 */
export async function fetchText(...args) {
  return (await send(...args)).text();
}

/**
 * Make a request. Throws an `ApiError` unless it succeeds.
 *
 * @param {string} path
 * @param {string | null} [token]
 * @param {object} [body] Makes the request a POST. A file is sent as it is.
 */
async function send(path, token, body) {
  /** @type {Record<string, string>} */
  const headers = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = "application/json";
  const sent = body instanceof Blob ? body : body && JSON.stringify(body);
  const response = await transfer(path, headers, sent).catch(throwUnreachable);
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => ({})));
  return response;
}

/** @returns {never} */
function throwUnreachable() {
  throw new ApiError(0, { detail: UNREACHABLE });
}
