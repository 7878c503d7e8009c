/** For the result screen: where each side's points came from. */

import { h } from "/static/lib/dom.js";
import { title } from "./labels.js";

/** @import {Reference, View} from "../generated.js" */

/**
 * @param {Reference} reference
 * @param {View} view
 */
export function review({ cards }, view) {
  const rows = view.sides.map(({ name, score, kills }, seat) => {
    const rest = kills.reduce((points, id) => points - cards[id].rank, score);
    const parts = kills.map((id) => title(cards[id]));
    if (rest > 0) parts.push(`${rest} for victims that have left the pile`);
    const heading = h("dt", { "data-seat": seat }, `${name}: ${score}`);
    return h("div", {}, heading, h("dd", {}, parts.join(", ") || "No kills"));
  });
  return h("dl.tally", {}, rows);
}
