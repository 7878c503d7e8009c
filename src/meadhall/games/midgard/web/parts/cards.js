/** Cards: at full size, and as they lie on the board. */

import { artworkOf, pictured, standInMark } from "/static/board/icons.js";
import { h, svg } from "/static/lib/dom.js";
import { banTip, colourTip, GLOSSARY, tip } from "./glossary.js";
import { building, figure, icon } from "./icons.js";
import { colourOf, kindOf } from "./labels.js";
import { exchange, piece, tallies, tally } from "./pieces.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {Card, EnemyCard, JourneyCard, Reference, RuneCard} from "../generated.js"
 */

/** A pack names its Monsters freely, so a picture goes by the name, and a dragon suits the rest. */
const MONSTERS = Object.entries({
  beast: /warg|hound|wolf|fenri/i,
  giant: /ogre|giant|j[oö]tun/i,
  bird: /harrier|eagle|raven/i,
  wraith: /hag|wraith/i,
  tortoise: /tortoise/i,
});

/** @type {Record<string, string>} The strokes of the rune that is cut for each effect. */
const RUNE_STROKES = {
  gifts: "M10 9l12 16M22 9 10 25",
  wealth: "M13 26V8m0 7 7-6m-7 12 9-8",
  knowledge: "M13 26V8l8 5m-8 1 8 5",
  success: "M19 8l-7 7 8 4-7 7",
  "true vision": "M10 10v14l12-14v14Z",
  journey: "M13 26V8l7 4.5-7 4.5 7 9",
  potential: "M12 26V8l9 7v11",
  reaction: "M13 8v18m0-14 7 5-7 5",
  healing: "M13 26V8l7 4.5-7 4.5 7 4.5Z",
  glory: "M16 26V8m-6 7 6-7 6 7",
};

/** @type {Record<string, () => Element>} What each Destiny counts, if no good has that name. */
const MEASURES = {
  trolls: () => figure("troll", "troll"),
  draugr: () => figure("draugr", "plain"),
  monsters: () => figure("dragon", "plain"),
  warriors: () => piece("sword"),
  coins: () => icon("coin"),
  runes: () => icon("rune"),
};

/**
 * A card's artwork from the pack, or else our own drawing for it.
 *
 * @param {Card} card
 */
export function picture(card) {
  return artworkOf(card) ?? drawing(card);
}

/** @param {Card} card */
function drawing(card) {
  switch (card.kind) {
    case "troll":
    case "draugr":
      return figure(card.kind, card.colour ?? "troll");
    case "monster":
      return figure(
        MONSTERS.find(([, fits]) => fits.test(card.name))?.[0] ?? "dragon",
        card.colour,
      );
    case "journey":
      return figure(journeyFigure(card));
    case "leader":
      return figure(card.power);
    case "rune":
      return runeStone(card);
    case "destiny":
      return MEASURES[card.most]?.() ?? icon(card.most, card.most);
    default:
      return building(card.kind === "merchant ship" ? "merchant" : "longship", "sail");
  }
}

/**
 * @param {Card} card
 * @param {Child} [note] What is true of this copy now.
 */
export function fullCard(card, note) {
  const colour = colourOf(card);
  return h(
    "span.card",
    { "data-kind": card.kind, "data-colour": colour },
    h("b.card-name", {}, card.name, card.stand_in && standInMark()),
    h("span.card-art", { "data-decorative": true }, picture(card)),
    h(
      "span.card-kind",
      { "data-tip": colour ? colourTip(colour) : kindTip(card) },
      colour && icon(colour),
      kindOf(card),
    ),
    h("span.card-figures", {}, figures(card)),
    h("span.card-text", {}, card.text),
    note && h("span.card-note", {}, note),
  );
}

/**
 * The card of an enemy, or of a Journey that must be fought.
 *
 * @param {Reference} reference
 * @param {string} id
 */
export function enemyCard(reference, id) {
  return /** @type {EnemyCard | JourneyCard} */ (reference.cards[id]);
}

/**
 * An enemy, with all that a fighter needs to know.
 *
 * @param {EnemyCard | JourneyCard} card
 * @param {number} [coins] Those that lie on it.
 * @param {string} [brief] For a small screen, a short title in place of its name.
 */
export function enemyFace(card, coins = 0, brief) {
  const colour = colourOf(card);
  return h(
    "span.enemy",
    { "data-colour": colour ?? card.kind, "data-brief": brief !== undefined },
    h(
      "b.enemy-name",
      {},
      colour && h("span.colour", pictured(colour, colourTip(colour)), icon(colour, colour)),
      h("span", {}, brief ?? card.name),
      card.stand_in && standInMark(),
    ),
    h("span.enemy-art", { "data-decorative": true }, picture(card)),
    h("span.enemy-row", {}, strength(card)),
    h("span.enemy-row", {}, prize(card), coins > 0 && tally("coin", coins)),
  );
}

/** @param {EnemyCard | JourneyCard} card */
function prize(card) {
  return tallies({ glory: card.glory, ...("reward" in card ? card.reward : {}) });
}

/** @param {EnemyCard | JourneyCard} card */
function strength(card) {
  const { attack, defense } = card;
  const bans = "bans" in card ? card.bans : [];
  return [
    stat("attack", `Attack ${attack}`, attack),
    stat("defense", `Defense ${defense}`, defense),
    ...bans.map((kind) =>
      h("span.tally", pictured(`No ${kind}s`, banTip(kind)), h("span.banned", {}, piece(kind))),
    ),
  ];
}

/**
 * A number with its icon.
 *
 * @param {string} id
 * @param {string} label
 * @param {number} number
 */
function stat(id, label, number) {
  return h("span.tally", pictured(label, tip(id, label)), number, icon(id));
}

/** @param {Card} card */
function kindTip({ kind }) {
  return GLOSSARY[kind]?.[1];
}

/** @param {{capacity: number}} ship */
export function room({ capacity }) {
  return stat("hold", `Room for ${capacity}`, capacity);
}

/**
 * @param {Card} card
 * @returns {Child}
 */
function figures(card) {
  if ("defense" in card && card.defense) return [...strength(card), ...prize(card)];
  if (card.kind === "rune") return tally("glory", card.glory);
  if (card.kind === "destiny")
    return [tally("glory", card.sole), "or", tally("glory", card.shared)];
  if (card.kind === "merchant ship") return tallies(card.goods);
  if (!("capacity" in card)) return null;
  const worth = "glory" in card ? tallies({ glory: card.glory }) : [];
  return exchange(tallies(card.cost), [room(card), ...worth]);
}

/** @param {JourneyCard} journey */
function journeyFigure({ defense, items, warriors, food }) {
  if (defense) return "kraken";
  if (items) return items > 1 ? "lost" : "storm";
  if (warriors) return "whirlpool";
  return food ? "no-wind" : "calm";
}

/** @param {RuneCard} rune */
function runeStone({ effect }) {
  return svg(
    "svg.icon.stone",
    { viewBox: "0 0 32 32", "aria-hidden": true },
    svg("path", { d: "M5 31 4 10l6-9h12l6 8-1 22Z" }),
    svg("path", { d: RUNE_STROKES[effect] }),
  );
}
