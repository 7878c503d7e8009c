/** What is drawn across the map: trade routes, the viewer's orders, and last round's battles. */

import { svg } from "/static/lib/dom.js";
import { MOVES } from "../gestures.js";
import { named, siteOf } from "../labels.js";
import { latestBattles } from "../panel/report.js";
import { between, distance } from "./hexes.js";
import { glyph } from "./terrain.js";

/**
 * @import {Convoy, Order, Unfinished} from "../../generated.js"
 * @import {Chart, Point} from "./hexes.js"
 * @import {Context} from "../../types.js"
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
    const way = zones.length > 0 ? chart.course(from, zones, to) : bow(from, to);
    return svg("path.route", { d: curve(trim(way, 30)) });
  }
  const trades = view.agreements.filter(({ kind }) => kind === "trade");
  return [...trades, ...view.convoys].map(route);
}

/**
 * @param {Chart} chart
 * @param {Context} context
 */
export function battleMarks(chart, context) {
  if (context.view.phase !== "diplomacy") return [];
  return latestBattles(context).map((place) => {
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
    const mark = isArrow
      ? arrow(wayOf(chart, order.verb, from, to, rank), countOf(order))
      : badge(order, chart.at(from), rank);
    return svg("g.order-mark", { "data-verb": order.verb, "data-war": !!order.warning }, mark);
  });
}

/**
 * A flag on each territory that the orders so far would give up.
 *
 * @param {Chart} chart
 * @param {Context} context
 */
export function cautions(chart, { view: { draft } }) {
  return (draft?.abandoned ?? []).map((land) => {
    const { x, y } = chart.at(land);
    return svg(
      "g.caution",
      { transform: `translate(${x + 36} ${y - 20})` },
      svg("path", { d: "M0-13 13 10H-13Z" }),
      svg("text", { y: 8 }, "!"),
    );
  });
}

/**
 * @param {Chart} chart
 * @param {string} verb
 * @param {string} from
 * @param {string} to
 * @param {number} rank How many orders before it went the same way.
 */
function wayOf(chart, verb, from, to, rank) {
  if (verb === "sail") {
    const course = chart.course(chart.at(from), [from, to], chart.at(to));
    return trim(course, 48).map(({ x, y }) => ({ x, y: y - rank * 22 }));
  }
  const start = chart.nearest(from, chart.at(to));
  // Just long enough to cross the border, since the names and the armies are in the middle.
  const end = chart.nearest(to, start);
  const drop = start.y === end.y ? 10 : 0;
  const belowNames = [start, end].map(({ x, y }) => ({ x, y: y + drop }));
  const [tail, tip] = trim(belowNames, 36);
  return beside([tail, between(tail, tip, 0.5), tip], 10 + rank * 20);
}

/** @param {Order | Unfinished} order */
function countOf({ picks }) {
  const counts = picks.filter(([, key]) => key.startsWith("count:"));
  return counts.reduce((sum, [, key]) => sum + Number(named(key)), 0);
}

/**
 * A way that bends to its left.
 *
 * @param {Point} from
 * @param {Point} to
 */
function bow(from, to) {
  const bend = 0.18;
  const { x, y } = between(from, to, 0.5);
  return [from, { x: x + (to.y - from.y) * bend, y: y - (to.x - from.x) * bend }, to];
}

/**
 * The same way, moved to its left, so that one coming back lies beside it.
 *
 * @param {Point[]} way
 * @param {number} by
 */
function beside(way, by) {
  const [from, to] = way;
  const scale = by / distance(from, to);
  return way.map(({ x, y }) => ({
    x: x + (to.y - from.y) * scale,
    y: y - (to.x - from.x) * scale,
  }));
}

/**
 * The same way, with both ends drawn in.
 *
 * @param {Point[]} way
 * @param {number} by
 */
function trim(way, by) {
  const [start, end] = [way, way.toReversed()].map(([outer, inner]) =>
    between(outer, inner, by / distance(outer, inner)),
  );
  return [start, ...way.slice(1, -1), end];
}

/**
 * A path that rounds each corner of a way.
 *
 * @param {Point[]} way
 */
function curve(way) {
  const end = way[way.length - 1];
  const bends = way.slice(1, -1).map((corner, index) => {
    const next = way[index + 2];
    const { x, y } = next === end ? end : between(corner, next, 0.5);
    return `Q${corner.x} ${corner.y} ${x} ${y}`;
  });
  return `M${way[0].x} ${way[0].y}${bends.join("")}L${end.x} ${end.y}`;
}

/**
 * @param {Point[]} way
 * @param {number} count
 */
function arrow(way, count) {
  const [tip, pull] = way.toReversed();
  const d = curve(way);
  const angle = (Math.atan2(tip.y - pull.y, tip.x - pull.x) * 180) / Math.PI;
  const { x, y } = way.length > 3 ? between(way[1], way[2], 0.5) : between(way[0], way[1], 0.6);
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
 * @param {Order | Unfinished} order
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
