/** The Midgard Serpent, on whose back the track lies. */

import { svg } from "/static/lib/dom.js";
import { GATE, heading, point, SEA, trace } from "./track-geometry.js";

/** @import {Child} from "/static/lib/dom.js" */

const ART = new URL("../images/serpent.svg", import.meta.url).pathname;

/**
 * A drawing that covers the sea, measured in spaces.
 *
 * @param {string} name
 * @param {...Child} children
 */
export function layer(name, ...children) {
  const viewBox = `0 0 ${SEA.width} ${SEA.height}`;
  return svg(`svg.${name}.layer`, { viewBox, "aria-hidden": true }, ...children);
}

export function serpent() {
  const d = trace(0.5, GATE + 0.3);
  /** @type {(id: string, first: number, step: number) => SVGElement[]} */
  const along = (id, first, step) =>
    Array.from({ length: (GATE + 0.3 - first) / step }, (_, i) => part(id, first + i * step));
  return layer(
    "serpent",
    svg("path.wash", { d }),
    along("fins", 1.5, 1),
    ["outline", "trim", "hide"].map((name) => svg(`path.${name}`, { d })),
    part("tail", 0.5),
    part("head", GATE),
    along("scales", 0.5, 0.25),
  );
}

/**
 * @param {string} id
 * @param {number} space
 */
function part(id, space) {
  const { x, y } = point(space);
  const transform = `translate(${x} ${y}) rotate(${(heading(space) * 180) / Math.PI}) scale(0.01)`;
  return svg("use", { href: `${ART}#${id}`, transform });
}
