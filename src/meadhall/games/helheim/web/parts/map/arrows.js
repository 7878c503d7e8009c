/** What is drawn across the map: trade routes, the viewer's orders, and last round's battles. */

import { svg } from "/static/lib/dom.js";
import { picksOf, placesOf } from "../draft.js";
import { MOVES } from "../gestures.js";
import { latestBattles } from "../history.js";
import { siteOf } from "../labels.js";
import { between, distance } from "./hexes.js";
import { glyph } from "./terrain.js";

/**
 * @import {Convoy} from "../../generated.js"
 * @import {Pick} from "../draft.js"
 * @import {MapGeometry, Point} from "./hexes.js"
 * @import {Context} from "../../types.js"
 */

/** @type {Record<string, string>} The icon of an order that stays in one place. */
const ORDER_ICONS = {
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
 * @param {MapGeometry} geometry
 * @param {Context} context
 */
export function routes(geometry, { view, reference }) {
  /** @param {Convoy} convoy */
  function route({ parties, zones }) {
    const [from, to] = parties.map((nation, end) => {
      const seat = view.powers.findIndex((power) => power.nation === nation);
      const held = view.territories.filter(({ controller }) => controller === seat);
      const lands = [...reference.nations[nation].lands, ...held.map(({ id }) => id)];
      const zone = zones.at(end ? -1 : 0);
      return geometry.at(lands.find((id) => reference.territories[id].coast === zone) ?? lands[0]);
    });
    const points = zones.length > 0 ? geometry.course(from, zones, to) : bow(from, to);
    return svg("path.route", { d: curve(trim(points, 30)) });
  }
  const trades = view.agreements.filter(({ kind }) => kind === "trade");
  return [...trades, ...view.convoys].map(route);
}

/**
 * @param {MapGeometry} geometry
 * @param {Context} context
 */
export function battleMarks(geometry, context) {
  if (context.view.phase !== "diplomacy") return [];
  return latestBattles(context).map((place) => {
    const { x, y } = geometry.at(place);
    const at = { x: x + 38, y: y + 2 };
    return svg(
      "g.battle-mark",
      {},
      svg("circle", { cx: at.x, cy: at.y, r: 11 }),
      glyph("war", at, 16),
    );
  });
}

/**
 * An arrow or a badge for each of the viewer's orders.
 *
 * @param {MapGeometry} geometry
 * @param {Context} context
 */
export function orderMarks(geometry, { view }) {
  const { draft } = view;
  /** @type {Map<string, number>} How many marks each place, or pair of places, has so far. */
  const markCounts = new Map();
  const orders = draft ? [...draft.orders, ...(draft.under_way ? [draft.under_way] : [])] : [];
  return orders.map((order) => {
    const picks = picksOf(view, order);
    const [from, to] = placesOf(view, order).map(siteOf);
    const isArrow = MOVES.includes(order.verb) && to !== undefined && to !== from;
    const spot = isArrow ? `${from} ${to}` : from;
    const rank = markCounts.get(spot) ?? 0;
    markCounts.set(spot, rank + 1);
    if (!from || (!isArrow && "slot" in order)) return null;
    const mark = isArrow
      ? arrow(arrowPoints(geometry, order.verb, from, to, rank), countOf(picks))
      : badge(order.verb, picks, geometry.at(from), rank);
    return svg("g.order-mark", { "data-verb": order.verb, "data-war": !!order.warning }, mark);
  });
}

/**
 * The arrow of a move that has not been ordered yet.
 *
 * @param {MapGeometry} geometry
 * @param {string} from
 * @param {string} to
 * @param {import("../../types.js").Gesture} move
 */
export function previewArrow(geometry, from, to, { course, warning }) {
  const points = course
    ? trim(geometry.course(geometry.at(from), course, geometry.at(to)), 30)
    : arrowPoints(geometry, "march", from, to, 0);
  return svg("g.order-mark", { "data-verb": "march", "data-war": !!warning }, arrow(points, 0));
}

/**
 * A flag on each territory that the orders so far would give up.
 *
 * @param {MapGeometry} geometry
 * @param {Context} context
 */
export function cautions(geometry, { view: { draft } }) {
  return (draft?.abandoned ?? []).map((land) => {
    const { x, y } = geometry.at(land);
    return svg(
      "g.caution",
      { transform: `translate(${x + 36} ${y - 20})` },
      svg("g.legible", {}, svg("path", { d: "M0-13 13 10H-13Z" }), svg("text", { y: 8 }, "!")),
    );
  });
}

/**
 * The points of an order's arrow.
 *
 * @param {MapGeometry} geometry
 * @param {string} verb
 * @param {string} from
 * @param {string} to
 * @param {number} rank How many orders before it went the same way.
 */
function arrowPoints(geometry, verb, from, to, rank) {
  if (verb === "sail") {
    const course = geometry.course(geometry.at(from), [from, to], geometry.at(to));
    return trim(course, 48).map(({ x, y }) => ({ x, y: y - rank * 22 }));
  }
  const start = geometry.nearest(from, geometry.at(to));
  // Just long enough to cross the border, since the names and the armies are in the middle.
  const end = geometry.nearest(to, start);
  const drop = start.y === end.y ? 10 : 0;
  const belowNames = [start, end].map(({ x, y }) => ({ x, y: y + drop }));
  const [tail, tip] = trim(belowNames, 36);
  return beside([tail, between(tail, tip, 0.5), tip], 10 + rank * 20);
}

/** @param {Pick[]} picks */
function countOf(picks) {
  const counts = picks.filter(({ verb }) => verb === "count");
  return counts.reduce((sum, { args }) => sum + Number(args.count), 0);
}

/**
 * A path between two points that bends to its left.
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
 * Shift a path to its left, so that one coming back lies beside it.
 *
 * @param {Point[]} points
 * @param {number} by
 */
function beside(points, by) {
  const [from, to] = points;
  const scale = by / distance(from, to);
  return points.map(({ x, y }) => ({
    x: x + (to.y - from.y) * scale,
    y: y - (to.x - from.x) * scale,
  }));
}

/**
 * Shorten a path at both ends.
 *
 * @param {Point[]} points
 * @param {number} by
 */
function trim(points, by) {
  const [start, end] = [points, points.toReversed()].map(([outer, inner]) =>
    between(outer, inner, by / distance(outer, inner)),
  );
  return [start, ...points.slice(1, -1), end];
}

/**
 * The SVG path through these points, with rounded corners.
 *
 * @param {Point[]} points
 */
function curve(points) {
  const end = points[points.length - 1];
  const bends = points.slice(1, -1).map((corner, index) => {
    const next = points[index + 2];
    const { x, y } = next === end ? end : between(corner, next, 0.5);
    return `Q${corner.x} ${corner.y} ${x} ${y}`;
  });
  return `M${points[0].x} ${points[0].y}${bends.join("")}L${end.x} ${end.y}`;
}

/**
 * @param {Point[]} points
 * @param {number} count
 */
function arrow(points, count) {
  const [tip, pull] = points.toReversed();
  const d = curve(points);
  const angle = (Math.atan2(tip.y - pull.y, tip.x - pull.x) * 180) / Math.PI;
  const { x, y } =
    points.length > 3 ? between(points[1], points[2], 0.5) : between(points[0], points[1], 0.6);
  return [
    svg("path.casing", { d }),
    svg("path.head", {
      d: "M-5-11 15 0-5 11Z",
      transform: `translate(${tip.x} ${tip.y}) rotate(${angle})`,
    }),
    svg("path.shaft", { d }),
    count > 0 &&
      svg(
        "g.legible",
        {},
        svg("circle", { cx: x, cy: y, r: 11 }),
        svg("text", { x, y: y + 6 }, count),
      ),
  ];
}

/**
 * The icon of an order that stays in one place.
 *
 * @param {string} verb
 * @param {Pick[]} picks
 * @param {Point} middle
 * @param {number} rank
 */
function badge(verb, picks, middle, rank) {
  const unit = picks.find(({ slot }) => slot === "unit")?.args.unit;
  const at = { x: middle.x - 32 + rank * 21, y: middle.y + 44 };
  const sign = TAKES_AWAY.includes(verb) ? "−" : "+";
  return [
    svg("circle.order-badge", { cx: at.x, cy: at.y, r: 12 }),
    glyph(ORDER_ICONS[verb] ?? String(unit ?? "carrack"), at, 17),
    verb !== "stance" && svg("text.sign.legible", { x: at.x - 10, y: at.y - 4 }, sign),
  ];
}
