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
   * The move of a shield that is placed, or uses a rune, if there is only one place for it.
   *
   * @param {string} spot
   */
  onlyMoveOf(spot) {
    const [path, ...others] = this.spot ? [] : this.following([spot]);
    const isDirect = path?.spots.length > 1 && ["place", "rune"].includes(path.option.verb);
    return isDirect && others.length === 0 ? path.option : undefined;
  }

  /**
   * The option that a click on a spot would pick, if any.
   *
   * @param {string} spot
   */
  optionAt(spot) {
    return this.completedBy(spot)[0] ?? this.onlyMoveOf(spot);
  }

  /**
   * How a spot can be dragged: to a place of the player's choice, or just out to be used.
   *
   * @param {string} spot
   */
  dragOf(spot) {
    if (spot === this.spot) return "pick";
    if (this.onlyMoveOf(spot)) return "play";
    if (this.canPickUp(spot)) return "pick";
    return ["play", "draw"].includes(this.completedBy(spot)[0]?.verb) ? "play" : undefined;
  }

  /** @param {string} spot */
  intendedMove(spot) {
    return this.prompt && intendedMove(this.prompt, this.#view, this.spot, spot);
  }
}
