/** The clicks made so far toward a move: what has been picked up, and what the next click does. */

import { OptionSelector } from "/static/board/selector.js";
import { intendedMove, needsSearch, pathsOf } from "./gestures.js";

/**
 * @import {Prompt} from "/static/board/types.js"
 * @import {View} from "../generated.js"
 */

export class Selection extends OptionSelector {
  #view;

  /**
   * @param {Prompt | null} prompt
   * @param {View} view
   */
  constructor(prompt, view) {
    const isSearched = needsSearch(view.asking, prompt?.options ?? []);
    super(prompt, (option) => pathsOf(option, view, isSearched));
    this.#view = view;
  }

  /** @returns {string | null} What has been picked up. */
  get spot() {
    return this.picked[0] ?? null;
  }

  /**
   * Whether a click on `spot` would pick it up. With something in hand, a click on the
   * battlefield is always taken as where that should go.
   *
   * @param {string} spot
   */
  canPickUp(spot) {
    if (this.spot && spot.startsWith("own-")) return false;
    return this.following([spot]).some(({ spots }) => spots.length > 1);
  }

  /**
   * What the battle's hit would do to the shield on a spot, in a few words.
   *
   * @param {string} spot
   */
  outcome(spot) {
    const { damage, destroys, to_jarl } = this.completedBy(spot)[0]?.preview ?? {};
    if (damage === undefined) return undefined;
    if (!destroys) return `${damage} damage`;
    return to_jarl > 0 ? `Destroyed, and ${to_jarl} to the Jarl` : "Destroyed";
  }

  /** @param {string} spot */
  intendedMove(spot) {
    return this.prompt && intendedMove(this.prompt, this.#view, this.spot, spot);
  }
}
