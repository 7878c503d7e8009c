/** One HTTP exchange. It may take any time, for as long as its bytes keep moving. */

export const STALL_MS = 30_000;
/** The wait after a large upload, which must still drain, queue for a worker, and be read. */
export const LARGE_UPLOAD_ANSWER_MS = 180_000;
const LARGE_BYTES = 50_000;

/**
 * Resolves with the answer, whatever its status. Rejects if the connection fails or stalls.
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
    const wait = (ms = STALL_MS) => {
      clearTimeout(timer);
      timer = setTimeout(() => request.abort(), ms);
    };
    request.upload.onprogress = () => wait();
    request.upload.onload = ({ total }) =>
      wait(total > LARGE_BYTES ? LARGE_UPLOAD_ANSWER_MS : STALL_MS);
    request.onprogress = () => wait();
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
    wait();
    request.send(body);
  });
}
