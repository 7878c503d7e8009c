/** Card faces at table size: upright in a hand or pile, and wide in a slot of the battlefield. */

import { artworkOf, standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { counterBadge } from "./counters.js";
import { disc, gemIcon, icon, paintOf, symbolIcon, traitIcon } from "./icons.js";
import { cardLabel, kindWords } from "./labels.js";
import { faceOf } from "./reference.js";

/**
 * @import {Attributes} from "/static/lib/dom.js"
 * @import {CounterPile, Piece, Reference, Shield, Token} from "../generated.js"
 * @import {Face} from "./reference.js"
 */

/** How many letters a card in the hand may have before its type is made smaller. */
const ROOM_FOR_TEXT = 125;

/**
 * The factor by which type must shrink for a text to fit a box.
 *
 * @param {string} text
 * @param {number} room How many letters the box holds at the usual size.
 */
export function textScale(text, room) {
  return Math.min(1, Math.sqrt(room / text.length)).toFixed(2);
}

/**
 * A card as it is drawn in a hand or a pile.
 *
 * @param {Reference} reference
 * @param {string} id
 * @param {Attributes} attributes
 */
export function uprightCard(reference, id, attributes) {
  const card = faceOf(reference, id);
  const fit = textScale(card.text, ROOM_FOR_TEXT);
  const face =
    card.kind === "shield" || card.kind === "token"
      ? [...shieldFace(reference, card), hasAbility(card) && h("span.badges", {}, abilityBadge())]
      : [
          name(card),
          h("span.card-kind", {}, emblem(reference, card), kindWords(card)),
          card.kind === "element"
            ? h("span.card-art", {}, traitIcon(reference, "element", card.element))
            : h("span.card-text", { style: `--fit: ${fit}` }, card.text),
          card.kind !== "element" &&
            h("span.watermark", {}, artworkOf(card) ?? emblem(reference, card)),
        ];
  const own = {
    type: "button",
    "aria-label": cardLabel(reference, card),
    "data-about": `card:${id}`,
    "data-kind": card.kind === "token" ? "shield" : card.kind,
    "data-tint": "element" in card && paintOf(reference, card.element),
  };
  return h("button.card", { ...own, ...attributes }, face);
}

/**
 * A shield or troll as it is drawn in a slot, with its current numbers.
 *
 * @param {Reference} reference
 * @param {Piece} piece
 * @param {Attributes} attributes
 * @param {CounterPile[]} [counters]
 */
export function pieceCard(reference, piece, attributes, counters = []) {
  const card = faceOf(reference, piece.card);
  const paint = paintOf(reference, piece.elements[0]);
  const face =
    card.kind === "shield" || card.kind === "token"
      ? shieldFace(reference, card, piece)
      : [
          name(card),
          disc(reference, piece.elements[0], card.name, icon("troll", paint)),
          h("span.stats", {}, stat("attack", piece.attack, piece.attack)),
          h("span.sub-elements", {}, elementIcons(reference, piece.elements), "Troll"),
        ];
  const own = {
    type: "button",
    "data-piece": piece.id,
    "data-tint": paint,
    "data-token": piece.token,
    "data-pinned": piece.pinned,
    "data-damaged": piece.damage > 0,
  };
  const left = `--left: ${piece.defense / piece.full}`;
  return h(
    "button.piece",
    { ...own, ...attributes },
    face,
    h("span.badges", {}, badges(reference, piece), hasAbility(card) && abilityBadge()),
    h("span.counters", {}, counters.map(counterBadge)),
    piece.damage > 0 && h("span.health-bar", { style: left }),
  );
}

/**
 * The small picture that stands for a card which is not a shield.
 *
 * @param {Reference} reference
 * @param {Face} card
 */
export function emblem(reference, card) {
  if (card.kind === "shield" || card.kind === "element")
    return traitIcon(reference, "element", card.element);
  if (card.kind !== "ritual") return icon(card.kind);
  if (card.symbol) return symbolIcon(reference, card.symbol);
  return icon(card.attachment ? "attachment" : "ritual");
}

/**
 * A card's name, with its stand-in mark.
 *
 * @param {Face} card
 */
export function name(card) {
  const words = h("span", { style: `--letters: ${card.name.length}` }, card.name);
  return h("span.card-name", {}, words, card.stand_in && standInMark());
}

/**
 * @param {Reference} reference
 * @param {Shield | Token} card
 * @param {Piece} [piece]
 */
function shieldFace(reference, card, piece) {
  const { attack, defense, enhancement } = piece ?? card;
  const rune = piece?.rune ?? card.rune;
  const shield = card.kind === "shield" ? card : undefined;
  return [
    name(card),
    disc(reference, piece?.elements[0] ?? card.element, card.name, artworkOf(card)),
    h(
      "span.stats",
      {},
      stat("attack", attack, card.attack, shield && gemIcon(reference, shield.attack_gem)),
      stat("defense", defense, card.defense, shield && gemIcon(reference, shield.defense_gem)),
    ),
    h("span.sub-elements", {}, shield ? elementIcons(reference, shield.sub_elements) : "Token"),
    h(
      "span.traits",
      {},
      h(
        "span.trait",
        { "data-live": piece?.rune_live, "data-changed": rune !== card.rune },
        rune && traitIcon(reference, "rune", rune),
      ),
      h("span.trait", {}, enhancement && traitIcon(reference, "enhancement", enhancement)),
      h("span.trait", {}, shield && symbolIcon(reference, shield.symbol)),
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

/**
 * @param {Reference} reference
 * @param {string[]} elements
 */
function elementIcons(reference, elements) {
  return elements.map((element) => traitIcon(reference, "element", element));
}

/**
 * Whether a piece has anything to read that its face has no room for. Every troll has a text.
 *
 * @param {Face} card
 */
function hasAbility({ kind, text, keywords }) {
  return kind !== "troll" && Boolean(text || keywords);
}

function abilityBadge() {
  return h("span.badge.has-ability", {}, icon("ability"));
}

/**
 * @param {Reference} reference
 * @param {Piece} piece
 */
function badges(reference, piece) {
  const { elements, dr, cap, pinned, caged, attachment, effects, owner, copy_by } = piece;
  const affected = effects.some(({ card }) => card !== attachment?.card);
  return [
    dr > 0 && h("span.badge", {}, `DR ${dr}`),
    ...elements
      .slice(1)
      .map((element) => h("span.badge", {}, traitIcon(reference, "element", element))),
    pinned && h("span.badge", {}, traitIcon(reference, "enhancement", "ice")),
    caged && h("span.badge", {}, icon("cage")),
    attachment && h("span.badge", { "data-seat": attachment.seat }, icon("attachment")),
    owner !== undefined && h("span.badge", { "data-seat": owner }, icon("control")),
    copy_by && h("span.badge", {}, icon("copy")),
    affected && h("span.badge", {}, icon("effect")),
    cap !== null && h("span.badge", {}, `≤${cap}`),
  ];
}
