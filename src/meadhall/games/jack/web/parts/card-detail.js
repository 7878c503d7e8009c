/** Cards at full size, for the inspector. */

import { printedCard, standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { face } from "./cards.js";
import { art, icon } from "./icons.js";
import { marksOf, reachWords, title } from "./labels.js";

/** @import {Card, Reference, View} from "../generated.js" */

/** @param {Card} card */
const kindOf = ({ kind, actions }) =>
  kind === "item"
    ? `Item: ${counted(actions, "action")} to play. It stays.`
    : "Spell: free to cast, even when you are attacked. It works once.";

/** The words that begin the paragraphs of an item or a spell. */
const TERMS = {
  Weapon: "adds to an attack, and lends it its own reach.",
  Boost: "adds to any attack, and gives no reach.",
  Guard: "adds to the bearer's defence against one attack, if that saves it.",
  Armour: "always adds to the bearer's defence.",
};

/**
 * A card at full size, with notes on its kind, its icons and its state in the line.
 *
 * @param {Reference} reference
 * @param {View} view
 * @param {Card} card
 */
export function cardDetail({ cards }, view, card) {
  const piece = view.line.find((each) => each.card === card.id);
  const kind =
    card.kind === "character"
      ? `One of ${view.sides[card.side ?? 0].name}'s characters. Its death scores ${card.rank}.`
      : kindOf(card);
  const marks = piece ? marksOf(view, piece) : [];
  const terms = Object.entries(TERMS).filter(([term]) => card.text.includes(`${term}:`));
  const carried = (piece?.gear ?? []).map((id) => cards[id]);
  const reach = piece?.reach ?? card.attack.reach;
  return h(
    "div.card-detail",
    {},
    printedCard(card) ?? face("div", card, {}),
    h(
      "ul.notes",
      {},
      h("li", {}, kind),
      card.kind === "character" &&
        h(
          "li",
          {},
          [icon("attack"), ` Attack ${card.attack.value}, for `, icon("action")],
          ` ${counted(card.attack.actions, "action")}. `,
          [icon("defence"), ` Its standing defence is ${piece?.defence ?? card.defence.value}.`],
        ),
      reach.length > 0 && h("li", {}, `It ${reachWords(reach)}, as the arrowheads show.`),
      terms.map(([term, meaning]) => h("li", {}, h("b", {}, term), ` ${meaning}`)),
      carried.map((each) => h("li", {}, art(each), h("b", {}, ` ${each.name}. `), each.text)),
      card.attack.cost + card.defence.cost > 0 &&
        h("li", {}, icon("card"), " Each use is paid for with cards from your hand."),
      marks.map(({ id, text }) => h("li", {}, icon(id), ` ${text}`)),
      card.stand_in && h("li", {}, standInMark(), ` Partly a stand-in. ${card.note}`),
    ),
  );
}

/**
 * The title and body of the inspector for a card, the discard pile or a side.
 *
 * @param {Reference} reference
 * @param {View} view
 * @param {string} about A card's id, "pile:discards" or "side:<seat>".
 */
export function lookUp(reference, view, about) {
  const { cards } = reference;
  /** @type {(heading: string, ids: string[]) => Node[]} */
  const pile = (heading, ids) => {
    const faces = ids.map((id) => face("li", cards[id], {}));
    return [
      h("h3", {}, heading),
      faces.length ? h("ul.card-row", { tabindex: 0 }, faces) : h("p", {}, "None."),
    ];
  };
  if (about === "pile:discards") {
    return { title: "Discards", body: h("div.pile-contents", {}, pile("Discards", view.discards)) };
  }
  if (!about.startsWith("side:")) {
    return { title: title(cards[about]), body: cardDetail(reference, view, cards[about]) };
  }
  const seat = Number(about.slice("side:".length));
  const { name, score, kills, curse, hand } = view.sides[seat];
  const known = seat === view.seat ? [] : hand.cards;
  const body = h(
    "div.pile-contents",
    {},
    pile(`${name}'s kills: ${counted(score, "point")}`, kills),
    curse && pile("Cursed by", [curse]),
    known.length > 0 && pile("Seen in hand", known),
  );
  return { title: name, body };
}
