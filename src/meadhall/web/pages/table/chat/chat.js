/** The table's public chat, in a game that has no press. */

import { announce } from "/static/lib/announcer.js";
import { byId, h, isScrolledToEnd, render } from "/static/lib/dom.js";
import { usingTouch } from "/static/lib/input.js";
import { clearNotice, showFailure } from "/static/lib/notice.js";
import { unreadBadge } from "/static/pages/shared/unread.js";
import { isDrawerOpen, setDrawerOpen } from "/static/pages/table/drawer.js";

/**
 * @import {ChatMessage, WholeTable} from "/static/api/generated.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 */

const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export class Chat {
  #tokens;
  #list = byId("chat-messages");
  #form = /** @type {HTMLFormElement} */ (byId("chat-form"));
  #field = /** @type {HTMLInputElement} */ (byId("chat-field"));
  /**
   * The number of the last message on the page.
   *
   * @type {number | undefined}
   */
  #last;
  #unread = 0;
  #isVisible = false;

  /**
   * @param {SeatTokens} tokens
   * @param {(text: string) => Promise<unknown>} send
   */
  constructor(tokens, send) {
    this.#tokens = tokens;
    byId("chat").hidden = byId("to-chat").hidden = false;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit(send);
    };
    byId("to-chat").onclick = () => (isDrawerOpen() ? setDrawerOpen(false) : this.open());
    // On a small screen the chat is in the drawer.
    const observer = new IntersectionObserver((entries) => {
      this.#isVisible = entries.at(-1)?.isIntersecting ?? false;
      if (this.#isVisible) this.#list.scrollTop = this.#list.scrollHeight;
      this.#updateUnread(0);
    });
    observer.observe(this.#list);
  }

  /** Show the chat, and focus it. A finger gets no keyboard until it taps the field. */
  open() {
    setDrawerOpen(true);
    (this.#form.hidden || usingTouch() ? this.#list : this.#field).focus();
  }

  /** @param {WholeTable} table */
  show({ chat: messages }) {
    const own = this.#tokens.seats;
    this.#form.hidden = own.length === 0;
    const last = this.#last;
    this.#last = messages.at(-1)?.number ?? 0;
    if (last === this.#last) return;

    const list = this.#list;
    const wasAtEnd = isScrolledToEnd(list);
    const empty = h("p.muted", {}, "Nothing has been said yet. Spectators can read the chat.");
    render(list, messages.length > 0 ? messages.map(messageLine) : empty);
    const fresh = messages.filter(({ number }) => number > (last ?? Infinity));
    const received = fresh.filter(({ seat }) => !own.includes(seat));
    if (wasAtEnd || received.length < fresh.length) list.scrollTop = list.scrollHeight;
    announce(...received.map(({ name, text }) => `${name} says: ${text}`));
    this.#updateUnread(received.length);
  }

  /** @param {(text: string) => Promise<unknown>} send */
  async #submit(send) {
    const text = this.#field.value.trim();
    if (!text) return;
    this.#field.value = "";
    try {
      await send(text);
      clearNotice();
    } catch (error) {
      this.#field.value = `${text} ${this.#field.value}`.trim();
      showFailure(error);
    }
  }

  /** @param {number} received */
  #updateUnread(received) {
    this.#unread = this.#isVisible ? 0 : this.#unread + received;
    render(byId("to-chat"), "Chat", unreadBadge(this.#unread));
  }
}

/** @param {ChatMessage} message */
function messageLine({ number, seat, name, text, time }) {
  const attributes = {
    "data-key": number,
    "data-seat": seat,
    title: DATE_FORMAT.format(time * 1000),
  };
  return h("p.chat-message", attributes, h("b", {}, h("bdi", {}, name)), " ", h("bdi", {}, text));
}
