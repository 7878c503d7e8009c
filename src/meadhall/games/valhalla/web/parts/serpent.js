/** The Midgard Serpent, on whose back the track lies. */

import { svg } from "/static/lib/dom.js";
import { GATE } from "./track-geometry.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {Track} from "./track-geometry.js"
 */

const ART = new URL("../images/serpent.svg", import.meta.url).pathname;

/**
 * A drawing that covers the sea, measured in spaces.
 *
 * @param {Track} track
 * @param {string} name
 * @param {...Child} children
 */
export function layer({ width, height }, name, ...children) {
  const viewBox = `0 0 ${width} ${height}`;
  return svg(`svg.${name}.layer`, { viewBox, "aria-hidden": true }, ...children);
}

/** @param {Track} track */
export function serpent(track) {
  const d = track.trace(0.5, GATE + 0.3);
  /** @type {(id: string, first: number, step: number) => SVGElement[]} */
  const along = (id, first, step) =>
    Array.from({ length: (GATE + 0.3 - first) / step }, (_, i) =>
      part(track, id, first + i * step),
    );
  return layer(
    track,
    "serpent",
    svg("path.wash", { d }),
    along("fins", 1.5, 1),
    ["outline", "trim", "hide"].map((name) => svg(`path.${name}`, { d })),
    part(track, "tail", 0.5),
    part(track, "head", GATE),
    along("scales", 0.5, 0.25),
  );
}

/**
 * @param {Track} track
 * @param {string} id
 * @param {number} space
 */
function part(track, id, space) {
  const { x, y } = track.point(space);
  const degrees = (track.heading(space) * 180) / Math.PI;
  // On the folded track the head faces left: it is mirrored, and shortened to fit.
  const scale = id === "head" && track.runsLeft(space) ? "0.0076 -0.01" : "0.01";
  const transform = `translate(${x} ${y}) rotate(${degrees}) scale(${scale})`;
  return svg("use", { href: `${ART}#${id}`, transform });
}
