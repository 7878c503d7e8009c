/** A move in the making: what has been picked up, and what the next click does. */

import { gesturesOf, intendedKey } from "./gestures.js";

/**
 * @import {Option, Prompt} from "/static/types.js"
 * @import {View} from "./types.js"
 */

export class Selection {
  /** @type {string | null} */
  spot = null;
  #view;
  #gestures;

  /**
   * @param {Prompt | null} prompt
   * @param {View} view
   */
  constructor(prompt, view) {
    this.prompt = prompt;
    this.#view = view;
    this.#gestures = prompt ? gesturesOf(prompt, view) : [];
  }

  /** The keys that some gesture sends. */
  get keys() {
    return this.#gestures.map(({ option }) => option.key);
  }

  /**
   * The options that a click on `spot` would complete. A free swap and a Raven's flight can both
   * join the same two slots, so there may be several.
   *
   * @param {string} spot
   * @returns {Option[]}
   */
  completedBy(spot) {
    return this.#gestures
      .filter(({ from, to }) => from === this.spot && to === spot)
      .map(({ option }) => option);
  }

  /**
   * Whether a click on `spot` would pick it up. With something in hand, a click on the
   * battlefield is always taken as where that should go.
   *
   * @param {string} spot
   */
  canPickUp(spot) {
    if (this.spot && spot.startsWith("own-")) return false;
    return this.#gestures.some(({ from }) => from === spot);
  }

  /** @param {string} spot */
  isLegal(spot) {
    return this.completedBy(spot).length > 0 || (!this.spot && this.canPickUp(spot));
  }

  /**
   * The damage that a click would deal, as the option's label gives it.
   *
   * @param {string} spot
   */
  outcome(spot) {
    return this.completedBy(spot)[0]?.label.match(/: (\d+ damage.*)$/)?.[1];
  }

  /** @param {string} spot */
  intendedKey(spot) {
    return this.prompt && intendedKey(this.prompt, this.#view, this.spot, spot);
  }
}
