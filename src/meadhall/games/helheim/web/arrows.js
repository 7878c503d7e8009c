/** What is drawn across the map: trade routes, the viewer's orders, and last round's battles. */

import { svg } from "/static/dom.js";
import { MOVES } from "./gestures.js";
import { distance, path } from "./hexes.js";
import { latestBattles } from "./report.js";
import { glyph } from "./terrain.js";
import { named, siteOf } from "./words.js";

/**
 * @import {Chart, Point} from "./hexes.js"
 * @import {Context, Convoy, Picks} from "./types.js"
 */

/** @type {Record<string, string>} The icon of an order that stays in one place. */
const WORKS = {
  fortify: "fort",
  "build-port": "port",
  repair: "timber",
  blockade: "blockade",
  lift: "blockade",
  stance: "alliance",
  starve: "food",
};
const TAKES_AWAY = ["disband", "lift", "starve"];

/**
 * @param {Chart} chart
 * @param {Context} context
 */
export function routes(chart, { view, reference }) {
  /** @param {Convoy} convoy */
  function route({ parties, zones }) {
    const [from, to] = parties.map((nation, end) => {
      const seat = view.powers.findIndex((power) => power.nation === nation);
      const held = view.territories.filter(({ controller }) => controller === seat);
      const lands = [...reference.nations[nation].lands, ...held.map(({ id }) => id)];
      const zone = zones.at(end ? -1 : 0);
      return chart.at(lands.find((id) => reference.territories[id].coast === zone) ?? lands[0]);
    });
    const way = zones.map((zone) => chart.at(zone));
    return svg("path.route", { d: way.length > 0 ? path([from, ...way, to]) : bow(from, to).d });
  }
  const trades = view.agreements.filter(({ kind }) => kind === "trade");
  return [...trades, ...view.convoys].map(route);
}

/**
 * @param {Chart} chart
 * @param {Context} context
 */
export function battleMarks(chart, { view, log }) {
  if (view.phase !== "diplomacy") return [];
  return latestBattles(log, view.round - 1).map((place) => {
    const { x, y } = chart.at(place);
    const at = { x: x + 38, y: y + 2 };
    return svg("g.clash", {}, svg("circle", { cx: at.x, cy: at.y, r: 11 }), glyph("war", at, 16));
  });
}

/**
 * @param {Chart} chart
 * @param {Context} context
 */
export function orderMarks(chart, { view: { draft } }) {
  /** @type {Map<string, number>} How many marks each place, or pair of places, has so far. */
  const crowd = new Map();
  const orders = draft ? [...draft.orders, ...(draft.under_way ? [draft.under_way] : [])] : [];
  return orders.map((order) => {
    const places = order.picks.filter(([, key]) => key.startsWith("at:"));
    const [from, to] = places.map(([, key]) => siteOf(named(key)));
    const isArrow = MOVES.includes(order.verb) && to !== undefined && to !== from;
    const spot = isArrow ? `${from} ${to}` : from;
    const rank = crowd.get(spot) ?? 0;
    crowd.set(spot, rank + 1);
    if (!from || (!isArrow && "slot" in order)) return null;
    const start = isArrow ? chart.nearest(from, chart.at(to)) : chart.at(from);
    const isVoyage = order.verb === "sail";
    const mark = isArrow
      ? arrow(
          isVoyage ? chart.at(from) : start,
          isVoyage ? chart.at(to) : chart.nearest(to, start),
          countOf(order),
          rank,
        )
      : badge(order, start, rank);
    return svg("g.order-mark", { "data-verb": order.verb, "data-war": !!order.warning }, mark);
  });
}

/** @param {Picks} order */
function countOf({ picks }) {
  const counts = picks.filter(([, key]) => key.startsWith("count:"));
  return counts.reduce((sum, [, key]) => sum + Number(named(key)), 0);
}

/**
 * A curve that bends to its left, so that one coming the other way lies beside it.
 *
 * @param {Point} from
 * @param {Point} to
 */
function bow(from, to, bend = 0.18) {
  const pull = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bend,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bend,
  };
  return { pull, d: `M${from.x} ${from.y}Q${pull.x} ${pull.y} ${to.x} ${to.y}` };
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} count
 * @param {number} rank
 */
function arrow(from, to, count, rank) {
  const length = distance(from, to);
  /** @param {number} along */
  const point = (along) => ({
    x: from.x + ((to.x - from.x) * along) / length,
    y: from.y + 12 + ((to.y - from.y) * along) / length,
  });
  const [tail, tip] = [point(24), point(length - 24)];
  const { pull, d } = bow(tail, tip, 0.2 + rank * 0.5);
  const angle = (Math.atan2(tip.y - pull.y, tip.x - pull.x) * 180) / Math.PI;
  const [x, y] = [
    tail.x * 0.42 + pull.x * 0.46 + tip.x * 0.12,
    tail.y * 0.42 + pull.y * 0.46 + tip.y * 0.12,
  ];
  return [
    svg("path.casing", { d }),
    svg("path.head", {
      d: "M-5-11 15 0-5 11Z",
      transform: `translate(${tip.x} ${tip.y}) rotate(${angle})`,
    }),
    svg("path.shaft", { d }),
    count > 0 && svg("circle", { cx: x, cy: y, r: 10 }),
    count > 0 && svg("text", { x, y: y + 5 }, count),
  ];
}

/**
 * @param {Picks} order
 * @param {Point} middle
 * @param {number} rank
 */
function badge(order, middle, rank) {
  const unit = order.picks.find(([slot]) => slot === "unit");
  const at = { x: middle.x - 32 + rank * 21, y: middle.y + 44 };
  const sign = TAKES_AWAY.includes(order.verb) ? "−" : "+";
  return [
    svg("circle.work", { cx: at.x, cy: at.y, r: 12 }),
    glyph(WORKS[order.verb] ?? (unit ? named(unit[1]) : "carrack"), at, 17),
    order.verb !== "stance" && svg("text.sign", { x: at.x - 10, y: at.y - 4 }, sign),
  ];
}
