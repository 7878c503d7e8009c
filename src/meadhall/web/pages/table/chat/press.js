/**
 * The press, which is the chat of a negotiation game: a list of public and private channels, with
 * one open at a time.
 */

import { channelKey, newMessages } from "/static/api/overlap.js";
import { announce } from "/static/lib/announcer.js";
import { openForm } from "/static/lib/dialog.js";
import { button, byId, h, isScrolledToEnd, render } from "/static/lib/dom.js";
import { checkboxGroup } from "/static/lib/form-fields.js";
import { usingTouch } from "/static/lib/input.js";
import { fullName } from "/static/pages/shared/player-labels.js";
import { unreadBadge, unreadCount } from "/static/pages/shared/unread.js";
import * as channels from "./channels.js";
import { Composer } from "./composer.js";

/**
 * @import {ChatMessage, WholeTable} from "/static/api/generated.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 * @import {Channel} from "/static/api/types.js"
 */

const TIME_FORMAT = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  hour: "numeric",
  minute: "2-digit",
});

export class Press {
  #tokens;
  #table;
  #afterRequest;
  #composer;
  #panel = byId("press");
  #toggle = byId("to-press");
  #head = h("div.press-head");
  #channelPanel = h("div.press-channels");
  #messageList = h("div.press-messages", {
    tabindex: 0,
    role: "group",
    "aria-label": "Conversation",
  });
  /**
   * The open channel. Undefined while the list of channels is shown.
   *
   * @type {Channel | undefined}
   */
  #channel;
  /** The last message that was reported to the server as read. */
  #reported = "";

  /**
   * @param {SeatTokens} tokens
   * @param {WholeTable} table
   * @param {() => Promise<void>} afterRequest
   */
  constructor(tokens, table, afterRequest) {
    this.#tokens = tokens;
    this.#table = table;
    this.#afterRequest = afterRequest;
    this.#composer = new Composer((text, voice) =>
      this.#api().say(text, this.#channel, voice).then(afterRequest),
    );
    this.#panel.append(this.#head, this.#channelPanel, this.#messageList, this.#composer.element);
    this.#panel.onkeydown = ({ key }) => void (key === "Escape" && this.#close());
    this.#toggle.hidden = false;
    this.#toggle.onclick = () => (this.#panel.hidden ? this.open() : this.#close());
    document.addEventListener("visibilitychange", () => this.#markRead());
  }

  /** Open the press at the unread messages, or else where it was left. */
  open() {
    const { unread, seat } = this.#table;
    const unreadChannel = unread.length === 1 ? unread[0].to : undefined;
    this.#panel.hidden = false;
    if (seat === null) this.#showChannel(null);
    else this.#showChannel(unread.length > 0 ? unreadChannel : this.#channel);
  }

  /** @param {WholeTable} table */
  show(table) {
    const before = this.#table;
    this.#table = table;
    if (table.seat !== before.seat) {
      // The screen may be passing to another person.
      this.#panel.hidden = true;
      this.#channel = undefined;
    } else {
      const fresh = newMessages(before.chat, table.chat);
      announce(
        ...fresh.filter(({ seat }) => seat !== table.seat).map((each) => this.#announcement(each)),
      );
    }
    this.#draw();
  }

  #api() {
    return this.#tokens.api(this.#table.seat);
  }

  #close() {
    this.#panel.hidden = true;
    this.#draw();
    this.#toggle.focus();
  }

  /** @param {Channel | undefined} channel */
  #showChannel(channel) {
    this.#channel = channel;
    this.#draw();
    this.#messageList.scrollTop = this.#messageList.scrollHeight;
    if (channel === undefined) this.#channelPanel.querySelector("button")?.focus();
    // A phone's keyboard would cover what is to be read.
    else if (this.#table.seat === null || usingTouch()) this.#messageList.focus();
    else this.#composer.focus();
  }

  #draw() {
    const table = this.#table;
    const channel = this.#channel;
    const unread = unreadCount(table);
    render(this.#toggle, "Press", unreadBadge(unread));
    this.#toggle.ariaExpanded = String(!this.#panel.hidden);

    const isList = channel === undefined;
    const elsewhere = isList ? 0 : unread - channels.unreadIn(table, channel);
    const back = {
      type: "button",
      onclick: () => this.#showChannel(undefined),
      "data-key": "back",
    };
    render(
      this.#head,
      !isList &&
        table.seat !== null &&
        h("button.button", back, "Channels", unreadBadge(elsewhere)),
      h("h2", {}, h("bdi", {}, isList ? "Press" : channels.channelName(table, channel))),
      button("×", () => this.#close(), { "aria-label": "Close the press", "data-quiet": true }),
    );
    this.#channelPanel.hidden = !isList;
    this.#messageList.hidden = isList;
    render(this.#channelPanel, isList && this.#channelList());
    this.#drawMessages();
    const isWritable = !isList && table.seat !== null;
    this.#composer.show(isWritable ? `${table.seat} ${channelKey(channel)}` : null, table);
    this.#markRead();
  }

  #channelList() {
    const table = this.#table;
    const rows = channels.channelsAt(table).map((channel) => {
      const others = channels.recipients(table, channel);
      const attributes = {
        type: "button",
        "data-key": channelKey(channel),
        "data-seat": others.length === 1 && others[0],
        onclick: () => this.#showChannel(channel),
      };
      const last = channels.messagesIn(table.chat, channel).at(-1);
      return h(
        "button.press-channel",
        attributes,
        h("b", {}, h("bdi", {}, channels.channelName(table, channel))),
        unreadBadge(channels.unreadIn(table, channel)),
        last && h("small", { "data-shortens": true }, h("bdi", {}, last.text.slice(0, 80))),
      );
    });
    const mayGroup = this.#otherPeople().length > 1;
    return [...rows, mayGroup && button("Write to several", () => this.#chooseGroup())];
  }

  #drawMessages() {
    const list = this.#messageList;
    const channel = this.#channel;
    if (channel === undefined) return render(list);
    const wasAtEnd = isScrolledToEnd(list);
    const messages = channels
      .messagesIn(this.#table.chat, channel)
      .map((each) => this.#messageItem(each));
    render(list, h("p.muted", {}, this.#describeReaders(channel)), messages);
    if (wasAtEnd) list.scrollTop = list.scrollHeight;
  }

  /** @param {Channel} channel */
  #describeReaders(channel) {
    const table = this.#table;
    if (channel === null) return "Everybody can read this, spectators too.";
    const hasReader = channels
      .recipients(table, channel)
      .some((s) => table.seats[s].person !== null);
    if (!hasReader) return "A bot does not read the press, but it answers offers.";
    return "Nobody else can read this, even when the game is over.";
  }

  /** @param {ChatMessage} message */
  #messageItem(message) {
    const { number, seat, text, time, to } = message;
    const sent = new Date(time * 1000);
    const key = `${channelKey(to)} ${number}`;
    return h(
      "div.press-message",
      { "data-key": key, "data-seat": seat, "data-own": seat === this.#table.seat },
      h("b", {}, h("bdi", {}, channels.senderLabel(this.#table, message))),
      h(
        "time",
        { datetime: sent.toISOString(), title: sent.toLocaleString() },
        TIME_FORMAT.format(sent),
      ),
      h("p", { dir: "auto" }, text),
    );
  }

  /** @param {ChatMessage} message */
  #announcement(message) {
    const manner = message.to === null ? "to everybody" : "in private";
    return `${channels.senderLabel(this.#table, message)} writes ${manner}: ${message.text}`;
  }

  #markRead() {
    const table = this.#table;
    const channel = this.#channel;
    if (channel === undefined || this.#panel.hidden || document.hidden) return;
    const number = channels.messagesIn(table.chat, channel).at(-1)?.number;
    const report = `${table.seat} ${channelKey(channel)} ${number}`;
    if (!number || channels.unreadIn(table, channel) === 0 || report === this.#reported) return;
    this.#reported = report;
    // If this fails the mark stays, and the next change tries again.
    this.#api()
      .markRead(channel, number)
      .then(this.#afterRequest, () => {
        this.#reported = "";
      });
  }

  /** The other seats that have a person in them. */
  #otherPeople() {
    const { seats, seat: own } = this.#table;
    return [...seats.keys()].filter((seat) => seat !== own && seats[seat].person !== null);
  }

  async #chooseGroup() {
    const { seats, seat: own } = this.#table;
    const people = this.#otherPeople().map((seat) => ({
      value: seat,
      label: h("bdi", {}, fullName(seats[seat])),
    }));
    /** @type {number[]} */
    let chosen = [];
    await openForm({
      title: "Write to several",
      body: checkboxGroup("to", "Who may read it", people),
      submit: "Write",
      send: async (fields) => {
        chosen = fields.getAll("to").map(Number);
      },
    });
    if (own !== null && chosen.length > 0) this.#showChannel(channels.channelOf([own, ...chosen]));
  }
}
