/** The viewer's hand, and beside it any other cards that an effect lets them choose from. */

import { h } from "/static/lib/dom.js";
import { stacks, trays } from "./trays.js";

/** @import {Context} from "../types.js" */

/** @param {Context} context */
export function hand(context) {
  const { seat, sides } = context.view;
  if (seat === null) return h("div.hand", {}, h("p.hand-note", {}, "Both hands are hidden."));
  const { hand } = sides[seat];
  const held = [...hand.shields.cards, ...hand.rituals.cards];
  return h(
    "section.hand",
    { "aria-label": "Your hand" },
    trays(context, seat),
    held.length > 0 ? stacks(context, "hand", held) : h("p.hand-note", {}, "Your hand is empty."),
  );
}

/**
 * Scroll the hand, and nothing else, to a tray or the first playable card. A phone shows four.
 *
 * @param {HTMLElement} root
 */
export function revealPlayable(root) {
  const held = root.querySelector(".hand");
  // A tray says what the question is about, so it comes into view first.
  const card = held?.querySelector(".tray, [data-legal]")?.getBoundingClientRect();
  // A sliver of the card before it shows that there is more on that side.
  if (held && card)
    held.scrollLeft += card.left - card.width / 4 - held.getBoundingClientRect().left;
}
