/** Cards at full size, for the inspector. */

import { standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { face } from "./cards.js";
import { icon } from "./icons.js";
import { marksOf, title } from "./labels.js";

/** @import {Card, Reference, View} from "../generated.js" */

/** @param {Card} card */
const kindOf = ({ kind, actions }) =>
  kind === "item"
    ? `Item: ${counted(actions, "action")} to play. It stays.`
    : "Spell: free to cast, even when you are attacked. It works once.";

/**
 * A card at full size, with notes on its kind and on its state in the line.
 *
 * @param {View} view
 * @param {Card} card
 */
export function cardDetail(view, card) {
  const piece = view.line.find((each) => each.card === card.id);
  const kind =
    card.kind === "character"
      ? `One of ${view.sides[card.side ?? 0].name}'s characters. Its death scores ${card.rank}.`
      : kindOf(card);
  const marks = piece ? marksOf(view, piece) : [];
  return h(
    "div.card-detail",
    {},
    face("div", card, {}),
    h(
      "ul.notes",
      {},
      h("li", {}, kind),
      piece && h("li", {}, icon("defence"), ` Its standing defence is ${piece.defence}.`),
      card.attack.cost + card.defence.cost > 0 &&
        h("li", {}, icon("card"), " Each use is paid for with cards from your hand."),
      marks.map(({ id, text }) => h("li", {}, icon(id), ` ${text}`)),
      card.stand_in && h("li", {}, standInMark(), ` Partly a stand-in. ${card.note}`),
    ),
  );
}

/**
 * The title and body of the inspector for a card, or for the discard pile.
 *
 * @param {Reference} reference
 * @param {View} view
 * @param {string} about A card's id, or "pile:discards".
 */
export function lookUp({ cards }, view, about) {
  if (about !== "pile:discards") {
    return { title: title(cards[about]), body: cardDetail(view, cards[about]) };
  }
  const faces = view.discards.map((id) => face("li", cards[id], {}));
  const body = faces.length
    ? h("ul.card-row", { tabindex: 0 }, faces)
    : "The discard pile is empty.";
  return { title: "Discards", body: h("div.pile-contents", {}, body) };
}
