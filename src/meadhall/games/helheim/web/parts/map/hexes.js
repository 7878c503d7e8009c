/** The map's geometry. Hexes are pointy-topped, and their edges are jittered to look like coasts. */

import { siteOf } from "../labels.js";

/**
 * @import {Cell, Reference} from "../../generated.js"
 * @typedef {{x: number, y: number}} Point
 * @typedef {{site: string, beyond: string | undefined, line: Point[]}} Edge
 */

export const HEX_WIDTH = 100;
const RADIUS = HEX_WIDTH / Math.sqrt(3);
/** How many hexes of open sea are drawn beyond the map, to fill a frame of any shape. */
const MARGIN_HEXES = 3;
const JITTER = 4;

/** The position, outline and edges of every place, in the drawing's units. */
export class MapGeometry {
  /** @type {Map<string, Point[]>} The middles of each place's hexes. */
  cells = new Map();
  /** @type {Edge[]} Each side of each hex, so that a shared one is here twice. */
  edges = [];
  /** @type {Map<string, string>} Each place's shape, as a path. */
  shapes = new Map();
  /** @type {Map<string, Point>} */
  #anchors = new Map();
  #margin;

  /** @param {Reference} reference */
  constructor({ territories, zones }) {
    for (const [id, { at }] of Object.entries(territories)) this.cells.set(id, [middle(at)]);
    for (const [id, { waters }] of Object.entries(zones)) this.cells.set(id, waters.map(middle));
    this.#margin = openSea({ territories, zones });
    const drawn = [...this.cells].map(([site, cells]) => ({
      site,
      cells: [...cells, ...(this.#margin.get(site) ?? [])],
    }));
    const sites = new Map(
      drawn.flatMap(({ site, cells }) => cells.map((at) => [pointId(at), site])),
    );
    for (const { site, cells } of drawn) {
      const outlines = cells.map((cell) => {
        const sides = [0, 1, 2, 3, 4, 5].map((side) => ({
          site,
          beyond: sites.get(pointId(toward(cell, side * 60, HEX_WIDTH))),
          line: jitteredEdge(
            toward(cell, side * 60 - 30, RADIUS),
            toward(cell, side * 60 + 30, RADIUS),
          ),
        }));
        this.edges.push(...sides);
        return `${path(sides.flatMap(({ line }) => line))}Z`;
      });
      this.shapes.set(site, outlines.join(""));
    }
    for (const [site, cells] of this.cells) this.#anchors.set(site, central(cells));
    const all = [...this.#anchors.values()];
    const [xs, ys] = [all.map(({ x }) => x), all.map(({ y }) => y)];
    this.left = Math.min(...xs) - RADIUS;
    this.top = Math.min(...ys) - RADIUS;
    this.width = Math.max(...xs) + RADIUS - this.left;
    this.height = Math.max(...ys) + RADIUS - this.top;
  }

  /**
   * Where a place's name and forces go.
   *
   * @param {string} place
   */
  at(place) {
    return this.#anchors.get(siteOf(place)) ?? { x: 0, y: 0 };
  }

  /**
   * A place's anchor, as fractions of the map's width and height.
   *
   * @param {string} place
   */
  fraction(place) {
    return this.fractionOf(this.at(place));
  }

  /** @param {Point} point */
  fractionOf({ x, y }) {
    return { x: (x - this.left) / this.width, y: (y - this.top) / this.height };
  }

  /**
   * The middle of the place's hex that is nearest to a point.
   *
   * @param {string} place
   * @param {Point} point
   */
  nearest(place, point) {
    const cells = this.cells.get(siteOf(place)) ?? [point];
    return cells.toSorted((a, b) => distance(a, point) - distance(b, point))[0];
  }

  /**
   * The shortest way from one point to another by the hexes of these zones.
   *
   * @param {Point} from
   * @param {string[]} zones
   * @param {Point} to
   */
  course(from, zones, to) {
    const waters = [this.cells, this.#margin].flatMap((hexes) =>
      zones.flatMap((zone) => hexes.get(zone) ?? []),
    );
    const unvisited = new Set([to, ...waters]);
    const ways = [[from]];
    for (const way of ways) {
      const end = way[way.length - 1];
      if (end === to) return way;
      for (const cell of unvisited) {
        const isOverland = end === from && cell === to && zones.length === 1;
        if (!touch(end, cell) || isOverland) continue;
        unvisited.delete(cell);
        ways.push([...way, cell]);
      }
    }
    // A pack may join waters whose hexes do not touch.
    return [
      from,
      ...zones.map((zone) => this.at(zone)).filter((at) => at !== from && at !== to),
      to,
    ];
  }

  /**
   * The edges that pass a test, as one path.
   *
   * @param {(edge: Edge) => boolean} isWanted
   */
  trace(isWanted) {
    return this.edges
      .filter(isWanted)
      .map(({ line }) => path(line))
      .join("");
  }
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {Point} a
 * @param {Point} b
 */
export const touch = (a, b) => distance(a, b) < HEX_WIDTH + 1;

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} part
 */
export const between = (from, to, part) => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});

/** @param {Point[]} points */
export function path(points) {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/**
 * A number from -1 to 1 that is always the same for one point, from whichever hex it is reached.
 *
 * @param {Point} point
 */
export function noise({ x, y }, salt = 0) {
  const wave = Math.sin(Math.round(x * 2) * 12.9898 + Math.round(y * 2) * 78.233 + salt) * 43758.5;
  return (wave - Math.floor(wave)) * 2 - 1;
}

/**
 * The hexes around the map, by the zone that each one extends.
 *
 * @param {Pick<Reference, "territories" | "zones">} reference
 */
function openSea({ territories, zones }) {
  const mapped = [
    ...Object.entries(zones).flatMap(([id, { waters }]) => waters.map((at) => ({ id, at }))),
    ...Object.entries(territories).map(([id, { at }]) => ({ id, at })),
  ];
  const [columns, rows] = [0, 1].map((axis) => {
    const numbers = mapped.map(({ at }) => at[axis]);
    return { first: Math.min(...numbers), last: Math.max(...numbers) };
  });
  /** @type {Map<string, Point[]>} */
  const margin = new Map(Object.keys(zones).map((id) => [id, []]));
  for (let row = rows.first - MARGIN_HEXES; row <= rows.last + MARGIN_HEXES; row++) {
    for (
      let column = columns.first - MARGIN_HEXES;
      column <= columns.last + MARGIN_HEXES;
      column++
    ) {
      const nearColumn = Math.min(Math.max(column, columns.first), columns.last);
      const nearRow = Math.min(Math.max(row, rows.first), rows.last);
      if (nearColumn === column && nearRow === row) continue;
      const near = mapped.find(({ at }) => at[0] === nearColumn && at[1] === nearRow);
      if (near) margin.get(near.id)?.push(middle([column, row]));
    }
  }
  return margin;
}

/** @param {Cell} cell */
function middle([column, row]) {
  return { x: (column + (row & 1) / 2) * HEX_WIDTH, y: row * RADIUS * 1.5 };
}

/** @param {Point} point */
const pointId = ({ x, y }) => `${Math.round(x)} ${Math.round(y)}`;

/**
 * @param {Point} point
 * @param {number} degrees
 * @param {number} length
 */
function toward({ x, y }, degrees, length) {
  const angle = (degrees * Math.PI) / 180;
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
}

/**
 * @param {Point} from
 * @param {Point} to
 */
function jitteredEdge(from, to) {
  return [0, 0.25, 0.5, 0.75, 1].map((part) => {
    const point = between(from, to, part);
    return { x: point.x + noise(point) * JITTER, y: point.y + noise(point, 1) * JITTER };
  });
}

/** @param {Point[]} cells */
function central(cells) {
  /** @param {Point} cell */
  const spread = (cell) => cells.reduce((sum, other) => sum + distance(cell, other) ** 2, 0);
  return cells.toSorted((a, b) => spread(a) - spread(b))[0];
}
