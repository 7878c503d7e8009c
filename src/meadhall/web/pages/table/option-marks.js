/** Marks the controls of suggested options with `data-suggested`, on the board and in the prompt. */

import { byId } from "/static/lib/dom.js";

const MARK = "data-suggested";

export class OptionMarks {
  /** @type {string[]} */
  #keys = [];
  /** @type {string[]} */
  #then = [];
  /** A board may redraw by itself, which removes attributes that it did not set. */
  #redraws = new MutationObserver(() => this.#apply());

  /** @param {(key: string, then: string[]) => (Element | null)[] | undefined} locate The board's. */
  constructor(locate) {
    this.locate = locate;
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
    const wanted = new Set(
      this.#keys.flatMap((key) => [
        ...(this.locate(key, this.#then) ?? withKey("board", key)),
        ...withKey("prompt", key),
      ]),
    );
    for (const marked of document.querySelectorAll(`[${MARK}]`)) {
      if (!wanted.has(marked)) marked.removeAttribute(MARK);
    }
    for (const element of wanted) element?.toggleAttribute(MARK, true);
    this.#redraws.takeRecords();
  }
}

/**
 * @param {string} id
 * @param {string} key
 */
function withKey(id, key) {
  return byId(id).querySelectorAll(`[data-key="${CSS.escape(key)}"]`);
}
