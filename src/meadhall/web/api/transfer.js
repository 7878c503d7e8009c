/** Sends one HTTP request, with an idle timeout in place of a total one. */

/** How long a request may go without sending or receiving a byte. */
export const STALL_MS = 30_000;
/** The timeout after a large upload, which must still wait for a worker and be parsed. */
export const LARGE_UPLOAD_ANSWER_MS = 180_000;
const LARGE_BYTES = 50_000;

/**
 * Send a request. Resolves with the response, whatever its status, and rejects if the connection
 * fails or stalls.
 *
 * @param {string} path
 * @param {Record<string, string>} headers
 * @param {Blob | string} [body] Makes the request a POST.
 * @returns {Promise<Response>}
 */
export function transfer(path, headers, body) {
  return new Promise((resolve, reject) => {
    // Unlike `fetch`, this reports the progress of an upload.
    const request = new XMLHttpRequest();
    let timer = 0;
    const restartTimeout = (ms = STALL_MS) => {
      clearTimeout(timer);
      timer = setTimeout(() => request.abort(), ms);
    };
    request.upload.onprogress = () => restartTimeout();
    request.upload.onload = ({ total }) =>
      restartTimeout(total > LARGE_BYTES ? LARGE_UPLOAD_ANSWER_MS : STALL_MS);
    request.onprogress = () => restartTimeout();
    request.onloadend = () => {
      clearTimeout(timer);
      const { status, response } = request;
      if (status === 0) return reject(new Error(`No answer came from ${path}.`));
      const type = request.getResponseHeader("Content-Type") ?? "";
      const content = response.byteLength > 0 ? response : null;
      resolve(new Response(content, { status, headers: { "Content-Type": type } }));
    };
    request.open(body === undefined ? "GET" : "POST", path);
    request.responseType = "arraybuffer";
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    restartTimeout();
    request.send(body);
  });
}
