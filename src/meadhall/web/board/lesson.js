/** The layout of "How to play", the lesson that a board shows before somebody's first game. */

import { h } from "/static/lib/dom.js";
import { standInMark } from "./icons.js";

/** @import {Child} from "/static/lib/dom.js" */

/**
 * Lay out a lesson as a few illustrated steps, an optional figure, and how to use the board.
 *
 * @param {object} parts
 * @param {{picture: Node, heading: string, text: string}[]} parts.steps Three or four fit best.
 * @param {Child} [parts.figure] Such as a card with its parts named.
 * @param {boolean} [parts.cards] Whether to say how an `Inspector` enlarges a card.
 * @param {boolean} [parts.standIns] Whether to explain the mark of a stand-in.
 */
export function lesson({ steps, figure, cards, standIns }) {
  const tiles = steps.map(({ picture, heading, text }) =>
    h("li", {}, h("div.painted", {}, picture), h("h3", {}, heading), h("p", {}, text)),
  );
  return h(
    "div.introduction",
    {},
    h("ol.lessons", {}, tiles),
    figure && h("div.painted", {}, figure),
    h(
      "p",
      {},
      h("b", {}, "Whatever glows can be clicked. "),
      cards && "To read a card, rest the pointer on it, hold a finger on it or press I. ",
      standIns && [
        standInMark(),
        " marks a stand-in: something we invented where the rulebook is silent.",
      ],
    ),
  );
}

/**
 * A card beside the names of its parts, for a lesson's `figure`.
 *
 * @param {Child} card
 * @param {[where: string, what: string][]} parts
 */
export function anatomy(card, parts) {
  const items = parts.map(([where, what]) => h("li", {}, h("b", {}, where), ` ${what}`));
  return h("div.anatomy", {}, card, h("ul", {}, items));
}
