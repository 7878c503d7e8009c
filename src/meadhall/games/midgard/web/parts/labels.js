/** Names and phrases, and queries on a view. */

import { capital, counted, listed } from "/static/lib/phrases.js";

/** @import {Card, Die, Goods, Post, Reference, View} from "../generated.js" */

export const WARRIORS = ["sword", "spear", "axe"];
export const CARGO = [...WARRIORS, "food"];
export const WARES = ["food", "wood", "coin"];

/**
 * @param {string} good
 * @param {number} count
 */
export function amount(good, count) {
  if (WARRIORS.includes(good)) return counted(count, good);
  if (good === "worker") return counted(count, good);
  return good === "coin" ? counted(count, "Coin") : `${count} ${capital(good)}`;
}

/** @param {Goods} goods */
export function amounts(goods) {
  const held = Object.entries(goods).filter(([, count]) => count > 0);
  return listed(held.map(([good, count]) => amount(good, count))) || "nothing";
}

/**
 * One entry for each piece.
 *
 * @param {Goods} goods
 * @param {string[]} kinds
 * @returns {string[]}
 */
export function pieces(goods, kinds = CARGO) {
  return kinds.flatMap((kind) => Array(goods[kind] ?? 0).fill(kind));
}

/**
 * The count of each kind among these pieces.
 *
 * @param {string[]} kinds
 * @returns {Goods}
 */
export function tallied(kinds) {
  return Object.fromEntries(kinds.map((kind) => [kind, kinds.filter((k) => k === kind).length]));
}

/**
 * @param {Die} die
 * @param {Reference} reference
 */
export function isBlank({ face }, { faces }) {
  return face !== null && faces[face].damage + faces[face].shields === 0;
}

/**
 * A shore's number, or 0 for a post on land.
 *
 * @param {{id: string}} post
 */
export function shoreOf({ id }) {
  return Number(id.split("shore-")[1] ?? 0);
}

/**
 * @param {View} view
 * @param {string | null} id
 */
export function postOf(view, id) {
  return /** @type {Post} */ (view.posts.find((post) => post.id === id));
}

/**
 * @param {View} view
 * @param {number[]} seats
 */
export function names(view, seats) {
  return listed(seats.map((seat) => view.players[seat].name));
}

/** @param {Card} card */
export function colourOf(card) {
  return "colour" in card ? card.colour : undefined;
}

/** @param {Card} card */
export function kindOf(card) {
  const colour = colourOf(card);
  return capital(colour ? `${colour} ${capital(card.kind)}` : card.kind);
}

/**
 * Describe a card for a screen reader.
 *
 * @param {Card} card
 * @param {number} [coins] Those that lie on it.
 */
export function describeCard(card, coins = 0) {
  const name = `${card.name}, ${kindOf(card)}${card.stand_in ? ", a stand-in" : ""}.`;
  const worth = card.kind === "rune" && `Worth ${card.glory} Glory.`;
  return sentences(name, card.text, worth, coins > 0 && `It guards ${amount("coin", coins)}.`);
}

/** @param {...(string | false | null | undefined)} parts */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
