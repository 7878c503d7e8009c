/** A card at full size, with everything on it spelled out. */

import { artworkOf, printedCard, standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { emblem } from "./cards.js";
import { countersAt, countersOn, counterWords } from "./counters.js";
import { MATCHING, termsIn } from "./glossary.js";
import { disc, gemIcon, icon, paintOf, symbolIcon, traitIcon } from "./icons.js";
import { abilities, jarlElements } from "./jarl.js";
import { conditions, enhancementText, kindWords, origins, runeText, title } from "./labels.js";
import { faceOf, keywordsOf, tokensIn } from "./reference.js";
import { pieceAt } from "./slots.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {CounterPile, Piece, Reference, Shield, Side, Token, View} from "../generated.js"
 * @import {Face} from "./reference.js"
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
    const card = faceOf(reference, id);
    const [printed, detail] = [printedCard(card), cardDetail(reference, card, inPlay)];
    const body = printed ? h("div.beside-printed", {}, printed, detail) : detail;
    return { title: card.name, body };
  };
  const [kind, name, slot] = about.split(":");
  if (kind === "card") return show(name);
  const seat = Number(name);
  const side = view.sides[seat];
  const { jarl } = side;
  if (kind === "jarl") return show(jarl.card, { jarl, counters: countersOn(side, jarl.card) });
  const piece = pieceAt(view, seat, slot);
  return piece && show(piece.card, { piece, counters: countersAt(side, slot) });
}

/**
 * A card at full size, with its current numbers if it is in play.
 *
 * @param {Reference} reference
 * @param {Face} card
 * @param {{piece?: Piece, jarl?: Side["jarl"], counters?: CounterPile[]}} [inPlay]
 */
export function cardDetail(reference, card, { piece, jarl, counters = [] } = {}) {
  const element = piece?.elements[0] ?? ("element" in card ? card.element : null);
  const art =
    card.kind === "shield" || card.kind === "token"
      ? disc(reference, element, card.name)
      : h("span.large-emblem", { "data-decorative": true }, emblem(reference, card));
  const kind = (piece?.elements ?? (element ? [element] : [])).map(title).join(" and ");
  const kindLine = [`${kind} ${kindWords(card)}`, ...(card.tags ?? []).map(title)].join(" · ");
  const text = [card.keywords?.join(", "), card.text].filter(Boolean).join("\n");
  return h(
    "article.large",
    { "data-kind": card.kind, "data-tint": element && paintOf(reference, element) },
    h("header", {}, art, h("div", {}, h("h3", {}, card.name), h("p", {}, kindLine))),
    !card.printed && artworkOf(card),
    text && h("p.large-text", {}, text),
    h("ul.facts", {}, facts(reference, card, piece, jarl)),
    card.kind === "jarl" && [
      jarl && jarlElements(reference, jarl),
      abilities(reference, card, jarl),
    ],
    h(
      "ul.states",
      {},
      counters.map((pile) => counterLine(reference, card, pile)),
      piece && conditionLines(reference, piece),
    ),
    glossary(reference, card, piece),
    footnotes(card),
  );
}

/**
 * @param {Reference} reference
 * @param {Face} card
 * @param {Piece} [piece]
 * @param {Side["jarl"]} [jarl]
 */
function facts(reference, card, piece, jarl) {
  switch (card.kind) {
    case "shield":
    case "token":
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
 * @param {Shield | Token} card
 * @param {Piece} [piece]
 */
function shieldFacts(reference, card, piece) {
  const { attack, defense, enhancement } = piece ?? card;
  /** @param {number} now @param {number} printed */
  const value = (now, printed) => (now === printed ? now : `${now} (printed ${printed})`);
  /** @param {string} gem */
  const gemTag = (gem) => tag(gemIcon(reference, gem), gem, reference.names_stand_in);
  const shield = card.kind === "shield" ? card : undefined;
  const rune = piece?.rune ?? card.rune;
  const subElements = shield?.sub_elements.map((element) =>
    tag(traitIcon(reference, "element", element), element),
  );
  return [
    fact(
      icon("attack"),
      `Attack ${value(attack, card.attack)}`,
      shield && gemTag(shield.attack_gem),
    ),
    fact(
      icon("defense"),
      `Defense ${value(defense, card.defense)}`,
      shield && gemTag(shield.defense_gem),
    ),
    shield && fact(icon("ritual"), "Sub-elements", subElements),
    rune &&
      fact(
        traitIcon(reference, "rune", rune),
        `${title(rune)} rune, when rolled:`,
        runeText(reference, rune),
      ),
    enhancement &&
      fact(
        traitIcon(reference, "enhancement", enhancement),
        `${title(enhancement)}:`,
        enhancementText(reference, enhancement),
      ),
    shield && symbolFact(reference, shield.symbol),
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
function conditionLines(reference, piece) {
  const carried = piece.attachment && reference.cards[piece.attachment.card];
  const others = piece.effects.filter(({ card }) => card !== carried?.id);
  return [
    ...[...origins(reference, piece), ...conditions(piece)].map((words) =>
      h("li", {}, `${words}.`),
    ),
    carried && effectLine(carried, carried.text),
    ...others.map(({ card, text }) => effectLine(card ? faceOf(reference, card) : null, text)),
  ];
}

/**
 * A pile of counters on a card, or on its attachment.
 *
 * @param {Reference} reference
 * @param {Face} card
 * @param {CounterPile} pile
 */
function counterLine(reference, card, pile) {
  const holder = pile.card === card.id ? null : faceOf(reference, pile.card);
  return effectLine(holder, `${counterWords(pile)}.`);
}

/**
 * @param {Face | null} card
 * @param {string} text
 */
function effectLine(card, text) {
  return h("li", {}, card && [h("b", {}, card.name), card.stand_in && standInMark(), " "], text);
}

/**
 * The keywords, tokens and terms that a card's text or the effects on it mention.
 *
 * @param {Reference} reference
 * @param {Face} card
 * @param {Piece} [piece]
 */
function glossary(reference, card, piece) {
  const text = [card.text, ...(card.kind === "jarl" ? card.abilities : [])].join(" ");
  const effects = (piece?.effects ?? []).map((effect) => effect.text).join(" ");
  const tokens = tokensIn(reference, text)
    .filter((token) => token !== card)
    .map((token) => ({
      term: `${token.name} token`,
      meaning: [
        `Attack ${token.attack}, Defense ${token.defense}.`,
        ...(token.keywords ?? []).map((each) => `${each}.`),
        token.text,
      ].join(" "),
    }));
  const terms = [...keywordsOf(reference, card, `${text} ${effects}`), ...tokens, ...termsIn(text)];
  if (card.kind === "shield") terms.push(MATCHING);
  return h(
    "ul.glossary",
    {},
    terms.map(({ term, meaning }) => h("li", {}, h("b", {}, `${term}. `), meaning)),
  );
}

/** @param {Face} card */
function footnotes(card) {
  const effect = card.kind === "jarl" ? "Its abilities are" : "It is";
  const mark = [h("b", {}, "Table only. "), `${effect} left out of play here.`];
  return [card.table_only && h("p.footnote", {}, mark), footnote(card)];
}

/** @param {Face} card */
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
