/** A WebSocket with a heartbeat, which reconnects with exponential backoff. */

const PING_MS = 20_000;
const REPLY_MS = 8000;
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 5000;
/** The server refuses a socket with a close code of this plus an HTTP status. */
const REFUSAL_BASE = 4000;
/** Refusals that no retry would change. */
const FINAL_STATUSES = [401, 403, 404];

/**
 * @typedef {object} SocketListener
 * @property {() => object} greeting Sent first on each new socket.
 * @property {(message: any, isFirst: boolean) => void} receive
 * @property {(reason: string) => void} drop For a socket that is lost, and each attempt that fails.
 * @property {(status: number, reason: string) => void} refuse The socket is then closed for good.
 */

export class ReconnectingSocket {
  #url;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #isLive = false;
  #failures = 0;
  /** The timer of the next ping, the next attempt, or the timeout of either. */
  #timer = 0;
  #closed = new AbortController();

  /**
   * @param {string} path
   * @param {SocketListener} listener
   */
  constructor(path, listener) {
    this.#url = location.origin.replace("http", "ws") + path;
    this.#listener = listener;
    const { signal } = this.#closed;
    // A phone that has slept may hold a socket that looks open and is not.
    const wake = () => document.hidden || this.#ping();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("pageshow", wake, { signal });
    addEventListener("online", () => this.reopen(), { signal });
    addEventListener("offline", () => this.#fail(), { signal });
    this.reopen();
  }

  /** Whether the present socket has received a message. */
  get isLive() {
    return this.#isLive;
  }

  reopen() {
    this.#disconnect();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.#listener.greeting()));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) => {
      if (!FINAL_STATUSES.includes(code - REFUSAL_BASE))
        return this.#fail(code > REFUSAL_BASE ? reason : "");
      this.close();
      this.#listener.refuse(code - REFUSAL_BASE, reason);
    };
    // The timeout grows with each attempt, so that a long game can load on a slow connection.
    this.#schedule(REPLY_MS * Math.min(1 + this.#failures, 4), () => this.#fail());
  }

  close() {
    this.#closed.abort();
    this.#disconnect();
  }

  /** @param {unknown} message */
  #receive(message) {
    const isFirst = !this.#isLive;
    this.#isLive = true;
    this.#failures = 0;
    this.#schedule(PING_MS, () => this.#ping());
    this.#listener.receive(message, isFirst);
  }

  /** Check the connection, or reopen it if there is none. */
  #ping() {
    if (!this.#socket) this.reopen();
    else if (this.#isLive) {
      this.#socket.send("{}");
      this.#schedule(REPLY_MS, () => this.#fail());
    }
  }

  /** Drop the socket, and schedule another attempt. */
  #fail(reason = "") {
    this.#disconnect();
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, MAX_RETRY_MS);
    // Jitter, so that the pages of a restarted server do not all reconnect at once.
    this.#schedule(delay * (0.5 + Math.random() / 2), () => this.reopen());
    this.#listener.drop(reason);
  }

  #disconnect() {
    clearTimeout(this.#timer);
    this.#isLive = false;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /**
   * @param {number} ms
   * @param {() => void} callback
   */
  #schedule(ms, callback) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(callback, ms);
  }
}
