/** For the result screen: how the game ended, where its battles were won, and the built decks. */

import { h } from "/static/lib/dom.js";
import { foldedDeckList } from "./deck-list.js";
import { nearSeat } from "./slots.js";

/**
 * @import {Scene} from "/static/board/types.js"
 * @import {Battle, GameEvent, Reference, View} from "../generated.js"
 */

const DAMAGE_EVENTS = ["battle", "damage", "leave", "jarl"];
const LINES_SHOWN = 4;
const GAPS_SHOWN = 3;

/**
 * @param {Reference} reference
 * @param {Scene<View, GameEvent>} scene
 * @param {(text: string) => string} named Puts people's names in a line of the log.
 */
export function review(reference, { view, log }, named) {
  const lists = view.sides.flatMap((side) => foldedDeckList(reference, side) ?? []);
  /** @type {Battle[]} */
  const battles = log.filter((event) => event.kind === "battle").map(({ data }) => data);
  if (battles.length === 0) return lists.length > 0 ? h("div.review", {}, lists) : null;
  const seats = [nearSeat(view), 1 - nearSeat(view)];
  /** @param {string} name @param {number[]} values By seat. */
  const row = (name, values) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      seats.map((seat) =>
        h("td", { "data-seat": seat, "data-ahead": values[seat] > values[1 - seat] }, values[seat]),
      ),
    );
  const names = seats.map((seat) => h("th", { "data-seat": seat }, view.sides[seat].name));
  const won = view.sides.map((_, seat) => battles.filter(({ winner }) => winner === seat).length);
  const fallen = view.sides.map(({ valhalla }) => valhalla.count);
  return h(
    "div.review",
    {},
    h("p", {}, lastDamageLines(log).map(named).join(" ")),
    h(
      "table",
      {},
      h("tr", {}, h("td"), names),
      row("Battles won", won),
      row("Enemy shields fallen", fallen.toReversed()),
      h("tr", {}, h("th", { colspan: 3 }, "Widest score gaps, all battles added")),
      widestGaps(battles).map(({ name, sums }) => row(name, sums)),
    ),
    lists,
  );
}

/** @param {GameEvent[]} log */
function lastDamageLines(log) {
  const turn = log.slice(log.findLastIndex(({ kind }) => kind === "turn"));
  const lines = turn.filter(({ kind }) => DAMAGE_EVENTS.includes(kind));
  return lines.slice(-LINES_SHOWN).map(({ text }) => text);
}

/**
 * The scoring items in which the sides differed most, over all battles.
 *
 * @param {Battle[]} battles
 */
function widestGaps(battles) {
  const items = battles[0].sheets[0].items.flatMap(({ name, compared }, index) => {
    const sums = [0, 1].map((seat) =>
      battles.reduce((sum, { sheets }) => sum + sheets[seat].items[index].value, 0),
    );
    return compared ? { name, sums, gap: Math.abs(sums[0] - sums[1]) } : [];
  });
  return items.sort((a, b) => b.gap - a.gap).slice(0, GAPS_SHOWN);
}
