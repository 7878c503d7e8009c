/** Card faces at table size: upright in a hand or pile, and wide in a slot of the battlefield. */

import { artworkOf, standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import {
  disc,
  elementIcon,
  enhancementIcon,
  gemIcon,
  icon,
  runeIcon,
  symbolIcon,
} from "./icons.js";
import { cardLabel, kindWords } from "./labels.js";

/**
 * @import {Attributes} from "/static/lib/dom.js"
 * @import {Card, Piece, Reference, Shield} from "../generated.js"
 */

/**
 * A card as it is drawn in a hand or a pile.
 *
 * @param {Reference} reference
 * @param {string} id
 * @param {Attributes} attributes
 */
export function uprightCard(reference, id, attributes) {
  const card = reference.cards[id];
  const face =
    card.kind === "shield"
      ? shieldFace(reference, card)
      : [
          name(card),
          h("span.card-kind", {}, emblem(reference, card), kindWords(card)),
          card.kind === "element"
            ? h("span.card-art", {}, elementIcon(card.element))
            : h("span.card-text", {}, card.text),
          card.kind !== "element" &&
            h("span.watermark", {}, artworkOf(card) ?? emblem(reference, card)),
        ];
  const own = {
    type: "button",
    "aria-label": cardLabel(reference, card),
    "data-about": `card:${id}`,
    "data-kind": card.kind,
    "data-tint": "element" in card && card.element,
  };
  return h("button.card", { ...own, ...attributes }, face);
}

/**
 * A shield or troll as it is drawn in a slot, with its current numbers.
 *
 * @param {Reference} reference
 * @param {Piece} piece
 * @param {Attributes} attributes
 */
export function pieceCard(reference, piece, attributes) {
  const card = reference.cards[piece.card];
  const face =
    card.kind === "shield"
      ? shieldFace(reference, card, piece)
      : [
          name(card),
          disc(piece.elements[0], card.name, icon("troll", piece.elements[0])),
          h("span.stats", {}, stat("attack", piece.attack, piece.attack)),
          h("span.sub-elements", {}, piece.elements.map(elementIcon), "Troll"),
        ];
  const own = {
    type: "button",
    "data-piece": piece.id,
    "data-tint": piece.elements[0],
    "data-pinned": piece.pinned,
    "data-damaged": piece.damage > 0,
  };
  const left = `--left: ${piece.defense / piece.full}`;
  return h(
    "button.piece",
    { ...own, ...attributes },
    face,
    h("span.badges", {}, badges(piece)),
    piece.damage > 0 && h("span.health-bar", { style: left }),
  );
}

/**
 * The small picture that stands for a card which is not a shield.
 *
 * @param {Reference} reference
 * @param {Card} card
 */
export function emblem(reference, card) {
  if (card.kind === "shield" || card.kind === "element") return elementIcon(card.element);
  if (card.kind !== "ritual") return icon(card.kind);
  if (card.symbol) return symbolIcon(reference, card.symbol);
  return icon(card.attachment ? "attachment" : "ritual");
}

/**
 * A card's name, with its stand-in mark.
 *
 * @param {Card} card
 */
export function name(card) {
  return h("span.card-name", {}, h("span", {}, card.name), card.stand_in && standInMark());
}

/**
 * @param {Reference} reference
 * @param {Shield} card
 * @param {Piece} [piece]
 */
function shieldFace(reference, card, piece) {
  const { attack, defense, enhancement } = piece ?? card;
  return [
    name(card),
    disc(piece?.elements[0] ?? card.element, card.name, artworkOf(card) ?? undefined),
    h(
      "span.stats",
      {},
      stat("attack", attack, card.attack, gemIcon(reference, card.attack_gem)),
      stat("defense", defense, card.defense, gemIcon(reference, card.defense_gem)),
    ),
    h("span.sub-elements", {}, card.sub_elements.map(elementIcon)),
    h(
      "span.traits",
      {},
      h("span.trait", { "data-live": piece?.rune_live }, runeIcon(card.rune)),
      h("span.trait", {}, enhancement && enhancementIcon(enhancement)),
      h("span.trait", {}, symbolIcon(reference, card.symbol)),
    ),
  ];
}

/**
 * @param {"attack" | "defense"} kind
 * @param {number} value
 * @param {number} printed
 * @param {Node} [gem]
 */
function stat(kind, value, printed, gem) {
  const change = value !== printed && (value > printed ? "up" : "down");
  return h(
    "span.stat",
    { "data-change": change },
    h("b", {}, value),
    h("span", {}, icon(kind), gem),
  );
}

/** @param {Piece} piece */
function badges({ elements, dr, cap, pinned, caged, attachment, effects }) {
  const affected = effects.some(({ card }) => card !== attachment?.card);
  return [
    dr > 0 && h("span.badge", {}, `DR ${dr}`),
    ...elements.slice(1).map((element) => h("span.badge", {}, elementIcon(element))),
    pinned && h("span.badge", {}, enhancementIcon("ice")),
    caged && h("span.badge", {}, icon("cage")),
    attachment && h("span.badge", { "data-seat": attachment.seat }, icon("attachment")),
    affected && h("span.badge", {}, icon("effect")),
    cap !== null && h("span.badge", {}, `≤${cap}`),
  ];
}
