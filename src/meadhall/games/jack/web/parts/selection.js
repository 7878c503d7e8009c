/** The clicks made so far toward one of a prompt's options. */

import { OptionSelector } from "/static/board/selector.js";
import { BUTTON, pathOf } from "./gestures.js";

/**
 * @import {Prompt} from "/static/board/types.js"
 * @import {View} from "../generated.js"
 */

/** With this few ways to finish a move, each gets a button: a phone may not show their spots. */
const FEW = 3;
const ALWAYS_IN_SIGHT = ["discard", "redraw", "split"];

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

  /** The keys that need no button in the prompt just now. */
  get covered() {
    const { length } = this.picked;
    const open = this.following(this.picked).filter(
      ({ option }) => !ALWAYS_IN_SIGHT.includes(option.verb),
    );
    const buttons = open
      .filter(({ spots }) => spots[length] === BUTTON || (open.length <= FEW && !spots[length + 1]))
      .map(({ option }) => option.key);
    return this.keys.filter((key) => !buttons.includes(key));
  }
}
