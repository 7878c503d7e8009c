/** The hint that explains how to answer each kind of prompt. */

import { abilitySpot, needsSearch } from "./gestures.js";
import { faceOf } from "./reference.js";

/**
 * @import {Option} from "/static/board/types.js"
 * @import {Reference, View} from "../generated.js"
 */

/** @type {Record<string, string>} */
const HINTS = {
  draw: "Shields fight for you. The Ritual Deck holds spells, and the Elements that wake your Jarl.",
  target: "Click a glowing shield. Damage beyond its Defense hits their Jarl.",
  protection: "Click a glowing shield to have it take the hit instead, or let the target stand.",
  luck: "Click one of your dice to roll it again. The new face stands, even if it is worse.",
  "battle-reroll": "The new roll stands, even if it is worse.",
  fill: "Row 1 never has a gap. Click the glowing shield that should fill it.",
  upkeep: "An Element that is paid comes off your Jarl, along with the ability that it unlocked.",
  "pick-shield": "Click a glowing shield.",
  "pick-host": "Click the glowing shield that should carry it.",
  "troll-slot": "Click one of your own shields to have the troll fight for you.",
  destination: "Click the glowing slot where it should go.",
  "pick-card": "Click a glowing card.",
  column: "Click the glowing slot of a column.",
  control: "Click the glowing slot of a column.",
  "pick-die": "Click a glowing die.",
  "pick-deck": "Click one of your decks.",
  name: "Click a name beside your hand.",
  // The same words whatever the seat holds, since somebody else may see or hear them (R56).
  answer: "Click a card that glows. You are asked whether or not you hold an answer.",
  predict: "Equal sums count as a wrong guess.",
};

const SEARCH = "Click Search, beside your hand, to find a card.";
const ANY_ROW = "Click a glowing enemy shield. A card lets you name one behind Row 1.";
const ABILITY = "Click Use to activate an ability.";

/** Their questions already say what the card does. */
const SELF_EXPLAINED = ["troll-slot", "battle-reroll"];

/**
 * @param {Reference} reference
 * @param {View} view
 * @param {Option[]} options
 * @param {string | null} selected
 */
export function hint(reference, { asking }, options, selected) {
  if (!asking) return "";
  const { kind, card } = asking;
  if (kind === "movement") return movementHint(options, selected);
  if (kind === "rituals") return ritualsHint(reference.cards, options);
  if (kind === "runes") {
    return selected ? "Now click the shield it should act on." : "Click a glowing shield.";
  }
  const text = card && !SELF_EXPLAINED.includes(kind) && faceOf(reference, card).text;
  const isAnyRow =
    kind === "target" && options.some(({ args }) => !`${args.slot}`.startsWith("r1"));
  const how = needsSearch(asking, options) ? SEARCH : isAnyRow ? ANY_ROW : HINTS[kind];
  return [how, text && `The card says: “${text}”`].filter(Boolean).join(" ");
}

/**
 * @param {Option[]} options
 * @param {string | null} selected
 */
function movementHint(options, selected) {
  if (selected?.startsWith("hand:"))
    return "Now click a glowing slot. A number there is what your lead gains.";
  if (selected) return "Now click a glowing slot to move it there, or a glowing shield to swap.";
  /** @param {string} verb */
  const may = (verb) => options.some((option) => option.verb === verb);
  const hints = [
    may("place") && "To place, click or drag a shield from your hand.",
    may("swap") && "To swap, drag one shield onto another.",
    !may("swap") && (may("raven") || may("granted")) && "A glowing shield has a move of its own.",
    options.some(abilitySpot) && ABILITY,
  ].filter(Boolean);
  return hints.length > 0 ? hints.join(" ") : "You have no moves left.";
}

/**
 * @param {Reference["cards"]} cards
 * @param {Option[]} options
 */
function ritualsHint(cards, options) {
  const playable = options
    .filter(({ verb }) => verb === "play")
    .map(({ args }) => cards[args.card]);
  const ability = options.some(abilitySpot) ? ` ${ABILITY}` : "";
  if (playable.length === 0) return `Nothing in your hand can be played now.${ability}`;
  const element = playable.some(({ kind }) => kind === "element");
  const why = element ? " An Element unlocks a Jarl ability for shields that match it." : "";
  return `Click a glowing card to play it.${why}${ability}`;
}
