/** Which units a move takes: those that the viewer has counted out, or else a sensible default. */

import { placesOf } from "./draft.js";
import { ARMIES, amountsText, SHIPS, sum } from "./labels.js";

/**
 * @import {Group, Opening, Reference} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/** What each count of an order stands for. Ships that carry armies are counted apart. */
export const KINDS = {
  armies: /** @type {readonly string[]} */ (ARMIES),
  ships: [...SHIPS, ...SHIPS.map((ship) => `loaded-${ship}`)],
};

/** @param {number[]} counts */
export const familyOf = (counts) => (counts.length === ARMIES.length ? "armies" : "ships");

/** @param {string} kind */
export const unitOf = (kind) => kind.replace("loaded-", "");

/**
 * As many of the wanted units as can go, the first kinds first.
 *
 * @param {number[]} wanted
 * @param {Group} group
 */
export function within(wanted, { counts, room }) {
  let left = room;
  return counts.map((most, kind) => {
    const count = Math.min(wanted[kind], most, left);
    left -= count;
    return count;
  });
}

/**
 * The counts that a move would be sent with.
 *
 * @param {Context} context
 * @param {Opening} opening
 */
export function chosenCounts(context, opening) {
  const { group } = opening;
  if (!group) return [];
  const wanted = context.focus.groups[familyOf(group.counts)];
  const chosen = wanted && within(wanted, group);
  if (chosen && sum(chosen) > 0) return chosen;
  const counts = [...group.counts];
  if (sum(counts) > 1 && needsGarrison(context, placesOf(context.view, opening)[0]))
    counts[counts.findIndex((count) => count > 0)] -= 1;
  return within(counts, group);
}

/**
 * Whether a place is a neutral's land that the viewer holds, and to which no order adds an army.
 *
 * @param {Context} context
 * @param {string} place
 */
function needsGarrison({ view, reference }, place) {
  const land = view.territories.find(({ id }) => id === place);
  if (!land || land.controller !== view.seat) return false;
  const { nation } = reference.territories[place];
  const isReinforced = view.draft?.orders.some(
    (order) =>
      ["recruit", "march", "land"].includes(order.verb) && placesOf(view, order).at(-1) === place,
  );
  return !isReinforced && !view.powers.some((power) => power.nation === nation);
}

/**
 * Word a group, as in "2 Infantry and 1 Cavalry".
 *
 * @param {Reference} reference
 * @param {number[]} counts
 */
export function groupText(reference, counts) {
  /** @type {Record<string, number>} */
  const units = {};
  KINDS[familyOf(counts)].forEach((kind, index) => {
    units[unitOf(kind)] = (units[unitOf(kind)] ?? 0) + counts[index];
  });
  return amountsText(reference, units);
}
