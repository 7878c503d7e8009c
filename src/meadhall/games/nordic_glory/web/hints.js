/** A plain word on how to answer each kind of prompt. */

import { runeText, title } from "./words.js";

/** @import {Asking, Reference, View} from "./types.js" */

/** @type {Record<string, string>} */
const HINTS = {
  draw: "Shields fight for you. The Ritual Deck holds spells, and the Elements that wake your Jarl.",
  target:
    "Click a shield in the enemy's Row 1. Damage beyond its Defense hits their Jarl, so a weak one lets more through.",
  protection: "Click a glowing shield to have it take the hit instead, or let the target stand.",
  luck: "Click one of your dice to roll it again. The new face stands, even if it is worse.",
  "battle-reroll": "Both sides would roll all their dice again, and the new roll stands.",
  fill: "Row 1 never stays empty. The column you choose sends its backmost shield across.",
  upkeep: "A troll stays only if your Jarl gives up a matching Element. Otherwise it leaves now.",
  "pick-shield": "Click a glowing shield.",
  "pick-host": "Click the glowing shield that should carry it.",
  "troll-slot": "Click a Row 1 shield. It is destroyed, and the troll fights for that side.",
  destination: "Click the glowing slot where it should go.",
  "pick-card": "Click a glowing card.",
  column: "Click the glowing slot of a column.",
  predict: "Guess how the sum of your battle dice will compare with the enemy's.",
};

/**
 * @param {Reference} reference
 * @param {View} view
 * @param {string | null} selected
 */
export function hintFor(reference, { asking, rune }, selected) {
  if (!asking) return "";
  if (asking.kind === "movement") return movementHint(asking, selected);
  if (asking.kind === "rituals") return ritualsHint(asking);
  if (asking.kind === "runes" && rune) {
    const how = selected ? "Now click the shield it should act on." : "Click a glowing bearer.";
    return `${title(rune.rune)}: ${runeText(reference, rune.rune)} ${how}`;
  }
  const card = asking.card ? reference.cards[asking.card] : null;
  const source = card?.text ? `${card.name}: ${card.text} ` : "";
  return source + (HINTS[asking.kind] ?? "");
}

/**
 * @param {Asking} asking
 * @param {string | null} selected
 */
function movementHint({ placed, swapped }, selected) {
  if (selected?.startsWith("hand:")) return "Now click a glowing slot to place it.";
  if (selected) return "Now click a glowing slot to move it there, or a glowing shield to swap.";
  const hints = [
    !placed && "To place a shield, click it in your hand, then a slot.",
    !swapped && "To swap two neighbours, click one, then the other.",
    swapped && "Any shield that still glows on your mat has a move of its own.",
    !placed && !swapped && "Row 1 does the fighting.",
  ];
  return hints.filter(Boolean).join(" ");
}

/** @param {Asking} asking */
function ritualsHint({ rituals_left, elements_left }) {
  if (!rituals_left && !elements_left) return "";
  const why = elements_left ? " An Element unlocks a Jarl ability for shields that match it." : "";
  return `Click a glowing card to play it.${why}`;
}
