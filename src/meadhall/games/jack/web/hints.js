/** How to answer each question, for somebody who has not read the rules. */

/** @import {Card, Context} from "./types.js" */

/** @type {Record<string, string>} */
const BY_QUESTION = {
  turn: "Click a card in your hand to play it, or one of your characters to attack with it.",
  split: "Click a pair of numbers above the line. Weapons are added afterwards.",
  arm: "Click a weapon or boost that glows to add it. Nothing is paid until you confirm.",
  react:
    "Click a spell that glows to cast it. You are always asked, so that passing tells nothing.",
  defend: "Click the guards to use. A tie is enough to survive.",
  discard: "Click a card in your hand.",
};

/**
 * @param {string} question
 * @param {Context} context
 */
export function hintFor(question, { view, reference, picked, isLegal }) {
  const card = reference.cards[picked[0]];
  if (!card) return picked.length ? "" : (BY_QUESTION[question] ?? "");
  if (question === "arm") return "Click the target that it should strike.";
  if (picked.length > 1) return "Click the end of the line where it should stand.";
  const hasTarget = view.line.some((piece) => isLegal(piece.card));
  if (view.sides[view.seat ?? 0].hand.cards.includes(card.id)) return forHeld(card, view.seat);
  if (card.power === "resurrect") return "Click one of your fallen in the opponent's kill pile.";
  if (card.kind !== "character") return "Weapons and guards are offered during an attack.";
  if (hasTarget) return "Click a target that glows.";
  return "The curves show its reach. It has no attack for you now: click a target to learn why.";
}

/**
 * @param {Card} card
 * @param {number | null} seat
 */
function forHeld({ kind, side, power }, seat) {
  if (kind === "character" && side !== seat)
    return "It is your opponent's: you can only discard it.";
  if (kind === "character") return "Click where it should stand. Placing it takes 1 action.";
  if (power === "curse") return "Cursing takes 1 action.";
  if (power === "raise") return "Click a character in your kill pile.";
  if (["banish", "petrify", "transform"].includes(power ?? "")) return "Click an enemy.";
  return `Click one of your characters. ${kind === "spell" ? "It is free." : "It takes 1 action."}`;
}
