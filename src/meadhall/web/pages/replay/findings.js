/** Chooses which mistakes and strokes of luck an analysis lists, and words them. */

import { percent } from "/static/lib/phrases.js";

/** @import {Mistake, Stroke, TurnSummary} from "/static/api/generated.js" */

const MISTAKES_LISTED = 5;
const STROKES_LISTED = 4;

/**
 * The costliest mistakes of the viewer's own seats, and apart from them everybody else's.
 *
 * @param {Mistake[]} mistakes
 * @param {number[]} ownSeats
 */
export function worstMistakes(mistakes, ownSeats) {
  const sorted = mistakes.toSorted((a, b) => cost(b) - cost(a));
  const of = (/** @type {boolean} */ isOwn) =>
    sorted.filter(({ seat }) => ownSeats.includes(seat) === isOwn).slice(0, MISTAKES_LISTED);
  return { own: of(true), others: of(false) };
}

/**
 * The largest strokes of luck, each with the change in its seat's chances. In a duel, that seat is
 * the viewer's.
 *
 * @param {TurnSummary[]} turns
 * @param {number[]} ownSeats
 * @returns {(Stroke & {change: number})[]}
 */
export function biggestStrokes(turns, ownSeats) {
  return turns
    .flatMap(({ stroke, luck }) => {
      if (!stroke) return [];
      const seat = luck.length === 2 && ownSeats.length === 1 ? ownSeats[0] : stroke.seat;
      return { ...stroke, seat, change: luck[seat] };
    })
    .toSorted((a, b) => Math.abs(b.change) - Math.abs(a.change))
    .slice(0, STROKES_LISTED);
}

/**
 * How much chance of winning a mistake gave away.
 *
 * @param {Mistake} mistake
 */
export function cost({ played, better }) {
  return better.chance - played.chance;
}

/** @param {Mistake} mistake */
export function describeMistake({ played, better }) {
  const [made, best] = [played, better].map(
    ({ label, chance }) => `“${label}” (${percent(chance)})`,
  );
  return `${made}. Better: ${best}.`;
}

/**
 * Format a change in probability as signed percentage points.
 *
 * @param {number} change
 */
export function formatPoints(change) {
  return (100 * change)
    .toLocaleString("en", { maximumFractionDigits: 0, signDisplay: "exceptZero" })
    .replace("-", "−");
}
