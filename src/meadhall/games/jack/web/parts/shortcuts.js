/**
 * The small buttons on a card that make a whole move in one click. They are no tab stops, since the
 * keyboard picks the card and then its place, and a phone has no room for them.
 */

import { h } from "/static/lib/dom.js";
import { icon } from "./icons.js";
import { outcomeOf } from "./outcomes.js";

/**
 * @import {Option} from "/static/board/types.js"
 * @import {Child} from "/static/lib/dom.js"
 * @import {Context} from "../types.js"
 */

/** More would cover the character. */
const MOST_ATTACKS = 2;

/**
 * The buttons on a card in the hand: place it on an end, play it on its only target, or trade it.
 *
 * @param {Context} context
 * @param {string} card
 */
export function handShortcuts(context, card) {
  const { options, reference } = context;
  const own = options.filter(({ args }) => args.card === card);
  const ends = own.filter(({ verb, args }) => verb === "place" && args.way);
  const aimed = own.filter(({ args }) => args.target && !args.way);
  const trades = own.filter(({ verb }) => verb === "redraw");
  return row(context, [
    ...ends.map((end) => shortcut(context, end, end.args.way === "left" ? "Left" : "Right")),
    ...(aimed.length > 1 ? [] : aimed).map((option) =>
      shortcut(context, option, `On ${reference.cards[option.args.target].rank}`),
    ),
    ...trades.map((trade) => shortcut(context, trade, "Trade")),
  ]);
}

/**
 * Buttons on a character that attack it, each with the rank of its attacker.
 *
 * @param {Context} context
 * @param {string} target
 */
export function attackShortcuts(context, target) {
  const { options, reference } = context;
  const attacks = options.filter(({ verb, args }) => verb === "attack" && args.target === target);
  return row(
    context,
    attacks
      .slice(0, MOST_ATTACKS)
      .map((option) =>
        shortcut(context, option, [icon("attack"), reference.cards[option.args.card].rank]),
      ),
  );
}

/**
 * @param {Context} context
 * @param {HTMLElement[]} buttons
 */
function row({ isPhone, picked }, buttons) {
  return (
    !isPhone && picked.length === 0 && buttons.length > 0 && h("span.shortcuts-row", {}, buttons)
  );
}

/**
 * @param {Context} context
 * @param {Option} option
 * @param {Child} content
 */
function shortcut({ reference, view, choose }, option, content) {
  const attributes = {
    type: "button",
    tabindex: -1,
    "aria-label": option.label,
    "data-key": option.key,
    "data-verb": option.verb,
    "data-tip": `${option.label}.`,
    "data-outcome": option.verb !== "redraw" && outcomeOf(reference, view, option)?.text,
    onclick: () => choose(option.key),
  };
  return h("button.shortcut", attributes, content);
}
