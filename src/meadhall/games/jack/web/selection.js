/** The clicks made so far toward one of a prompt's options. */

import { BUTTON, gestureFor } from "./gestures.js";

/**
 * @import {Prompt} from "/static/types.js"
 * @import {View} from "./types.js"
 */

/** So few ways to finish a move are each worth a button: a phone may not show their spots. */
const FEW = 3;
const ALWAYS_IN_SIGHT = /^(discard|redraw|split):/;

export class Selection {
  /** @type {string[]} */
  picked = [];
  #gestures;

  /**
   * @param {Prompt | null} prompt
   * @param {View} view
   */
  constructor(prompt, view) {
    this.prompt = prompt;
    this.#gestures = (prompt?.options ?? []).map(({ key }) => ({
      key,
      spots: gestureFor(key, view),
    }));
  }

  /** @param {string} spot Whether clicking it carries a legal move further. */
  isLegal(spot) {
    return this.#following([...this.picked, spot]).length > 0;
  }

  /** @param {string} spot Whether a legal move begins there. */
  canStart(spot) {
    return this.#following([spot]).length > 0;
  }

  /** @param {string} spot The key that clicking it would complete. */
  completedBy(spot) {
    const spots = [...this.picked, spot];
    return this.#following(spots).find((gesture) => gesture.spots.length === spots.length)?.key;
  }

  /** @param {string} card Whether it can be played, and not merely traded for another. */
  canPlay(card) {
    return this.#following([card]).some(({ key }) => !key.startsWith("redraw:"));
  }

  /** @param {string} key */
  offers(key) {
    return this.#gestures.some((gesture) => gesture.key === key);
  }

  /** The keys that need no button in the prompt just now. */
  get covered() {
    const { length } = this.picked;
    const open = this.#following(this.picked).filter(({ key }) => !ALWAYS_IN_SIGHT.test(key));
    const buttons = open.filter(
      ({ spots }) => spots[length] === BUTTON || (open.length <= FEW && !spots[length + 1]),
    );
    return this.#gestures.filter((gesture) => !buttons.includes(gesture)).map(({ key }) => key);
  }

  /** @param {string[]} clicks */
  #following(clicks) {
    return this.#gestures.filter(({ spots }) => clicks.every((spot, at) => spots[at] === spot));
  }
}
