/** What a worker's visit would do to its owner's goods, as the signs on the board state it. */

import { listed, signed } from "/static/lib/phrases.js";
import { amount, pieces, sentences, WARRIORS } from "./labels.js";

/**
 * @import {Goods, Trade} from "../generated.js"
 * @import {Context} from "../types.js"
 * @typedef {Pick<Context, "view" | "reference">} Position
 */

/**
 * How many of each good a visit adds or takes. What depends on a later choice is left out.
 *
 * @param {string} id
 * @param {Position} position
 * @returns {Goods}
 */
function visitChanges(id, position) {
  const { pay = {}, gain = {} } = visitTrade(id, position);
  const goods = Object.keys({ ...pay, ...gain });
  const changes = goods.map((good) => [good, (gain[good] ?? 0) - (pay[good] ?? 0)]);
  return Object.fromEntries(changes.filter(([, change]) => change !== 0));
}

/**
 * What the viewer would have after a visit, in words.
 *
 * @param {string} id
 * @param {Position} position
 */
export function visitOutcome(id, position) {
  const { view, reference } = position;
  if (view.seat === null) return "";
  const { goods } = view.players[view.seat];
  const changes = visitChanges(id, position);
  const room = roomLeft(goods, reference);
  const joining = pieces(changes, WARRIORS).length;
  const after = Object.entries(changes)
    .filter(([good]) => joining <= room || !WARRIORS.includes(good))
    .map(([good, change]) => amount(good, goods[good] + change));
  return sentences(
    after.length > 0 && `You would have ${listed(after)}.`,
    joining > room && `You have room for ${room || "none"} of its warriors.`,
  );
}

/**
 * Mark on the viewer's stock what a visit to the location that is pointed at would change.
 *
 * @param {HTMLElement} table
 * @param {Element | null} control
 * @param {Position} position
 */
export function showChanges(table, control, position) {
  const { view, reference } = position;
  if (view.seat === null) return;
  const id = control?.matches(".site") && control.getAttribute("data-at");
  const changes = id ? visitChanges(id, position) : {};
  const room = roomLeft(view.players[view.seat].goods, reference);
  for (const stock of table.querySelectorAll("[data-own] [data-good]")) {
    const goods = String(stock.getAttribute("data-good")).split(" ");
    const sum = goods.reduce((total, good) => total + (changes[good] ?? 0), 0);
    const change = WARRIORS.includes(goods[0]) ? Math.min(sum, room) : sum;
    if (change === 0) stock.removeAttribute("data-change");
    else stock.setAttribute("data-change", signed(change));
  }
}

/**
 * How many more warriors a clan may have.
 *
 * @param {Goods} goods
 * @param {Position["reference"]} reference
 */
function roomLeft(goods, { numbers }) {
  return numbers.warrior_limit - pieces(goods, WARRIORS).length;
}

/**
 * @param {string} id
 * @param {Position} position
 * @returns {Partial<Trade>}
 */
function visitTrade(id, { view, reference: { locations, cards, numbers } }) {
  const { kind, good, trades } = locations[id];
  if (good) return { gain: { [good]: view.crafted[good] } };
  if (trades.length === 1) return { ...trades[0], gain: inSupply(trades[0].gain, view.supply) };
  if (kind === "runesmith") return { pay: { wood: numbers.rune_price } };
  if (kind === "huts") return { pay: { coin: view.worker_price } };
  const card = cards[kind === "merchant" ? String(view.merchant) : id];
  if (card?.kind === "public longship") return { pay: card.cost };
  if (card?.kind !== "merchant ship") return {};
  return { pay: { coin: view.merchant_price }, gain: inSupply(card.goods, view.supply) };
}

/**
 * The goods, without any warriors that the supply lacks.
 *
 * @param {Goods} goods
 * @param {Goods} supply
 */
function inSupply(goods, supply) {
  const entries = Object.entries(goods);
  return Object.fromEntries(entries.map(([good, n]) => [good, Math.min(n, supply[good] ?? n)]));
}
