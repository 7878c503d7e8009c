/** The buttons between neighbouring slots, each of which makes the free swap in one click. */

import { h } from "/static/lib/dom.js";
import { icon } from "./icons.js";
import { outcomeAttributes, outcomeOf } from "./outcomes.js";

/** @import {Context} from "../types.js" */

/**
 * The buttons to the right of one of the viewer's slots, and behind it. Each shows what its swap
 * would gain. They are no tab stops, since the keyboard picks the two shields.
 *
 * @param {Context} context
 * @param {string} slot
 */
export function swapButtons({ reference, view, options, picked, choose }, slot) {
  const swaps = picked
    ? []
    : options.filter(({ verb, args }) => verb === "swap" && args.from === slot);
  return swaps.map((option) => {
    const outcome = outcomeOf(reference, view, option);
    const attributes = {
      ...outcomeAttributes(outcome),
      type: "button",
      tabindex: -1,
      "aria-label": option.label,
      "data-key": option.key,
      "data-tip": "Make your free swap here.",
      "data-tone": outcome?.tone,
      "data-edge": String(option.args.to)[1] === slot[1] ? "right" : "back",
      onclick: () => choose(option.key),
    };
    return h("button.swap", attributes, outcome?.tone === "gain" ? outcome.tag : icon("swap"));
  });
}
