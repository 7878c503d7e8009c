/** Each side's totals of throws, swaps and groundings, for the result screen. */

import { h } from "/static/lib/dom.js";

/**
 * @import {Scene} from "/static/board/types.js"
 * @import {GameEvent, View} from "../generated.js"
 */

/** @type {[string, (event: GameEvent) => number][]} What each event adds to each tally. */
const TALLIES = [
  ["Spaces thrown", ({ kind, data }) => (kind === "turn" ? data.face : 0)],
  ["Spaces lost for want of a move", ({ kind, data }) => (kind === "no-move" ? data.number : 0)],
  ["Swaps made", ({ kind, data }) => Number(kind === "move" && data.swaps)],
  ["Times aground", ({ kind, data }) => Number(kind === "move" && data.end !== data.rests)],
];

/**
 * @param {GameEvent[]} log
 * @param {number[]} seats
 * @returns {[name: string, totals: number[]][]}
 */
export function tallies(log, seats) {
  return TALLIES.map(([name, amount]) => [
    name,
    seats.map((seat) =>
      log.filter((event) => event.seat === seat).reduce((sum, event) => sum + amount(event), 0),
    ),
  ]);
}

/** @param {Scene<View, GameEvent>} scene */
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
