/**
 * Marks the controls of suggested options, on the board and in the prompt. `data-suggested` is
 * "next" on the control to click now, and "later" on those that follow it.
 */

import { byId } from "/static/lib/dom.js";

const MARK = "data-suggested";

export class OptionMarks {
  #locate;
  /** @type {string[]} */
  #keys = [];
  /** @type {string[]} */
  #then = [];
  /** @type {Element | null} The control that was last scrolled to. */
  #revealed = null;
  /** A board may redraw by itself, which removes attributes that it did not set. */
  #redraws = new MutationObserver(() => this.#apply());

  /** @param {(key: string, then: string[]) => (Element | null)[] | undefined} locate The board's. */
  constructor(locate) {
    this.#locate = locate;
  }

  /**
   * Mark these options, and no others.
   *
   * @param {string[]} keys
   * @param {string[]} [then] The later picks of the move that they begin.
   */
  show(keys, then = []) {
    this.#keys = keys;
    this.#then = then;
    this.#redraws.disconnect();
    if (keys.length > 0) {
      const changes = {
        subtree: true,
        childList: true,
        attributeFilter: [MARK, "data-legal", "aria-pressed"],
      };
      for (const id of ["board", "prompt"]) this.#redraws.observe(byId(id), changes);
    }
    this.#apply();
  }

  #apply() {
    /** @type {Map<Element, "next" | "later">} */
    const wanted = new Map();
    for (const key of this.#keys) {
      const path = this.#locate(key, this.#then);
      const [next, ...later] = clicksLeft(path ?? []);
      for (const element of later) wanted.set(element, "later");
      const shortcuts = [...(path ? [] : withKey("board", key)), ...withKey("prompt", key)];
      for (const element of next ? [next, ...shortcuts] : shortcuts) wanted.set(element, "next");
    }
    for (const marked of document.querySelectorAll(`[${MARK}]`)) {
      if (!wanted.has(marked)) marked.removeAttribute(MARK);
    }
    for (const [element, when] of wanted) element.setAttribute(MARK, when);
    this.#redraws.takeRecords();
    this.#reveal();
  }

  /** Scroll a list to the next control, once, so that the viewer can still scroll away. */
  #reveal() {
    const next = byId("board").querySelector(`[data-scrolls] [${MARK}=next]`);
    if (next !== this.#revealed) next?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#revealed = next;
  }
}

/**
 * The elements of a path that are drawn, without the first ones if those have been picked up.
 *
 * @param {(Element | null)[]} path
 */
function clicksLeft(path) {
  const drawn = path.filter((element) => element !== null);
  const start = drawn.findIndex((element) => element.getAttribute("aria-pressed") !== "true");
  return drawn.slice(start);
}

/**
 * @param {string} id
 * @param {string} key
 */
function withKey(id, key) {
  return byId(id).querySelectorAll(`[data-key="${CSS.escape(key)}"]`);
}
