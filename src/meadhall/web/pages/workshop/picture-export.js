/** Fetches a zip of card pictures, which the server sends while it is drawing them. */

import { ApiError, UNREACHABLE } from "/static/api/client.js";
import { ReadableError } from "/static/lib/errors.js";

/**
 * @param {object} order As `/api/print/pictures` takes it.
 * @param {AbortSignal} signal Stops the server's work too.
 * @param {(done: number, total: number) => void} onProgress
 * @returns {Promise<{zip: Blob, cramped: string[]}>}
 */
export async function fetchPictures(order, signal, onProgress) {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(order), signal };
  const response = await fetch("/api/print/pictures", request).catch(throwUnreachable);
  if (!response.ok || !response.body)
    throw new ApiError(response.status, await response.json().catch(() => ({})));
  const parts = [];
  for await (const line of linesOf(response.body)) {
    const { done, total, zip, detail, is_finished, cramped } = JSON.parse(line);
    if (detail) throw new ReadableError(detail, false);
    // A browser may keep a blob on its disk, so a large export does not fill its memory.
    if (zip) parts.push(new Blob([decode(zip)]));
    onProgress(done, total);
    if (is_finished) return { zip: new Blob(parts, { type: "application/zip" }), cramped };
  }
  throwUnreachable();
}

/** @param {NonNullable<Response["body"]>} body */
async function* linesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (;;) {
    const { value, done } = await reader.read().catch(throwUnreachable);
    if (done) return;
    const lines = value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @returns {never} */
function throwUnreachable() {
  throw new ApiError(0, { detail: UNREACHABLE });
}
