/** The viewer's hand, and the two piles that both players share. */

import { enlargeButton } from "/static/board/inspector.js";
import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { colours, face } from "./cards.js";
import { art, icon } from "./icons.js";
import { title } from "./labels.js";
import { handShortcuts } from "./shortcuts.js";

/** @import {Context} from "../types.js" */

/** @param {Context} context */
export function hand(context) {
  const { view, reference, control, canPlay, isPhone } = context;
  const held = view.seat === null ? [] : view.sides[view.seat].hand.cards;
  const cards = held.map((id) => {
    const card = reference.cards[id];
    const attributes = {
      ...control(id),
      "data-about": id,
      "data-piece": id,
      "data-decides": true,
      "data-idle": !canPlay(id),
      "data-foreign": card.side !== null && card.side !== view.seat,
      "aria-label": `${title(card)}. ${card.text}`,
    };
    return h(
      "li",
      { "data-key": id },
      face("button", card, attributes),
      handShortcuts(context, id),
      !isPhone && enlargeButton(id),
    );
  });
  const attributes = { "aria-label": "Your hand", "data-at": "hand", "data-preview": "above" };
  return h("ul.hand", attributes, cards);
}

/** @param {Context} context */
export function drawPile({ view, control }) {
  const count = view.draw_pile;
  return h(
    "button.pile",
    {
      ...control("pile:draw"),
      "data-key": "draw",
      "data-tip": "The draw pile. The game ends soon after it runs out.",
      "data-empty": count === 0,
      "aria-label": `Draw pile: ${counted(count, "card")}`,
    },
    icon("tree"),
    h("strong", {}, count),
    h("span", {}, "Draw pile"),
  );
}

/** @param {Context} context */
export function discardPile({ view, reference, control }) {
  const top = view.top_discard && reference.cards[view.top_discard];
  const count = view.discards.length;
  return h(
    "button.pile",
    {
      ...control("pile:discards"),
      ...(top && colours(top)),
      "data-key": "discards",
      "data-tip": "The discards. Drop a card here to trade it for a new one.",
      "data-empty": count === 0,
      "aria-label": `Discards: ${counted(count, "card")}`,
    },
    top ? art(top) : icon("card"),
    h("strong", {}, count),
    h("span", {}, "Discards"),
  );
}
