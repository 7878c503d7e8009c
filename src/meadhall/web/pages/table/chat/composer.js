/** The form for writing a press message. It keeps an unsent draft for each conversation. */

import { h, render } from "/static/lib/dom.js";
import { usingTouch } from "/static/lib/input.js";
import { clearNotice, showFailure } from "/static/lib/notice.js";

/** @import {TableState} from "/static/api/types.js" */

const MAX_CHARACTERS = 2000;

export class Composer {
  #send;
  #field = /** @type {HTMLTextAreaElement} */ (
    h("textarea", {
      rows: 2,
      maxlength: MAX_CHARACTERS,
      placeholder: "Your message",
      "aria-label": "Your message",
    })
  );
  #voices = /** @type {HTMLSelectElement} */ (h("select"));
  #speaker = h("label", {}, "Speak as", this.#voices);
  element = h(
    "form.press-composer",
    {},
    this.#speaker,
    this.#field,
    h("button.button", {}, "Send"),
  );
  /** @type {Map<string | null, {text: string, voice: string}>} */
  #unsent = new Map();
  /** @type {string | null} */
  #conversation = null;

  /** @param {(text: string, voice: string | null) => Promise<unknown>} send */
  constructor(send) {
    this.#send = send;
    this.element.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    this.#field.onkeydown = (event) => {
      // A phone has no Shift+Enter, so there Enter starts a new line.
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || usingTouch()) return;
      event.preventDefault();
      this.#submit();
    };
  }

  focus() {
    this.#field.focus();
  }

  /**
   * Switch to a conversation, and restore its draft.
   *
   * @param {string | null} conversation Its id, or null to hide the form.
   * @param {TableState} table
   */
  show(conversation, { seat, seats, voices }) {
    this.element.hidden = conversation === null;
    this.#speaker.hidden = voices.length === 0;
    const own = seat !== null && h("option", { value: "" }, seats[seat].name);
    const others = voices.map((voice) => h("option", { "data-key": voice }, voice));
    render(this.#voices, own, others);
    if (conversation === this.#conversation) return;
    this.#unsent.set(this.#conversation, { text: this.#field.value, voice: this.#voices.value });
    this.#conversation = conversation;
    const { text = "", voice = "" } = this.#unsent.get(conversation) ?? {};
    this.#field.value = text;
    this.#voices.value = voices.includes(voice) ? voice : "";
  }

  async #submit() {
    const conversation = this.#conversation;
    const text = this.#field.value.replaceAll("\t", " ").trim();
    const voice = this.#voices.value;
    if (!text) return;
    this.#field.value = "";
    try {
      await this.#send(text, voice || null);
      clearNotice();
    } catch (error) {
      // The text goes back to its own conversation, or it could be sent to the wrong readers.
      if (conversation !== this.#conversation) this.#unsent.set(conversation, { text, voice });
      else this.#field.value = `${text} ${this.#field.value}`.trim();
      showFailure(error);
    }
  }
}
