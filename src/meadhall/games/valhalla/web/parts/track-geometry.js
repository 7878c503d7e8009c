/** Where things lie on the sea, measured in spaces. The track runs right, then left, and so on. */

/** @typedef {{x: number, y: number}} Point */

export const SHORE = 0;
export const GATE = 36;

const ROW = 12;

/** @param {number} space */
export function rowOf(space) {
  return Math.max(0, Math.floor((space - 1) / ROW));
}

/** One way to wind the track across the sea. */
export class Track {
  #bend;
  #radius;
  #bends;
  #first;

  /**
   * @param {object} shape
   * @param {number} shape.width The sea's.
   * @param {number} shape.height
   * @param {Point} shape.first The middle of space 1, if the track began straight.
   * @param {number} shape.coil The spaces from the middle of one bend to that of the next.
   * @param {number} shape.bend The length of a bend, which is half a circle.
   */
  constructor({ width, height, first, coil, bend }) {
    this.width = width;
    this.height = height;
    this.#first = first;
    this.#bend = bend;
    this.#radius = bend / Math.PI;
    const right = first.x + coil - (bend + 1) / 2;
    this.#bends = Array.from({ length: GATE / coil - 1 }, (_, n) => ({
      from: coil * (n + 1) - (bend - 1) / 2,
      x: n % 2 === 0 ? right : right - (coil - bend),
      y: first.y + (2 * n + 1) * this.#radius,
      toward: n % 2 === 0 ? 1 : -1,
    }));
  }

  /**
   * The middle of a space, or with a fraction a point between two.
   *
   * @param {number} space
   * @returns {Point}
   */
  point(space) {
    const bend = this.#bends.findLast(({ from }) => space > from);
    if (!bend) return { x: this.#first.x + space - 1, y: this.#first.y };
    const along = space - bend.from;
    const angle = Math.min(along, this.#bend) / this.#radius;
    const out = this.#radius * Math.sin(angle) - Math.max(0, along - this.#bend);
    return { x: bend.x + bend.toward * out, y: bend.y - this.#radius * Math.cos(angle) };
  }

  /**
   * The direction of the track at a point of it, in radians.
   *
   * @param {number} space
   */
  heading(space) {
    const [behind, ahead] = [this.point(space - 0.01), this.point(space + 0.01)];
    return Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
  }

  /** @param {number} space Whether a ship there sails to the left. */
  runsLeft(space) {
    return Math.cos(this.heading(space)) < 0;
  }

  /**
   * A point to the left of the track, as a ship sails.
   *
   * @param {number} space
   * @param {number} distance
   * @returns {Point}
   */
  leftOf(space, distance) {
    const [{ x, y }, angle] = [this.point(space), this.heading(space)];
    return { x: x + distance * Math.sin(angle), y: y - distance * Math.cos(angle) };
  }

  /**
   * A point clear of the track beside a space, for a caption about it.
   *
   * @param {number} space
   * @param {"above" | "below"} side
   * @returns {Point}
   */
  beside(space, side) {
    const bend = this.#bends.find(({ from }) => space > from && space < from + this.#bend);
    if (bend) return { x: bend.x - bend.toward * 0.8, y: bend.y };
    const { x, y } = this.point(space);
    return { x, y: y + (side === "above" ? -1.14 : 1.17) };
  }

  /**
   * The track between two points of it, as the `d` of a path.
   *
   * @param {number} from
   * @param {number} to
   */
  trace(from, to) {
    const steps = Math.ceil((to - from) * 8);
    const points = Array.from({ length: steps + 1 }, (_, i) =>
      this.point(from + ((to - from) * i) / steps),
    );
    return `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join("L")}`;
  }
}

/** The three rows of the rules, with room for captions between them. */
export const WIDE = new Track({
  width: 14.7,
  height: 8.3,
  first: { x: 1.5, y: 1.55 },
  coil: ROW,
  bend: 4,
});

/** For an upright screen, each row is folded in two, so that a finger can hit every space. */
export const FOLDED = new Track({
  width: 7.65,
  height: 7.7,
  first: { x: 1.85, y: 0.68 },
  coil: ROW / 2,
  bend: 2,
});

/**
 * The style that centres an element on a point.
 *
 * @param {Point} point
 */
export function at({ x, y }) {
  return `--x: ${x.toFixed(3)}; --y: ${y.toFixed(3)}`;
}
