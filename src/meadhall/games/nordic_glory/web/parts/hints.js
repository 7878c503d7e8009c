/** The hint that explains how to answer each kind of prompt. */

/**
 * @import {Option} from "/static/board/types.js"
 * @import {Reference, View} from "../generated.js"
 */

/** @type {Record<string, string>} */
const HINTS = {
  draw: "Shields fight for you. The Ritual Deck holds spells, and the Elements that wake your Jarl.",
  target:
    "Click a shield in the enemy's Row 1. Damage beyond its Defense hits their Jarl, so a weak one lets more through.",
  protection: "Click a glowing shield to have it take the hit instead, or let the target stand.",
  luck: "Click one of your dice to roll it again. The new face stands, even if it is worse.",
  "battle-reroll": "The new roll stands, even if it is worse.",
  fill: "Row 1 never has a gap. Click the glowing shield that should fill it.",
  upkeep: "Paying takes the Element card off your Jarl, along with the ability that it unlocked.",
  "pick-shield": "Click a glowing shield.",
  "pick-host": "Click the glowing shield that should carry it.",
  "troll-slot": "Click one of your own shields to have the troll fight for you.",
  destination: "Click the glowing slot where it should go.",
  "pick-card": "Click a glowing card.",
  column: "Click the glowing slot of a column.",
  predict: "Equal sums count as a wrong guess.",
};

/** Their questions already say what the card does. */
const SELF_EXPLAINED = ["troll-slot", "battle-reroll"];

/**
 * @param {Reference} reference
 * @param {View} view
 * @param {Option[]} options
 * @param {string | null} selected
 */
export function hint({ cards }, { asking }, options, selected) {
  if (!asking) return "";
  const { kind, card } = asking;
  if (kind === "movement") return movementHint(options, selected);
  if (kind === "rituals") return ritualsHint(cards, options);
  if (kind === "runes") {
    return selected
      ? "Now click the shield it should act on."
      : "Click a glowing shield to use it.";
  }
  const text = card && !SELF_EXPLAINED.includes(kind) && cards[card].text;
  return [HINTS[kind], text && `The card says: “${text}”`].filter(Boolean).join(" ");
}

/**
 * @param {Option[]} options
 * @param {string | null} selected
 */
function movementHint(options, selected) {
  if (selected?.startsWith("hand:")) return "Now click a glowing slot to place it.";
  if (selected) return "Now click a glowing slot to move it there, or a glowing shield to swap.";
  /** @param {string} verb */
  const may = (verb) => options.some((option) => option.verb === verb);
  const hints = [
    may("place") && "To place: click a shield in your hand, then a slot.",
    may("swap") && "To swap: click one shield, then the other.",
    !may("swap") && (may("raven") || may("granted")) && "A glowing shield has a move of its own.",
  ].filter(Boolean);
  return hints.length > 0 ? `${hints.join(" ")} Row 1 fights.` : "You have no moves left.";
}

/**
 * @param {Reference["cards"]} cards
 * @param {Option[]} options
 */
function ritualsHint(cards, options) {
  const playable = options
    .filter(({ verb }) => verb === "play")
    .map(({ args }) => cards[args.card]);
  if (playable.length === 0) return "Nothing in your hand can be played now.";
  const element = playable.some(({ kind }) => kind === "element");
  const why = element ? " An Element unlocks a Jarl ability for shields that match it." : "";
  return `Click a glowing card to play it.${why}`;
}
