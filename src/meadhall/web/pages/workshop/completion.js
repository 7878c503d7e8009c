/** The list of words that may come next in a cell of lines. The server knows the language. */

import { h } from "/static/lib/dom.js";

/** @import {Completion, Suggestion} from "/static/api/generated.js" */

const TYPING_PAUSE_MS = 120;
const KEYS = "↓ ↑ choose · Enter or Tab inserts · Esc closes · Ctrl+Space opens";

/** Focus stays in the cell. No suggestion is chosen at first, so Enter and Tab work as usual. */
export class CompletionList {
  #ask;
  /** The cell that the list is open for. @type {HTMLTextAreaElement | null} */
  #cell = null;
  /** @type {Completion} */
  #found = { typed: "", suggestions: [], also: [] };
  /** The cell's text before the word that a suggestion replaces. */
  #start = "";
  #chosen = -1;
  #timer = 0;
  #lastAsked = 0;
  #list = h("div", { id: "suggestions", role: "listbox", "aria-label": "Next words" });
  #help = h("div.suggestion-help", { id: "suggestion-help" });
  #popup = h("div.completion", {}, this.#list, this.#help);
  #announcer = h("p.unseen", { role: "status" });

  /** @param {(heading: string, before: string) => Promise<Completion>} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /**
   * Complete in the cells of lines that this element has, now or later.
   *
   * @param {HTMLElement} form
   */
  watch(form) {
    /**
     * @template {keyof HTMLElementEventMap} Name
     * @param {Name} name
     * @param {(cell: HTMLTextAreaElement, event: HTMLElementEventMap[Name]) => unknown} handle
     */
    const on = (name, handle) =>
      form.addEventListener(name, (event) => {
        const { target } = event;
        if (target instanceof HTMLTextAreaElement && target.ariaAutoComplete) handle(target, event);
      });
    on("input", (cell) => this.#request(cell, TYPING_PAUSE_MS));
    on("focusin", (cell) => cell.value === "" && this.#request(cell, TYPING_PAUSE_MS));
    on("focusout", () => this.#close());
    on("click", (cell) => cell.value !== "" && this.#close());
    on("keydown", (cell, event) => this.#press(cell, event) && event.preventDefault());
    // A click on the list must not take the focus from the cell.
    this.#popup.addEventListener("mousedown", (event) => event.preventDefault());
    form.after(this.#announcer);
  }

  /**
   * Act on a key, and say whether that was all that it should do.
   *
   * @param {HTMLTextAreaElement} cell
   * @param {KeyboardEvent} event
   */
  #press(cell, { key, ctrlKey, shiftKey, isComposing }) {
    if (isComposing) return false;
    const count = this.#cell ? this.#found.suggestions.length : 0;
    if (key === " " && ctrlKey) this.#request(cell, 0);
    else if (key === "ArrowDown" && count > 0) this.#choose((this.#chosen + 1) % count);
    else if (key === "ArrowUp" && this.#chosen >= 0) this.#choose(this.#chosen - 1);
    else if ((key === "Enter" || key === "Tab") && !shiftKey && this.#chosen >= 0)
      this.#insert(this.#found.suggestions[this.#chosen]);
    else {
      if (/^(Escape|Arrow|Home|End|Page)/.test(key)) this.#close();
      return false;
    }
    return true;
  }

  /**
   * @param {HTMLTextAreaElement} cell
   * @param {number} delay
   */
  #request(cell, delay) {
    const asked = ++this.#lastAsked;
    if (this.#chosen >= 0) this.#choose(-1);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      const before = cell.value.slice(0, cell.selectionStart);
      // The editor's own check of the draft reports a server that cannot be reached.
      const found = await this.#ask(cell.parentElement?.dataset.heading ?? "", before).catch(
        () => null,
      );
      if (asked !== this.#lastAsked || document.activeElement !== cell) return;
      if (!found || found.suggestions.length + found.also.length === 0) return this.#close();
      this.#found = found;
      this.#start = before.slice(0, before.length - found.typed.length);
      this.#open(cell);
    }, delay);
  }

  /** @param {HTMLTextAreaElement} cell */
  #open(cell) {
    const { suggestions } = this.#found;
    const options = suggestions.map((each, index) =>
      h(
        "div",
        { id: `suggestion-${index}`, role: "option", onclick: () => this.#insert(each) },
        h("code", {}, each.text),
        h("span", {}, ` ${each.help}`),
      ),
    );
    this.#cell = cell;
    this.#list.replaceChildren(...options);
    this.#list.hidden = options.length === 0;
    cell.setAttribute("aria-controls", this.#list.id);
    cell.parentElement?.append(this.#popup);
    this.#choose(-1);
    this.#list.scrollTop = 0;
    this.#popup.scrollIntoView({ block: "nearest" });
    const count = `${options.length} suggestion${options.length === 1 ? "" : "s"}`;
    this.#announcer.textContent = `${options.length > 0 ? `${count}, with the down arrow.` : ""} ${this.#also}`;
  }

  get #also() {
    const { also } = this.#found;
    return also.length > 0 ? `You may type ${also.join(" or ")}.` : "";
  }

  /** @param {number} index Or -1, for none. */
  #choose(index) {
    this.#chosen = index;
    const options = [...this.#list.children];
    for (const [each, option] of options.entries()) {
      option.ariaSelected = String(each === index);
      if (each === index) option.setAttribute("aria-describedby", this.#help.id);
      else option.removeAttribute("aria-describedby");
    }
    if (index < 0) {
      this.#cell?.removeAttribute("aria-activedescendant");
      return this.#help.replaceChildren(h("p", {}, this.#also), h("p.muted", {}, KEYS));
    }
    const { form, help, example } = this.#found.suggestions[index];
    this.#cell?.setAttribute("aria-activedescendant", options[index].id);
    this.#help.replaceChildren(
      h("pre", {}, form),
      h("p", {}, help),
      h("p", {}, example && ["Example: ", h("code", {}, example)]),
    );
    this.#popup.scrollIntoView({ block: "nearest" });
    options[index].scrollIntoView({ block: "nearest" });
  }

  /** @param {Suggestion} suggestion */
  #insert({ text }) {
    const cell = this.#cell;
    if (!cell) return;
    // The list may be older than the last key, so it applies only within the word that it was for.
    const before = cell.value.slice(0, cell.selectionStart);
    if (!before.startsWith(this.#start) || /\s/.test(before.slice(this.#start.length))) return;
    const start = text.startsWith(":") ? this.#start.replace(/ +$/, "") : this.#start;
    cell.setSelectionRange(start.length, cell.selectionEnd);
    // Unlike `setRangeText`, this can be undone, and it sends an input event.
    document.execCommand("insertText", false, `${start.endsWith(":") ? " " : ""}${text} `);
  }

  #close() {
    this.#lastAsked++;
    clearTimeout(this.#timer);
    for (const name of ["aria-controls", "aria-activedescendant"])
      this.#cell?.removeAttribute(name);
    this.#cell = null;
    this.#chosen = -1;
    this.#popup.remove();
    this.#announcer.textContent = "";
  }
}
