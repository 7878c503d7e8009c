/**
 * A table as one viewer knows it. Responses and pushes tell of the same changes, in any order and
 * grouping; the feed takes each change once.
 */

import { ApiError } from "./client.js";
import { commonPrefixLength, newMessages } from "./overlap.js";
import { ReconnectingSocket } from "./socket.js";

/**
 * @import {SeatApi} from "./seat-api.js"
 * @import {PresenceMessage, WholeTable} from "./generated.js"
 * @import {Frame, Update} from "./types.js"
 */

/**
 * @typedef {object} Listener
 * @property {() => boolean} wantsFrames Whether each pushed event should come with its view.
 * @property {() => void} change
 * @property {(presence: PresenceMessage) => void} presence
 * @property {(reason: string) => void} outage
 * @property {(status: number, reason: string) => void} refuse
 */

export class TableSync {
  #api;
  #listener;
  #socket;
  #table;
  /** @type {Frame[]} The end of the log, as far as it has not been played back. */
  #frames = [];
  /** How long the log was at each version since it was last replaced. */
  #lengths;
  #greetedAt = -1;
  /** @type {(() => void)[] | null} Pushes that wait for an answer. */
  #held = null;
  #isClosed = false;
  #changes = new EventTarget();

  /**
   * @param {SeatApi} api
   * @param {WholeTable} table
   * @param {Listener} listener
   */
  constructor(api, table, listener) {
    this.#api = api;
    this.#table = table;
    this.#listener = listener;
    this.#lengths = new Map([[table.version, table.log.length]]);
    this.#socket = new ReconnectingSocket(api.socketPath, {
      greeting: () => {
        this.#greetedAt = this.#table.version;
        return api.greeting(listener.wantsFrames());
      },
      receive: (message, isFirst) => this.#receive(message, isFirst),
      drop: (reason) => {
        listener.outage(reason);
        // Where no socket gets through, the game goes on by asking.
        this.poll();
      },
      refuse: listener.refuse,
    });
  }

  /** A new object after each change. Its prompt is the same object for as long as it is open. */
  get table() {
    return this.#table;
  }

  get isLive() {
    return this.#socket.isLive;
  }

  takeFrames() {
    return this.#frames.splice(0);
  }

  /** @param {WholeTable | Update} message */
  async take(message) {
    if (message.version <= this.#table.version) return;
    if (message.type === "table") this.#replace(message);
    else if (this.#lengths.has(message.follows)) this.#extend(message);
    else await this.take(await this.#api.table());
  }

  /**
   * Wait until this version has been pushed, or for a while.
   *
   * @param {number} version
   * @param {number} ms
   */
  async awaitPush(version, ms) {
    const signal = AbortSignal.timeout(ms);
    while (this.#table.version < version && !signal.aborted) {
      await new Promise((wake) => {
        this.#changes.addEventListener("change", wake, { once: true, signal });
        signal.onabort = wake;
      });
    }
  }

  /**
   * Take an answer before anything that is pushed meanwhile. A socket that is just opening begins
   * with the whole table, which would bring the same events without their views.
   *
   * @param {Promise<WholeTable | Update>} answer
   */
  async takeFirst(answer) {
    this.#held ??= [];
    try {
      await this.take(await answer);
    } finally {
      // Not at once: a table that is further on would drop the frames before they are taken.
      setTimeout(() => this.#release(), 0);
    }
  }

  #release() {
    const held = this.#held ?? [];
    this.#held = null;
    for (const receive of held) receive();
  }

  /** Look for news, unless it is being pushed. */
  async poll() {
    if (!this.isLive) await this.#api.table().then((table) => this.take(table), ignoreOutage);
  }

  reconnect() {
    this.#socket.reopen();
  }

  close() {
    this.#isClosed = true;
    this.#socket.close();
  }

  /**
   * @param {WholeTable | Update | PresenceMessage} message
   * @param {boolean} isFirst
   */
  #receive(message, isFirst) {
    if (message.type === "presence") return this.#listener.presence(message);
    if (this.#held) return void this.#held.push(() => this.#receive(message, isFirst));
    // With no answer to have overtaken it, an older table means a server restored from a backup.
    if (message.type === "table" && isFirst && this.#table.version === this.#greetedAt) {
      return this.#replace(message);
    }
    this.take(message).catch((error) => {
      ignoreOutage(error);
      if (!this.#isClosed) this.reconnect();
    });
  }

  /** @param {WholeTable} table */
  #replace(table) {
    const known = this.#table.log;
    const kept = commonPrefixLength(known, table.log);
    if (kept < Math.max(known.length, table.log.length)) this.#frames = [];
    this.#lengths.clear();
    this.#settle({ ...table, log: [...known.slice(0, kept), ...table.log.slice(kept)] });
  }

  /** @param {Update} update */
  #extend({ follows, events, said, ...state }) {
    const { log, chat } = this.#table;
    const fresh = events.slice(log.length - (this.#lengths.get(follows) ?? 0));
    this.#frames.push(...fresh);
    this.#settle({
      ...state,
      type: "table",
      log: [...log, ...fresh.map(({ view: _, ...event }) => event)],
      chat: [...chat, ...newMessages(chat, said)],
    });
  }

  /** @param {WholeTable} table */
  #settle(table) {
    const { prompt } = this.#table;
    // A board keeps somebody's unfinished picks for as long as it is given the same prompt.
    const isSame = JSON.stringify(prompt) === JSON.stringify(table.prompt);
    this.#table = isSame ? { ...table, prompt } : table;
    this.#lengths.set(table.version, table.log.length);
    this.#changes.dispatchEvent(new Event("change"));
    if (!this.#isClosed) this.#listener.change();
  }
}

/**
 * The line goes on trying, and reports a refusal itself.
 *
 * @param {unknown} error
 */
function ignoreOutage(error) {
  if (!(error instanceof ApiError)) throw error;
}
