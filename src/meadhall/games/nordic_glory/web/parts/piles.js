/** A side's decks and piles. */

import { openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { cardDetail } from "./card-detail.js";
import { uprightCard } from "./cards.js";
import { icon } from "./icons.js";

/**
 * @import {Deck, Pile, Reference} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/**
 * @param {Context} context
 * @param {number} seat
 */
export function piles(context, seat) {
  const { view, reference } = context;
  const side = view.sides[seat];
  /** @param {string} picture @param {string} label @param {Pile} pile */
  const open = (picture, label, pile) => {
    const heading = `${side.name}'s ${label}`;
    const onclick = () => showPile(reference, heading, pile);
    return h(
      "button.pile",
      { type: "button", "aria-label": `${heading}, ${pile.count} cards`, onclick },
      icon(picture),
      h("b", {}, pile.count),
      h("small", {}, label),
    );
  };
  return h(
    "div.piles",
    {},
    deck(context, seat, "shield", side.shield_deck),
    deck(context, seat, "ritual", side.ritual_deck),
    open("valhalla", "Valhalla", side.valhalla),
    open("discard", "Discard", side.discard),
    seat !== view.seat && hiddenHand(context, seat),
  );
}

/**
 * @param {Context} context
 * @param {number} seat
 * @param {"shield" | "ritual"} kind
 * @param {Deck} deck
 */
function deck({ view, control }, seat, kind, { count }) {
  const label = `${view.sides[seat].name}'s ${kind} deck, ${count} cards`;
  const own = seat === view.seat;
  return h(
    own ? "button.pile" : "div.pile",
    {
      "aria-label": label,
      "data-deck": kind,
      "data-empty": count === 0,
      ...(own ? control(`deck:${kind}`) : { role: "img" }),
    },
    icon(kind === "shield" ? "defense" : "ritual"),
    h("b", {}, count),
    h("small", {}, kind === "shield" ? "Shields" : "Rituals"),
  );
}

/**
 * @param {Context} context
 * @param {number} seat
 */
function hiddenHand({ view, reference }, seat) {
  const { name, hand } = view.sides[seat];
  const { shields, rituals } = hand;
  const all = { count: shields.count + rituals.count, cards: [...shields.cards, ...rituals.cards] };
  const counts = `${shields.count} shields and ${rituals.count} from the ritual deck`;
  return h(
    "button.hidden-hand",
    {
      type: "button",
      "aria-label": `${name}'s hand: ${counts}`,
      onclick: () => showPile(reference, `${name}'s hand: ${counts}`, all),
    },
    h("small", {}, "Hand", all.cards.length > 0 && `, ${all.cards.length} seen`),
    h("span", {}, icon("defense"), shields.count),
    h("span", {}, icon("ritual"), rituals.count),
  );
}

/**
 * Open a dialog with the known cards of a pile.
 *
 * @param {Reference} reference
 * @param {string} title
 * @param {Pile} pile
 */
export function showPile(reference, title, { count, cards }) {
  const faces = cards.map((id) => {
    const card = reference.cards[id];
    const onclick = () =>
      openDialog({ title: card.name, kind: "card", body: cardDetail(reference, card) });
    return h("div.spot", {}, uprightCard(reference, id, { onclick }));
  });
  const hidden = count - cards.length;
  const note = count === 0 ? "Nothing is here." : hidden > 0 && `${hidden} face down.`;
  openDialog({ title, body: h("div.card-row", {}, faces, note && h("p", {}, note)) });
}
