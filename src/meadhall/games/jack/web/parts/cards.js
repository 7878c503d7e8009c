/** A card's face, in a hand, in the line or enlarged; and its small form, a token. */

import { pictured, standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { art, icon, repeated } from "./icons.js";
import { reachWords, title } from "./labels.js";

/**
 * @import {Attributes} from "/static/lib/dom.js"
 * @import {Card, Piece} from "../generated.js"
 */

/** @type {Record<string, string>} */
const STAT_TIPS = {
  attack: "Attack: it kills if it is more than the target's defence.",
  defence: "Defence: an attack must be more than this to kill.",
};
const OFFSETS = [-3, -2, -1, 0, 1, 2, 3];
/** How many letters a card in the hand may have before its type is made smaller. */
const ROOM_FOR_TEXT = 150;

/**
 * The attributes that give a card its colours. In the line they are those of the side that controls
 * it.
 *
 * @param {Card} card
 * @param {Piece} [piece]
 */
export function colours(card, piece) {
  return { "data-kind": card.kind, "data-seat": piece?.seat ?? card.side };
}

/**
 * An arrowhead for each place that is reached. Those that need a weapon are in another colour.
 *
 * @param {number[]} own
 * @param {number[]} [armed]
 */
function reachStrip(own, armed = own) {
  const pips = OFFSETS.map((offset) =>
    h("i", {
      "data-way": offset === 0 ? "self" : offset < 0 ? "left" : "right",
      "data-reach": own.includes(offset) ? "own" : armed.includes(offset) && "weapon",
    }),
  );
  return h("span.reach", pictured(reachWords(armed), `It ${reachWords(armed)}.`), pips);
}

/**
 * @param {string} tag
 * @param {Card} card
 * @param {Attributes} attributes
 * @param {Piece} [piece] The character as it stands in the line.
 */
export function face(tag, card, attributes, piece) {
  const reach = piece?.own_reach ?? card.attack.reach;
  const fit = Math.min(1, Math.sqrt(ROOM_FOR_TEXT / card.text.length)).toFixed(2);
  return h(
    `${tag}.card`,
    { ...colours(card, piece), ...attributes },
    h("span.card-art", {}, art(card)),
    h("span.card-rank", {}, card.rank),
    card.stand_in && standInMark(),
    h("span.card-name", {}, withSoftHyphens(card.name)),
    !piece && h("span.card-text", { style: `--fit: ${fit}` }, card.paragraphs.map(ruleLine)),
    reach.length > 0 && reachStrip(reach, piece?.reach),
    numbers(card, piece),
  );
}

/**
 * A card's small form: its art, rank and name.
 *
 * @param {Card} card
 * @param {Attributes} attributes
 */
export function token(card, attributes) {
  return h(
    "button.token",
    { ...colours(card), "aria-label": title(card), "data-key": card.id, ...attributes },
    art(card),
    h("b", {}, card.rank),
    h("span.token-name", {}, card.name),
  );
}

/**
 * A name whose very long words may break, since a phone's card is narrower than they are.
 *
 * @param {string} name
 */
function withSoftHyphens(name) {
  return name.replace(/(\p{L}{8})(?=\p{L}{4})/gu, "$1\u00ad");
}

/** @param {Card["paragraphs"][number]} paragraph */
function ruleLine({ lead, text }) {
  return h("span", {}, lead ? [h("b", {}, lead), ` ${text}`] : text);
}

/**
 * @param {Card} card
 * @param {Piece} [piece]
 */
function numbers(card, piece) {
  const { attack, defence } = card;
  if (attack.value === null && defence.value === null) return null;
  const isCharacter = card.kind === "character";
  const standing = piece?.defence ?? defence.value;
  /** @param {string} id @param {number | null} value @param {number} [change] */
  const stat = (id, value, change) =>
    value !== null &&
    h(
      "span.stat",
      { "data-stat": id, "data-change": change, "data-tip": STAT_TIPS[id] },
      icon(id),
      isCharacter ? value : `+${value}`,
    );
  const price = pictured(`${counted(attack.actions, "action")} to attack`);
  return h(
    "span.card-numbers",
    {},
    stat("attack", attack.value),
    isCharacter && h("span.card-price", price, repeated("action", attack.actions)),
    stat("defence", standing, Math.sign((standing ?? 0) - (defence.value ?? 0))),
  );
}
