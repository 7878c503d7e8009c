/** A WebSocket that finds out when it has died, and opens again by itself. */

const PING_MS = 20_000;
const REPLY_MS = 8000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;
/** A refusal closes the socket with this plus its HTTP status. */
const REFUSED = 4000;
/** No later attempt would be answered otherwise. */
const FINAL = [401, 403, 404];

/**
 * @typedef {object} Listener
 * @property {() => object} greeting Sent first on each new socket.
 * @property {(message: any, isFirst: boolean) => void} receive
 * @property {(reason: string) => void} drop For a socket that is lost, and each attempt that fails.
 * @property {(status: number, reason: string) => void} refuse The line is then closed for good.
 */

export class ReconnectingSocket {
  #url;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #isLive = false;
  #failures = 0;
  /** For whatever is next: a ping, giving up on its answer, or another attempt. */
  #timer = 0;
  #ending = new AbortController();

  /**
   * @param {string} path
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.#url = location.origin.replace("http", "ws") + path;
    this.#listener = listener;
    const { signal } = this.#ending;
    // A phone that has slept may hold a socket that looks open and is not.
    const wake = () => document.hidden || this.#check();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("pageshow", wake, { signal });
    addEventListener("online", () => this.reopen(), { signal });
    addEventListener("offline", () => this.#fail(), { signal });
    this.reopen();
  }

  get isLive() {
    return this.#isLive;
  }

  reopen() {
    this.#hangUp();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.#listener.greeting()));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) => {
      if (!FINAL.includes(code - REFUSED)) return this.#fail(code > REFUSED ? reason : "");
      this.close();
      this.#listener.refuse(code - REFUSED, reason);
    };
    // A slow line gets longer with each attempt, or a long game might never arrive.
    this.#after(REPLY_MS * Math.min(1 + this.#failures, 4), () => this.#fail());
  }

  close() {
    this.#ending.abort();
    this.#hangUp();
  }

  /** @param {unknown} message */
  #receive(message) {
    const isFirst = !this.#isLive;
    this.#isLive = true;
    this.#failures = 0;
    this.#after(PING_MS, () => this.#check());
    this.#listener.receive(message, isFirst);
  }

  #check() {
    if (!this.#socket) this.reopen();
    else if (this.#isLive) {
      this.#socket.send("{}");
      this.#after(REPLY_MS, () => this.#fail());
    }
  }

  #fail(reason = "") {
    this.#hangUp();
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS);
    // Spread out, so that a server which restarts is not met by every page at once.
    this.#after(delay * (0.5 + Math.random() / 2), () => this.reopen());
    this.#listener.drop(reason);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#isLive = false;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /**
   * @param {number} ms
   * @param {() => void} act
   */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
