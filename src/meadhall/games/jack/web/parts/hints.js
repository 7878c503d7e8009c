/** The hint that explains how to answer each question, for somebody who has not read the rules. */

import { counted } from "/static/lib/phrases.js";
import { CASTS } from "./gestures.js";

/**
 * @import {Card} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/** @type {Record<string, string>} */
const BY_QUESTION = {
  split: "Click a pair of numbers above the line. Weapons are added afterwards.",
  arm: "Click a weapon or boost that glows to add it. Nothing is paid until you confirm.",
  defend: "Click the guards to use. A tie is enough to survive.",
  discard: "Click a card in your hand.",
};

/**
 * @param {string} question
 * @param {Context} context
 */
export function hint(question, context) {
  const { view, reference, picked, isLegal } = context;
  const card = reference.cards[picked[0]];
  if (picked[0] === "pile:draw") return "You draw two cards, and then discard any two.";
  if (!card) return firstHint(question, context);
  if (question === "arm") return "Click the target that it should strike.";
  if (picked.length > 1) return "Click the end of the line where it should stand.";
  if (held(context).includes(card.id)) return heldCardHint(card, context);
  if (card.power === "resurrect" && view.sides.some(({ kills }) => kills.some(isLegal))) {
    return "Click one of your fallen that glows.";
  }
  if (card.kind !== "character") {
    return context.canPlay(card.id) ? "" : "Weapons and guards are offered during an attack.";
  }
  if (view.line.some((piece) => isLegal(piece.card))) return "Click a target that glows.";
  if (view.line.some((piece) => piece.card === card.id && piece.seat !== view.seat)) {
    return "Those whom this enemy can reach are marked.";
  }
  if (view.line.every(({ seat }) => seat === view.seat)) return "There is no enemy to attack.";
  return "It has no attack for you now: click a target to learn why.";
}

/** @param {Context} context */
function held({ view }) {
  return view.sides[view.seat ?? 0].hand.cards;
}

/**
 * The hint before anything is picked. It names only what is on offer.
 *
 * @param {string} question
 * @param {Context} context
 */
function firstHint(question, context) {
  const { view, options, isLegal, canPlay } = context;
  const hand = held(context);
  if (question === "react") {
    const advice = hand.some(canPlay) ? "Click a spell that glows." : "You have no spell to cast.";
    return `${advice} The attacker cannot tell whether you hold one.`;
  }
  if (context.isUnarmed) return "It cannot make this attack as it stands. Add a card that glows.";
  if (question !== "turn") return BY_QUESTION[question] ?? "";
  const uses = [
    hand.some(canPlay) && "a glowing card to play it",
    view.line.some(({ card }) => isLegal(card)) && "a glowing character to attack with it",
    options.some(({ verb }) => verb === "redraw") &&
      "any card in your hand to trade it for another",
  ].filter(Boolean);
  return uses.length > 0 ? `Click ${uses.slice(0, 2).join(", or ")}.` : "";
}

/**
 * @param {Card} card
 * @param {Context} context
 */
function heldCardHint({ id, kind, side, power, actions }, { view, canPlay }) {
  const cost = counted(actions, "action");
  if (kind === "character" && side !== view.seat) {
    return "It fights for your opponent: you can only discard it.";
  }
  if (power === "curse") return `Cursing takes ${cost}.`;
  const isOnEnemy = CASTS.includes(power ?? "");
  if (!canPlay(id)) {
    if (kind === "character") return "You cannot place it now: click an end to learn why.";
    if (power === "raise") return "It needs a character in your kill pile, and cards to discard.";
    if (!view.line.some(({ seat }) => (seat !== view.seat) === isOnEnemy)) {
      return `It needs ${isOnEnemy ? "an enemy" : "one of your characters"} in the line.`;
    }
    return "You cannot play it now: click a character to learn why.";
  }
  if (kind === "character") return `Click where it should stand. Placing it takes ${cost}.`;
  if (power === "raise") return "Click one of your kills that glows.";
  const price = actions > 0 ? `It takes ${cost}.` : "Casting takes no action.";
  return `Click ${isOnEnemy ? "an enemy" : "one of your characters"}. ${price}`;
}
