/** A card at full size, with everything on it spelled out. */

import { artworkOf, standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { emblem } from "./cards.js";
import { termsIn } from "./glossary.js";
import {
  disc,
  elementIcon,
  enhancementIcon,
  gemIcon,
  icon,
  runeIcon,
  symbolIcon,
} from "./icons.js";
import { abilities, jarlElements } from "./jarl.js";
import { conditions, enhancementText, kindWords, runeText, title } from "./labels.js";
import { pieceAt } from "./slots.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {Card, Piece, Reference, Shield, Side, View} from "../generated.js"
 */

/**
 * The title and body of the inspector for a card, a piece or a Jarl.
 *
 * @param {Reference} reference
 * @param {View} view
 * @param {string} about "card:<id>", "piece:<seat>:<slot>" or "jarl:<seat>".
 */
export function lookUp(reference, view, about) {
  /** @param {string} id @param {Parameters<typeof cardDetail>[2]} [inPlay] */
  const show = (id, inPlay) => {
    const card = reference.cards[id];
    return { title: card.name, body: cardDetail(reference, card, inPlay) };
  };
  const [kind, name, slot] = about.split(":");
  if (kind === "card") return show(name);
  const seat = Number(name);
  const { jarl } = view.sides[seat];
  if (kind === "jarl") return show(jarl.card, { jarl });
  const piece = pieceAt(view, seat, slot);
  return piece && show(piece.card, { piece });
}

/**
 * A card at full size, with its current numbers if it is in play.
 *
 * @param {Reference} reference
 * @param {Card} card
 * @param {{piece?: Piece, jarl?: Side["jarl"]}} [inPlay]
 */
export function cardDetail(reference, card, { piece, jarl } = {}) {
  const element = piece?.elements[0] ?? ("element" in card && card.element);
  const art =
    card.kind === "shield" && element
      ? disc(element, card.name)
      : h("span.large-emblem", {}, emblem(reference, card));
  const kind = (piece?.elements ?? (element ? [element] : [])).map(title).join(" and ");
  return h(
    "article.large",
    { "data-kind": card.kind, "data-tint": element },
    h(
      "header",
      {},
      art,
      h("div", {}, h("h3", {}, card.name), h("p", {}, `${kind} ${kindWords(card)}`)),
    ),
    artworkOf(card),
    card.text && h("p.large-text", {}, card.text),
    h("ul.facts", {}, facts(reference, card, piece, jarl)),
    card.kind === "jarl" && [jarl && jarlElements(jarl), abilities(card, jarl)],
    piece && conditionList(reference, piece),
    glossary(card),
    footnotes(card),
  );
}

/**
 * @param {Reference} reference
 * @param {Card} card
 * @param {Piece} [piece]
 * @param {Side["jarl"]} [jarl]
 */
function facts(reference, card, piece, jarl) {
  switch (card.kind) {
    case "shield":
      return shieldFacts(reference, card, piece);
    case "troll":
      return [fact(icon("attack"), `Attack ${card.attack}`)];
    case "jarl":
      return [
        fact(
          icon("defense"),
          `Defense ${jarl?.defense ?? card.defense} of ${card.defense}.`,
          "At 0, its side loses.",
        ),
      ];
    case "ritual":
      return card.symbol ? [symbolFact(reference, card.symbol)] : [];
    default:
      return [];
  }
}

/**
 * @param {Reference} reference
 * @param {Shield} card
 * @param {Piece} [piece]
 */
function shieldFacts(reference, card, piece) {
  const { attack, defense, enhancement } = piece ?? card;
  /** @param {number} now @param {number} printed */
  const value = (now, printed) => (now === printed ? now : `${now} (printed ${printed})`);
  /** @param {string} gem */
  const gemTag = (gem) => tag(gemIcon(reference, gem), gem, reference.names_stand_in);
  const subElements = card.sub_elements.map((element) => tag(elementIcon(element), element));
  return [
    fact(icon("attack"), `Attack ${value(attack, card.attack)}`, gemTag(card.attack_gem)),
    fact(icon("defense"), `Defense ${value(defense, card.defense)}`, gemTag(card.defense_gem)),
    fact(icon("ritual"), "Sub-elements", subElements),
    fact(
      runeIcon(card.rune),
      `${title(card.rune)} rune, when rolled:`,
      runeText(reference, card.rune),
    ),
    enhancement &&
      fact(
        enhancementIcon(enhancement),
        `${title(enhancement)}:`,
        enhancementText(reference, enhancement),
      ),
    symbolFact(reference, card.symbol),
  ];
}

/**
 * @param {Reference} reference
 * @param {string} symbol
 */
function symbolFact(reference, symbol) {
  const mark = reference.names_stand_in && standInMark("Stand-in name");
  const detail = [mark, " Only symbol rituals count it."];
  return fact(symbolIcon(reference, symbol), `${title(symbol)} symbol`, detail);
}

/**
 * The conditions and effects on a piece.
 *
 * @param {Reference} reference
 * @param {Piece} piece
 */
function conditionList({ cards }, piece) {
  const carried = piece.attachment && cards[piece.attachment.card];
  const others = piece.effects.filter(({ card }) => card !== carried?.id);
  return h(
    "ul.states",
    {},
    conditions(piece).map((condition) => h("li", {}, `${condition}.`)),
    carried && effectLine(carried, carried.text),
    others.map(({ card, text }) => effectLine(card ? cards[card] : null, text)),
  );
}

/**
 * @param {Card | null} card
 * @param {string} text
 */
function effectLine(card, text) {
  return h("li", {}, card && [h("b", {}, card.name), card.stand_in && standInMark(), " "], text);
}

/** @param {Card} card */
function glossary(card) {
  const terms = termsIn([card.text, ...(card.kind === "jarl" ? card.abilities : [])].join(" "));
  return h(
    "ul.glossary",
    {},
    terms.map(({ term, meaning }) => h("li", {}, h("b", {}, `${term}. `), meaning)),
  );
}

/** @param {Card} card */
function footnotes(card) {
  const effect = card.kind === "jarl" ? "Its abilities are" : "It is";
  const mark = [h("b", {}, "Table only. "), `${effect} left out of play here.`];
  return [card.table_only && h("p.footnote", {}, mark), footnote(card)];
}

/** @param {Card} card */
function footnote({ stand_in, note }) {
  if (!stand_in) return note && h("p.footnote", {}, note);
  const words = note || "We invented this; the real card may differ.";
  return h("p.footnote", {}, standInMark(), h("b", {}, " Stand-in. "), words);
}

/**
 * @param {Node} picture
 * @param {string} heading
 * @param {Child} [detail]
 */
function fact(picture, heading, detail) {
  return h("li", {}, picture, h("span", {}, h("b", {}, heading), " ", detail));
}

/**
 * @param {Node} picture
 * @param {string} name
 * @param {boolean} [standIn]
 */
function tag(picture, name, standIn) {
  return h("span.tag", {}, picture, title(name), standIn && standInMark("Stand-in name"));
}
