/** The table's chat. */

import { announce } from "/static/lib/announcer.js";
import { byId, h, isAtEnd, render } from "/static/lib/dom.js";
import { clearNotice, showFailure } from "/static/lib/notice.js";
import { unreadBadge } from "/static/pages/shared/unread.js";

/**
 * @import {ChatMessage, WholeTable} from "/static/api/generated.js"
 * @import {SeatTokens} from "/static/api/seat-tokens.js"
 */

const SAID_AT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export class Chat {
  #tokens;
  #list = byId("remarks");
  #form = /** @type {HTMLFormElement} */ (byId("say"));
  #field = /** @type {HTMLInputElement} */ (byId("remark"));
  /** @type {number | undefined} The number of the last remark on the page. */
  #last;
  #unread = 0;
  #isInSight = false;

  /**
   * @param {SeatTokens} tokens
   * @param {(text: string) => Promise<unknown>} send
   */
  constructor(tokens, send) {
    this.#tokens = tokens;
    byId("chat").hidden = byId("to-chat").hidden = false;
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#say(send);
    };
    byId("to-chat").onclick = () => this.open();
    // On a narrow screen the chat is below the board, and the prompt covers the window's foot.
    const sight = new IntersectionObserver(
      (entries) => {
        this.#isInSight = entries.at(-1)?.isIntersecting ?? false;
        this.#count(0);
      },
      { rootMargin: "0px 0px -20% 0px" },
    );
    sight.observe(this.#list);
  }

  open() {
    byId("chat").scrollIntoView({ block: "center" });
    (this.#form.hidden ? this.#list : this.#field).focus({ preventScroll: true });
  }

  /** @param {WholeTable} table */
  show({ chat: remarks }) {
    const own = this.#tokens.seats;
    this.#form.hidden = own.length === 0;
    const last = this.#last;
    this.#last = remarks.at(-1)?.number ?? 0;
    if (last === this.#last) return;

    const list = this.#list;
    const wasAtEnd = isAtEnd(list);
    const empty = h("p.muted", {}, "Nothing has been said yet. Spectators can read the chat.");
    render(list, remarks.length > 0 ? remarks.map(line) : empty);
    const fresh = remarks.filter(({ number }) => number > (last ?? Infinity));
    const heard = fresh.filter(({ seat }) => !own.includes(seat));
    if (wasAtEnd || heard.length < fresh.length) list.scrollTop = list.scrollHeight;
    announce(...heard.map(({ name, text }) => `${name} says: ${text}`));
    this.#count(heard.length);
  }

  /** @param {(text: string) => Promise<unknown>} send */
  async #say(send) {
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

  /** @param {number} heard */
  #count(heard) {
    this.#unread = this.#isInSight ? 0 : this.#unread + heard;
    render(byId("to-chat"), "Chat", unreadBadge(this.#unread));
  }
}

/** @param {ChatMessage} remark */
function line({ number, seat, name, text, time }) {
  const attributes = { "data-key": number, "data-seat": seat, title: SAID_AT.format(time * 1000) };
  return h("p.remark", attributes, h("b", {}, h("bdi", {}, name)), " ", h("bdi", {}, text));
}
