/**
 * Keeps one viewer's copy of a table up to date. Responses and pushes report the same changes, in
 * any order and grouping, and each change is applied exactly once.
 */

import { ApiError } from "./client.js";
import { commonPrefixLength, newMessages } from "./overlap.js";
import { patchedTable } from "./patch.js";
import { ReconnectingSocket } from "./socket.js";

/**
 * @import {SeatApi} from "./seat-api.js"
 * @import {Patch, PresenceMessage, Receipt, WholeTable} from "./generated.js"
 * @import {Advance, Frame, Update} from "./types.js"
 */

/**
 * @typedef {object} SyncListener
 * @property {() => boolean} wantsFrames Whether the server should send each event's view.
 * @property {Advance} [advance] Otherwise, how the board works those views out.
 * @property {() => void} change
 * @property {(presence: PresenceMessage) => void} presence
 * @property {(reason: string) => void} outage
 * @property {(status: number, reason: string) => void} refuse
 */

const PUSH_WAIT_MS = 1500;

export class TableSync {
  #api;
  #listener;
  #socket;
  #table;
  /**
   * The events at the end of the log that have not been played back yet.
   *
   * @type {Frame[]}
   */
  #frames = [];
  /** How long the log was at each version since it was last replaced. */
  #logLengths;
  #versionAtConnect = -1;
  /** The table that the socket's next patch applies to. A response may have overtaken it. */
  #pushed;
  /**
   * Pushes that are held until a response has been applied.
   *
   * @type {(() => void)[] | null}
   */
  #heldPushes = null;
  #isClosed = false;
  #changes = new EventTarget();

  /**
   * @param {SeatApi} api
   * @param {WholeTable} table
   * @param {SyncListener} listener
   */
  constructor(api, table, listener) {
    this.#api = api;
    this.#table = this.#pushed = table;
    this.#listener = listener;
    this.#logLengths = new Map([[table.version, table.log.length]]);
    this.#socket = new ReconnectingSocket(api.socketPath, {
      greeting: () => {
        this.#versionAtConnect = this.#table.version;
        return api.greeting(listener.wantsFrames());
      },
      receive: (message, isFirst) => this.#receive(this.#unpatched(message), isFirst),
      drop: (reason) => {
        listener.outage(reason);
        // Where WebSockets are blocked, the game goes on by polling.
        this.poll();
      },
      refuse: listener.refuse,
    });
  }

  /**
   * The latest table. It is a new object after each change, but an open prompt keeps its identity.
   */
  get table() {
    return this.#table;
  }

  get isLive() {
    return this.#socket.isLive;
  }

  /** Remove and return the events that have not been played back yet. */
  takeFrames() {
    return this.#frames.splice(0);
  }

  /**
   * Apply a message, unless it is out of date. After a gap in the versions, fetch the whole table.
   * A receipt has only a version, which the socket is to bring.
   *
   * @param {WholeTable | Update | Receipt} message
   */
  async apply(message) {
    if (message.version <= this.#table.version) return;
    if (!("type" in message)) await this.#reach(message.version);
    else if (message.type === "table") this.#replace(message);
    else if (this.#logLengths.has(message.follows)) this.#extend(message);
    else await this.apply(await this.#api.table());
  }

  /**
   * Wait until this version has arrived, for at most `ms`.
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
   * Wait for the push of a change that the server has acknowledged. If it is late, fetch the table.
   *
   * @param {number} version
   */
  async #reach(version) {
    await this.awaitPush(version, PUSH_WAIT_MS);
    if (this.#table.version < version) await this.apply(await this.#api.table());
  }

  /** Whether each event of a response should come with its view. */
  wantsFrames() {
    return this.#listener.wantsFrames();
  }

  /**
   * Apply a response before anything that is pushed meanwhile. A socket that is just opening begins
   * with the whole table, which would bring the same events without their views.
   *
   * @param {Promise<WholeTable | Update | Receipt>} response
   */
  async applyBeforePushes(response) {
    this.#heldPushes ??= [];
    try {
      await this.apply(await response);
    } finally {
      // Not at once: a table that is further on would drop the frames before they are taken.
      setTimeout(() => this.#releasePushes(), 0);
    }
  }

  #releasePushes() {
    const held = this.#heldPushes ?? [];
    this.#heldPushes = null;
    for (const receive of held) receive();
  }

  /** Fetch the table, unless the socket is delivering its changes. */
  async poll() {
    if (!this.isLive) await this.#api.table().then((table) => this.apply(table), ignoreOutage);
  }

  reconnect() {
    this.#socket.reopen();
  }

  close() {
    this.#isClosed = true;
    this.#socket.close();
  }

  /**
   * Turn a patch into the message that it stands for: an update, or after an undo the whole table.
   *
   * @param {WholeTable | Update | Patch | PresenceMessage} message
   * @returns {WholeTable | Update | PresenceMessage}
   */
  #unpatched(message) {
    if (message.type === "table") this.#pushed = message;
    if (message.type !== "patch") return message;
    this.#pushed = patchedTable(this.#pushed, message);
    if (message.dropped) return this.#pushed;
    const { log: _log, chat: _chat, ...state } = this.#pushed;
    const { follows, said = [] } = message;
    const events = message.events.map((event) => ({ ...event, view: null }));
    return { ...state, type: "update", follows, events, said };
  }

  /**
   * @param {WholeTable | Update | PresenceMessage} message
   * @param {boolean} isFirst
   */
  #receive(message, isFirst) {
    if (message.type === "presence") return this.#listener.presence(message);
    if (this.#heldPushes) return void this.#heldPushes.push(() => this.#receive(message, isFirst));
    // If nothing has arrived since connecting, an older table means that a backup was restored.
    if (message.type === "table" && isFirst && this.#table.version === this.#versionAtConnect) {
      // Usually nothing has changed, and a redraw could replace a dialog that was just opened.
      if (JSON.stringify(message) !== JSON.stringify(this.#table)) this.#replace(message);
      return;
    }
    this.apply(message).catch((error) => {
      ignoreOutage(error);
      if (!this.#isClosed) this.reconnect();
    });
  }

  /**
   * Replace the table. Events that are in both logs keep their identity.
   *
   * @param {WholeTable} table
   */
  #replace(table) {
    const known = this.#table.log;
    const kept = commonPrefixLength(known, table.log);
    if (kept < Math.max(known.length, table.log.length)) this.#frames = [];
    this.#logLengths.clear();
    this.#commit({ ...table, log: [...known.slice(0, kept), ...table.log.slice(kept)] });
  }

  /**
   * Append the events and chat messages of an update that are not known yet.
   *
   * @param {Update} update
   */
  #extend({ follows, events, said, ...state }) {
    const { log, chat } = this.#table;
    const fresh = events.slice(log.length - (this.#logLengths.get(follows) ?? 0));
    this.#frames.push(...this.#withViews(fresh, state.view));
    this.#commit({
      ...state,
      type: "table",
      log: [...log, ...fresh.map(({ view: _, ...event }) => event)],
      chat: [...chat, ...newMessages(chat, said)],
    });
  }

  /**
   * Give each new event the view after it. The last has the true one, and the board's `advance`
   * works out those that the server has not sent.
   *
   * @param {Update["events"]} events
   * @param {Frame["view"]} latest
   * @returns {Frame[]}
   */
  #withViews(events, latest) {
    const { advance = () => latest } = this.#listener;
    let { view } = this.#table;
    return events.map((event, index) => {
      view = event.view ?? (index < events.length - 1 ? advance(view, event, latest) : latest);
      return { ...event, view };
    });
  }

  /** @param {WholeTable} table */
  #commit(table) {
    const { prompt } = this.#table;
    // A board keeps somebody's unfinished picks for as long as it is given the same prompt.
    const isSame = JSON.stringify(prompt) === JSON.stringify(table.prompt);
    this.#table = isSame ? { ...table, prompt } : table;
    this.#logLengths.set(table.version, table.log.length);
    this.#changes.dispatchEvent(new Event("change"));
    if (!this.#isClosed) this.#listener.change();
  }
}

/**
 * Ignore a failed request. The socket keeps retrying, and reports a refusal itself.
 *
 * @param {unknown} error
 */
function ignoreOutage(error) {
  if (!(error instanceof ApiError)) throw error;
}
