/** The layers of the map that no move changes: water, land, borders, coasts and names. */

import { svg } from "/static/lib/dom.js";
import { ICONS } from "../icons.js";
import { noise, path, touch } from "./hexes.js";

/**
 * @import {Reference} from "../../generated.js"
 * @import {MapGeometry, Edge, Point} from "./hexes.js"
 */

/** A tile of 14 by 14 for each power's land, in the order of the emblems. */
const PATTERNS = [
  "M-2 16 16-2",
  "M0 7h14",
  "M7 6.5v1M0-.5v1M14-.5v1M0 13.5v1M14 13.5v1",
  "M7 0v14",
  "m0 10 7-6 7 6",
  "M-2-2 16 16",
  "M0 7h14M7 0v14",
  "M0 7q3.5-5 7 0t7 0",
  "M4 7h6M7 4v6",
  "M7 3a4 4 0 1 0 .1 0",
  "M0 0 14 14M14 0 0 14",
];
const SCENERY = ["woods", "hills", "fields"];

/**
 * An icon in the map's own units, by its middle.
 *
 * @param {string} id
 * @param {Point} at
 * @param {number} size
 */
export function glyph(id, { x, y }, size) {
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return svg("use", { href: `${ICONS.pathname}#${id}`, ...box });
}

export function patterns() {
  /**
   * @param {string} id
   * @param {string} d
   */
  const tile = (id, d, width = 14, height = width) =>
    svg("pattern", { id, width, height, patternUnits: "userSpaceOnUse" }, svg("path", { d }));
  return svg(
    "defs",
    {},
    PATTERNS.map((d, number) => tile(`hatch-${number}`, d)),
    tile("swell", "M6 12q5-5 10 0t10 0M38 36q5-5 10 0t10 0", 66, 48),
  );
}

/**
 * The layer under the powers' colours: water, land and scenery.
 *
 * @param {MapGeometry} geometry
 * @param {Reference} reference
 */
export function ground(geometry, { territories, zones, nations }) {
  const shore = geometry.trace(
    ({ site, beyond = "" }) => site in territories && !territories[beyond],
  );
  const waters = Object.keys(zones).map((id) =>
    svg("path.water", { d: geometry.shapes.get(id), "data-site": id }),
  );
  const lands = Object.entries(territories).map(([id, { nation }]) =>
    svg("path.land", {
      d: geometry.shapes.get(id),
      "data-site": id,
      "data-shade": Object.keys(nations).indexOf(nation) % 4,
    }),
  );
  const scenery = Object.keys(territories).map((id) => {
    const at = geometry.at(id);
    const kind = SCENERY[Math.floor((noise(at, 2) + 1) * 1.5)];
    return glyph(kind, { x: at.x, y: at.y + 26 }, 42);
  });
  return svg(
    "g",
    {},
    waters,
    svg("path.swell", {
      d: Object.keys(zones)
        .map((id) => geometry.shapes.get(id))
        .join(""),
    }),
    svg("path.shallows", { d: shore }),
    svg("path.shallows.inner", { d: shore }),
    lands,
    svg("g.scenery", {}, scenery),
  );
}

/**
 * The layer over the powers' colours: borders, coasts and cliffs.
 *
 * @param {MapGeometry} geometry
 * @param {Reference} reference
 */
export function lines(geometry, { territories, zones }) {
  /** @param {Edge} edge */
  function kindOf({ site, beyond = "" }) {
    const [land, other] = [territories[site], territories[beyond]];
    if (land && !other) return land.coast === beyond ? "coast" : "cliff";
    // The rest are met from both sides.
    if (site >= beyond) return null;
    if (!land) return beyond in zones ? "sea-line" : null;
    if (!land.borders.includes(beyond)) return "cliff";
    return land.nation === other.nation ? "march-line" : "border";
  }
  // A pack may join territories whose hexes do not touch.
  const crossings = Object.entries(territories).flatMap(([id, { borders }]) =>
    borders
      .filter((other) => id < other && !touch(geometry.at(id), geometry.at(other)))
      .map((other) => path([geometry.at(id), geometry.at(other)])),
  );
  const cliffs = geometry.trace((edge) => kindOf(edge) === "cliff");
  return svg(
    "g.lines",
    {},
    ["sea-line", "march-line", "border", "coast"].map((kind) =>
      svg(`path.${kind}`, { d: geometry.trace((edge) => kindOf(edge) === kind) }),
    ),
    svg("path.cliff", { d: cliffs }),
    svg("path.crags", { d: cliffs }),
    svg("path.crossing", { d: crossings.join("") }),
  );
}

/**
 * @param {MapGeometry} geometry
 * @param {Reference} reference
 */
export function names(geometry, { territories, zones }) {
  const labels = Object.entries({ ...territories, ...zones }).map(([id, { name }]) => {
    const { x, y } = geometry.at(id);
    const cut = name.lastIndexOf(" ");
    const rows = cut < 0 ? [name] : [name.slice(0, cut), name.slice(cut + 1)];
    const top = y - (id in zones ? 14 : rows.length > 1 ? 9 : 2);
    return svg(
      id in zones ? "text.sea-name" : "text.land-name",
      {},
      rows.map((row, index) => {
        const squeezed = row.length > 11 && { textLength: 92, lengthAdjust: "spacingAndGlyphs" };
        return svg("tspan", { x, y: top, dy: `${index * 0.9}em`, ...squeezed }, row);
      }),
    );
  });
  return svg("g.names", {}, labels);
}
