/** What each side's luck and seamanship came to, for the result screen. */

import { h } from "/static/dom.js";

/**
 * @import {GameEvent, Scene} from "/static/types.js"
 * @import {View} from "./types.js"
 */

/** @type {[string, string, (data: GameEvent["data"]) => number][]} */
const TALLIES = [
  ["Spaces thrown", "turn", ({ face }) => face],
  ["Spaces lost for want of a move", "no-move", ({ number }) => number],
  ["Swaps made", "move", ({ swaps }) => Number(swaps)],
  ["Times aground", "move", ({ end, rests }) => Number(end !== rests)],
];

/**
 * @param {GameEvent[]} log
 * @param {number[]} seats
 * @returns {[name: string, totals: number[]][]}
 */
export function tallies(log, seats) {
  return TALLIES.map(([name, kind, amount]) => [
    name,
    seats.map((seat) =>
      log
        .filter((event) => event.kind === kind && event.seat === seat)
        .reduce((sum, { data }) => sum + amount(data), 0),
    ),
  ]);
}

/** @param {Scene<View>} scene */
export function review({ view, log }) {
  const rows = tallies(log, [...view.sides.keys()]).map(([name, totals]) => row(name, totals));
  const names = view.sides.map(({ name }, seat) => h("th", { "data-seat": seat }, name));
  const home = view.sides.map((side) => side.home);
  return h("table.tallies", {}, h("tr", {}, h("td"), names), row("Ships in Valhalla", home), rows);
}

/**
 * @param {string} name
 * @param {number[]} totals
 */
function row(name, totals) {
  const cells = totals.map((total) => h("td", {}, total));
  return h("tr", {}, h("th", { scope: "row" }, name), cells);
}
