/** The named counters on a side's pieces, Jarl and rituals. */

import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";

/** @import {CounterPile, Side} from "../generated.js" */

/**
 * The counters on the piece in a slot, and on its attachment.
 *
 * @param {Side} side
 * @param {string} slot
 */
export function countersAt({ counters = [] }, slot) {
  return counters.filter((pile) => pile.slot === slot);
}

/**
 * The counters on a Jarl, or on a ritual that is in force.
 *
 * @param {Side} side
 * @param {string | null} card
 */
export function countersOn({ counters = [] }, card) {
  return counters.filter((pile) => pile.slot === null && pile.card === card);
}

/** @param {Pick<CounterPile, "name" | "count">} pile */
export function counterWords({ name, count }) {
  return counted(count, `${name} counter`);
}

/**
 * A pile's count, with its name where there is room for it.
 *
 * @param {CounterPile} pile
 */
export function counterBadge({ name, count }) {
  return h("span.counter", {}, h("b", {}, count), h("small", {}, name));
}
