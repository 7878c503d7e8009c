/**
 * Where things lie on the sea, measured in spaces. The track runs right, left and right again.
 * On a narrow screen the styles exchange the two axes.
 */

/** @typedef {{x: number, y: number}} Point */

export const SEA = { width: 14.7, height: 8.3 };
export const SHORE = 0;
export const GATE = 36;

const ROW = 12;
/** Each bend is half a circle, four spaces long. */
const BEND = 4;
const RADIUS = BEND / Math.PI;
const TOP = 1.55;
const BENDS = [
  { from: 10.5, x: 11, y: TOP + RADIUS, toward: 1 },
  { from: 22.5, x: 3, y: TOP + 3 * RADIUS, toward: -1 },
];

/** @param {number} space */
export function rowOf(space) {
  return Math.max(0, Math.floor((space - 1) / ROW));
}

/**
 * The middle of a space, or with a fraction a point between two.
 *
 * @param {number} space
 * @returns {Point}
 */
export function point(space) {
  const bend = BENDS.findLast(({ from }) => space > from);
  if (!bend) return { x: space + 0.5, y: TOP };
  const along = space - bend.from;
  const angle = Math.min(along, BEND) / RADIUS;
  const out = RADIUS * Math.sin(angle) - Math.max(0, along - BEND);
  return { x: bend.x + bend.toward * out, y: bend.y - RADIUS * Math.cos(angle) };
}

/**
 * The direction of the track at a point of it, in radians.
 *
 * @param {number} space
 */
export function heading(space) {
  const [behind, ahead] = [point(space - 0.01), point(space + 0.01)];
  return Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
}

/**
 * A point to the left of the track, as a ship sails.
 *
 * @param {number} space
 * @param {number} distance
 * @returns {Point}
 */
export function leftOf(space, distance) {
  const [{ x, y }, angle] = [point(space), heading(space)];
  return { x: x + distance * Math.sin(angle), y: y - distance * Math.cos(angle) };
}

/**
 * A point clear of the track beside a space, for a caption about it.
 *
 * @param {number} space
 * @param {"above" | "below"} side
 * @returns {Point}
 */
export function beside(space, side) {
  const bend = BENDS.find(({ from }) => space > from && space < from + BEND);
  if (bend) return { x: bend.x - bend.toward * 0.8, y: bend.y };
  const { x, y } = point(space);
  return { x, y: y + (side === "above" ? -1.14 : 1.17) };
}

/**
 * The track between two points of it, as the `d` of a path.
 *
 * @param {number} from
 * @param {number} to
 */
export function trace(from, to) {
  const steps = Math.ceil((to - from) * 8);
  const points = Array.from({ length: steps + 1 }, (_, i) =>
    point(from + ((to - from) * i) / steps),
  );
  return `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join("L")}`;
}

/**
 * The style that centres an element on a point.
 *
 * @param {Point} point
 */
export function at({ x, y }) {
  return `--x: ${x.toFixed(3)}; --y: ${y.toFixed(3)}`;
}
