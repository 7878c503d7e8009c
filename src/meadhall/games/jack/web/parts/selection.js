/** The clicks made so far toward one of a prompt's options. */

import { OptionSelector } from "/static/board/selector.js";
import { BUTTON, pathOf } from "./gestures.js";

/**
 * @import {Prompt} from "/static/board/types.js"
 * @import {View} from "../generated.js"
 */

export class Selection extends OptionSelector {
  /**
   * @param {Prompt | null} prompt
   * @param {View} view
   */
  constructor(prompt, view) {
    super(prompt, (option) => [pathOf(option, view)]);
  }

  /** @param {string} card Whether it can be played, and not merely traded for another. */
  canPlay(card) {
    return this.following([card]).some(({ option }) => option.verb !== "redraw");
  }

  /**
   * How a spot can be dragged: to a place of the player's choice, or just out to be discarded.
   *
   * @param {string} spot
   */
  dragOf(spot) {
    const paths = this.following([spot]);
    if (paths.some(({ spots }) => spots.length > 1 && spots[1] !== BUTTON)) return "pick";
    return paths.some(({ option }) => option.verb === "discard") ? "play" : undefined;
  }

  /** The keys that need no button in the prompt just now. */
  get covered() {
    const buttons = this.following(this.picked)
      .filter(({ spots }) => spots[this.picked.length] === BUTTON)
      .map(({ option }) => option.key);
    return this.keys.filter((key) => !buttons.includes(key));
  }
}
