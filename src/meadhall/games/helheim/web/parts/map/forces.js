/** The layers of the map that show a position: control and fog, buildings, armies and fleets. */

import { svg } from "/static/lib/dom.js";
import { forcesOf, total } from "../labels.js";
import { heraldry } from "../panel/widgets.js";
import { glyph } from "./terrain.js";

/**
 * @import {Amounts, Territory, View, Zone} from "../../generated.js"
 * @import {Chart, Point} from "./hexes.js"
 * @import {Context} from "../../types.js"
 * @typedef {{id: string | null, count: number | "?"}} Count
 */

const PLATE = { height: 25, emblem: 23, digit: 10, icon: 19, gap: 3, widest: 90 };

/**
 * A nation is shown as a player's from when it is picked, before its land is dealt.
 *
 * @param {Territory} land
 * @param {Context} context
 */
function masterOf({ id, controller }, { view, reference }) {
  if (view.round > 0) return controller;
  const seat = view.powers.findIndex(({ nation }) => nation === reference.territories[id].nation);
  return seat < 0 ? null : seat;
}

/**
 * @param {Chart} chart
 * @param {Context} context
 */
export function control(chart, context) {
  const { view } = context;
  const isDealt = view.powers.some(({ territories }) => territories > 0);
  const places = [
    ...view.territories.map((land) => ({
      ...land,
      seat: masterOf(land, context),
      seen: land.armies,
    })),
    ...view.zones.map(({ id, holder, ships }) => ({ id, seat: holder, seen: ships })),
  ];
  return places.map(({ id, seat, seen }) => {
    const d = chart.shapes.get(id);
    const isSea = id in context.reference.zones;
    return svg(
      "g.realm",
      { "data-key": id, "data-seat": seat, "data-sea": isSea },
      seat !== null && [
        !isSea && svg("path.paint", { d }),
        svg("path.hatch", { d, fill: `url(#hatch-${heraldry(view, seat)})` }),
      ],
      !seen && isDealt && svg("path.fog", { d }),
    );
  });
}

/**
 * The borders at which control changes.
 *
 * @param {Chart} chart
 * @param {Context} context
 */
export function frontiers(chart, context) {
  const masters = new Map(
    context.view.territories.map((land) => [land.id, masterOf(land, context)]),
  );
  const d = chart.trace(
    ({ site, beyond = "" }) =>
      site < beyond &&
      masters.has(site) &&
      masters.has(beyond) &&
      masters.get(site) !== masters.get(beyond),
  );
  return svg("path.frontier", { d });
}

/**
 * @param {Chart} chart
 * @param {Context} context
 */
export function forces(chart, context) {
  const { view } = context;
  return [
    ...view.zones.map((zone) => atSea(zone, chart, view)),
    ...view.territories.map((land) => ashore(land, chart.at(land.id), context)),
  ];
}

/**
 * @param {Territory} land
 * @param {Point} at
 * @param {Context} context
 */
function ashore(land, { x, y }, context) {
  const { view } = context;
  const seat = masterOf(land, context);
  const marks = [land.walls !== "open" && land.walls, land.port && "port"].filter((id) => !!id);
  const count = marks.length + Number(seat !== null);
  /** @param {number} index */
  const slot = (index) => ({ x: (index - (count - 1) / 2) * 22, y: -33 });
  return svg(
    "g.site",
    { "data-key": land.id, transform: `translate(${x} ${y})` },
    seat !== null && roundel(view, seat, slot(0)),
    marks.map((id, index) => glyph(String(id), slot(index + count - marks.length), 23)),
    context.focus.yields
      ? harvest(land, context)
      : [
          !land.armies && land.controller !== null && svg("text.unknown", { y: 31 }, "?"),
          plates(view, forcesOf(land.armies, null), 22, 1),
          plates(view, forcesOf(null, land.docked), 44, 0.68),
        ],
  );
}

/**
 * What a territory yields. Of a neutral's home, all may know at least its export.
 *
 * @param {Territory} land
 * @param {Context} context
 */
function harvest({ id, yields }, { view, reference }) {
  const { nation } = reference.territories[id];
  const sold = reference.nations[nation].lands[0] === id && view.exports[nation];
  /** @type {Count[]} */
  const goods = yields ? held(yields) : sold ? [{ id: sold, count: "?" }] : [];
  if (goods.length === 0) return svg("text.unknown", { y: 31 }, "?");
  const { parts, end } = counts(goods, 3);
  const box = { y: -PLATE.height / 2, width: end + 2, height: PLATE.height, rx: 6 };
  return centred([svg("g.plate", {}, svg("rect", box), parts)], end + 2, 22, 1);
}

/**
 * @param {Zone} zone
 * @param {Chart} chart
 * @param {View} view
 */
function atSea({ id, holder, blockaders, ships }, chart, view) {
  const { x, y } = chart.at(id);
  const isClosed = blockaders.length > 0;
  const chain = isClosed && chart.trace(({ site, beyond }) => site === id && beyond !== id);
  return svg(
    "g.site",
    { "data-key": id },
    chain && svg("path.chain", { d: chain }),
    svg(
      "g",
      { transform: `translate(${x} ${y})` },
      holder !== null && roundel(view, holder, { x: isClosed ? -12 : 0, y: -39 }),
      isClosed && glyph("blockade", { x: holder === null ? 0 : 12, y: -39 }, 23),
      plates(view, forcesOf(null, ships), 20, 1, 150),
    ),
  );
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {Point} at
 */
function roundel(view, seat, at) {
  return svg(
    "g.roundel",
    { "data-seat": seat },
    svg("circle", { cx: at.x, cy: at.y, r: 10.5 }),
    glyph(`emblem-${heraldry(view, seat)}`, at, 15),
  );
}

/**
 * A row of counters, one for each power. Where several meet, each shows only its total.
 *
 * @param {View} view
 * @param {{seat: number, units: Amounts}[]} present
 * @param {number} y
 * @param {number} size
 */
function plates(view, present, y, size, widest = PLATE.widest) {
  if (present.length === 0) return null;
  let end = 0;
  const drawn = present.map(({ seat, units }) => {
    const sum = { id: null, count: total(units) };
    const start = end;
    const row = counts(present.length > 1 ? [sum] : held(units), start + PLATE.emblem);
    end = row.end;
    const box = { x: start, y: -PLATE.height / 2, height: PLATE.height, rx: 6 };
    const width = end + 2 - start;
    end += 2 + PLATE.gap;
    return svg(
      "g.plate",
      { "data-seat": seat },
      svg("rect", { ...box, width }),
      svg("rect.flag", { ...box, width: PLATE.emblem - 1 }),
      glyph(`emblem-${heraldry(view, seat)}`, { x: start + 11, y: 0 }, 16),
      row.parts,
    );
  });
  return centred(drawn, end - PLATE.gap, y, size, widest);
}

/** @param {Amounts} amounts */
const held = (amounts) =>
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
    end += String(count).length * PLATE.digit + (id ? PLATE.icon : 3);
    return [svg("text", { x: x + 1, y: 6 }, count), id && glyph(id, { x: end - 9, y: 0 }, 17)];
  });
  return { parts, end };
}

/**
 * @param {SVGElement[]} row
 * @param {number} width
 * @param {number} y
 * @param {number} size
 */
function centred(row, width, y, size, widest = PLATE.widest) {
  const scale = Math.min(size, widest / width);
  return svg("g", { transform: `translate(${(-width * scale) / 2} ${y}) scale(${scale})` }, row);
}
