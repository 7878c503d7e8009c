/** A side's decks and piles. */

import { openDialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { counted, listed } from "/static/lib/phrases.js";
import { cardDetail } from "./card-detail.js";
import { uprightCard } from "./cards.js";
import { icon } from "./icons.js";

/**
 * @import {Pile, Reference} from "../generated.js"
 * @import {Context} from "../types.js"
 */

const DECKS = [
  { kind: "shield", picture: "defense", words: "Shields", tip: "The Shield Deck." },
  {
    kind: "ritual",
    picture: "ritual",
    words: "Rituals",
    tip: "The Ritual Deck, with the Elements.",
  },
];

/**
 * @param {Context} context
 * @param {number} seat
 */
export function piles(context, seat) {
  return h(
    "div.piles",
    {},
    decks(context, seat),
    openPiles(context, seat),
    seat !== context.view.seat && hiddenHand(context, seat),
  );
}

/**
 * A side's Valhalla and discards, each of which opens to its cards.
 *
 * @param {Context} context
 * @param {number} seat
 */
export function openPiles({ view, reference }, seat) {
  const side = view.sides[seat];
  /** @type {(picture: string, label: string, pile: Pile, tip: string) => HTMLElement} */
  const open = (picture, label, pile, tip) => {
    const heading = `${side.name}'s ${label}`;
    const onclick = () => showPile(reference, heading, pile);
    return h(
      "button.pile",
      { type: "button", "aria-label": `${heading}, ${pile.count} cards`, "data-tip": tip, onclick },
      icon(picture),
      h("b", {}, pile.count),
      h("small", {}, label),
    );
  };
  return [
    open(
      "valhalla",
      "Valhalla",
      side.valhalla,
      "Fallen shields. A side with all of them here loses.",
    ),
    open("discard", "Discard", side.discard, "Spent rituals and Elements. None comes back."),
  ];
}

/**
 * A side's two decks.
 *
 * @param {Context} context
 * @param {number} seat
 * @param {boolean} [isControl] Whether they are buttons that draw a card.
 */
export function decks({ view, control }, seat, isControl = seat === view.seat) {
  const side = view.sides[seat];
  return DECKS.map(({ kind, picture, words, tip }) => {
    const { count } = kind === "shield" ? side.shield_deck : side.ritual_deck;
    return h(
      isControl ? "button.pile" : "div.pile",
      {
        "aria-label": `${side.name}'s ${kind} deck, ${count} cards`,
        "data-deck": kind,
        "data-empty": count === 0,
        "data-tip": tip,
        ...(isControl ? control(`deck:${kind}`) : { role: "img" }),
      },
      icon(picture),
      h("b", {}, count),
      h("small", {}, words),
    );
  });
}

/**
 * How many cards of each kind another side holds. It opens to those that the viewer has seen.
 *
 * @param {Context} context
 * @param {number} seat
 */
export function hiddenHand({ view, reference }, seat) {
  const { name, hand } = view.sides[seat];
  const { shields, rituals } = hand;
  const all = { count: shields.count + rituals.count, cards: [...shields.cards, ...rituals.cards] };
  const heading = `${name}'s hand: ${counted(shields.count, "shield")} and ${rituals.count} from the ritual deck`;
  const seen = all.cards.map((id) => reference.cards[id].name);
  return h(
    "button.hidden-hand",
    {
      type: "button",
      "aria-label": heading,
      "data-tip": seen.length > 0 ? `${heading}. Seen in hand: ${listed(seen)}.` : `${heading}.`,
      "data-seen": seen.length > 0,
      onclick: () => showPile(reference, heading, all),
    },
    h("small", {}, seen.length > 0 ? `Hand, ${seen.length} seen` : "Hand"),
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
