/** The layers of the map that show a position: control and fog, buildings, armies and fleets. */

import { svg } from "/static/lib/dom.js";
import { forcesOf, total } from "../labels.js";
import { emblemNumber } from "../widgets.js";
import { glyph } from "./terrain.js";

/**
 * @import {Amounts, Territory, View, Zone} from "../../generated.js"
 * @import {MapGeometry, Point} from "./hexes.js"
 * @import {Context} from "../../types.js"
 * @typedef {{id: string | null, count: number | "?"}} Count
 */

const COUNTER = { height: 25, emblem: 23, digit: 10, icon: 19, gap: 3, widest: 90 };

/**
 * The seat to draw as a territory's controller. During setup, that is whoever picked its nation.
 *
 * @param {Territory} land
 * @param {Context} context
 */
function shownController({ id, controller }, { view, reference }) {
  if (view.round > 0) return controller;
  const seat = view.powers.findIndex(({ nation }) => nation === reference.territories[id].nation);
  return seat < 0 ? null : seat;
}

/**
 * Each place's controller, as a colour and a pattern, and the fog over what is unseen.
 *
 * @param {MapGeometry} geometry
 * @param {Context} context
 */
export function control(geometry, context) {
  const { view } = context;
  const isDealt = view.powers.some(({ territories }) => territories > 0);
  const places = [
    ...view.territories.map((land) => ({
      ...land,
      seat: shownController(land, context),
      seen: land.armies,
    })),
    ...view.zones.map(({ id, holder, ships }) => ({ id, seat: holder, seen: ships })),
  ];
  return places.map(({ id, seat, seen }) => {
    const d = geometry.shapes.get(id);
    const isSea = id in context.reference.zones;
    return svg(
      "g.place-control",
      { "data-key": id, "data-seat": seat, "data-sea": isSea },
      seat !== null && [
        !isSea && svg("path.paint", { d }),
        svg("path.hatch", { d, fill: `url(#hatch-${emblemNumber(view, seat)})` }),
      ],
      !seen && isDealt && svg("path.fog", { d }),
    );
  });
}

/**
 * The borders at which control changes.
 *
 * @param {MapGeometry} geometry
 * @param {Context} context
 */
export function frontiers(geometry, context) {
  const controllers = new Map(
    context.view.territories.map((land) => [land.id, shownController(land, context)]),
  );
  const d = geometry.trace(
    ({ site, beyond = "" }) =>
      site < beyond &&
      controllers.has(site) &&
      controllers.has(beyond) &&
      controllers.get(site) !== controllers.get(beyond),
  );
  return svg("path.frontier", { d });
}

/**
 * @param {MapGeometry} geometry
 * @param {Context} context
 */
export function forces(geometry, context) {
  const { view } = context;
  return [
    ...view.zones.map((zone) => zonePieces(zone, geometry, context)),
    ...view.territories.map((land) => territoryPieces(land, geometry.at(land.id), context)),
  ];
}

/**
 * @param {Territory} land
 * @param {Point} at
 * @param {Context} context
 */
function territoryPieces(land, { x, y }, context) {
  const { view } = context;
  const seat = shownController(land, context);
  const marks = [land.walls !== "open" && land.walls, land.port && "port"].filter((id) => !!id);
  const count = marks.length + Number(seat !== null);
  /** @param {number} index */
  const slot = (index) => ({ x: (index - (count - 1) / 2) * 22, y: -33 });
  return svg(
    "g.site",
    { "data-key": land.id, transform: `translate(${x} ${y})` },
    seat !== null && powerEmblem(view, seat, slot(0)),
    marks.map((id, index) => glyph(String(id), slot(index + count - marks.length), 23)),
    context.focus.yields
      ? yieldCounter(land, context)
      : [
          !land.armies && land.controller !== null && unknown(),
          unitCounters(context, forcesOf(land.armies, null), 22, 1),
          unitCounters(context, forcesOf(null, land.docked), 44, 0.68),
        ],
  );
}

/**
 * What a territory yields. Of a neutral's home, all may know at least its export.
 *
 * @param {Territory} land
 * @param {Context} context
 */
function yieldCounter({ id, yields }, { view, reference, isPhone }) {
  const { nation } = reference.territories[id];
  const sold = reference.nations[nation].lands[0] === id && view.exports[nation];
  /** @type {Count[]} */
  const goods = yields ? nonZero(yields) : sold ? [{ id: sold, count: "?" }] : [];
  if (goods.length === 0) return unknown();
  const { parts, end } = counts(goods, 3);
  const box = { y: -COUNTER.height / 2, width: end + 2, height: COUNTER.height, rx: 6 };
  return centred(
    [svg("g.unit-counter", {}, svg("rect", box), parts)],
    end + 2,
    22,
    isPhone ? 1 : Math.min(1, COUNTER.widest / (end + 2)),
  );
}

const unknown = () => svg("text.unknown.legible", { y: 31 }, "?");

/**
 * @param {Zone} zone
 * @param {MapGeometry} geometry
 * @param {Context} context
 */
function zonePieces({ id, holder, blockaders, ships }, geometry, context) {
  const { view } = context;
  const { x, y } = geometry.at(id);
  const isClosed = blockaders.length > 0;
  const chain = isClosed && geometry.trace(({ site, beyond }) => site === id && beyond !== id);
  return svg(
    "g.site",
    { "data-key": id },
    chain && svg("path.chain", { d: chain }),
    svg(
      "g",
      { transform: `translate(${x} ${y})` },
      holder !== null && powerEmblem(view, holder, { x: isClosed ? -12 : 0, y: -39 }),
      isClosed && glyph("blockade", { x: holder === null ? 0 : 12, y: -39 }, 23),
      unitCounters(context, forcesOf(null, ships), 20, 1, 150),
    ),
  );
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {Point} at
 */
function powerEmblem(view, seat, at) {
  return svg(
    "g.power-emblem",
    { "data-seat": seat },
    svg("circle", { cx: at.x, cy: at.y, r: 10.5 }),
    glyph(`emblem-${emblemNumber(view, seat)}`, at, 15),
  );
}

/**
 * A row of counters, one for each power. Where several meet, each shows only its total. A phone
 * never shrinks a counter, and so shows a total for a mixed force too.
 *
 * @param {Context} context
 * @param {{seat: number, units: Amounts}[]} present
 * @param {number} y
 * @param {number} size
 */
function unitCounters({ view, isPhone }, present, y, size, widest = COUNTER.widest) {
  if (present.length === 0) return null;
  let end = 0;
  const drawn = present.map(({ seat, units }) => {
    const sum = { id: null, count: total(units) };
    const start = end;
    const kinds = nonZero(units);
    const isSummed = present.length > 1 || (isPhone && kinds.length > 1);
    const row = counts(isSummed ? [sum] : kinds, start + COUNTER.emblem);
    end = row.end;
    const box = { x: start, y: -COUNTER.height / 2, height: COUNTER.height, rx: 6 };
    const width = end + 2 - start;
    end += 2 + COUNTER.gap;
    return svg(
      "g.unit-counter",
      { "data-seat": seat },
      svg("rect", { ...box, width }),
      svg("rect.flag", { ...box, width: COUNTER.emblem - 1 }),
      glyph(`emblem-${emblemNumber(view, seat)}`, { x: start + 11, y: 0 }, 16),
      row.parts,
    );
  });
  const width = end - COUNTER.gap;
  return centred(drawn, width, y, isPhone ? 1 : Math.min(size, widest / width));
}

/** @param {Amounts} amounts */
const nonZero = (amounts) =>
  Object.entries(amounts).flatMap(([id, count]) => (count > 0 ? { id, count } : []));

/**
 * Numbers and their icons in a row, and where it ends.
 *
 * @param {Count[]} shown
 * @param {number} start
 */
function counts(shown, start) {
  let end = start;
  const parts = shown.flatMap(({ id, count }) => {
    const x = end;
    end += String(count).length * COUNTER.digit + (id ? COUNTER.icon : 3);
    return [svg("text", { x: x + 1, y: 6 }, count), id && glyph(id, { x: end - 9, y: 0 }, 17)];
  });
  return { parts, end };
}

/**
 * @param {SVGElement[]} row
 * @param {number} width
 * @param {number} y
 * @param {number} scale
 */
function centred(row, width, y, scale) {
  return svg(
    "g",
    { transform: `translate(${(-width * scale) / 2} ${y}) scale(${scale})` },
    svg("g.legible", {}, row),
  );
}
