/** The line chart of each seat's chance to win, turn by turn. */

import { svg } from "/static/lib/dom.js";
import { percent } from "/static/lib/phrases.js";

/** @import {Mistake, Seat, TurnSummary} from "/static/api/generated.js" */

const [WIDTH, HEIGHT, LEFT, MARGIN] = [640, 220, 44, 10];
/** Dash patterns, so that the lines can be told apart without colour. */
const DASHES = ["none", "9 5", "2 5", "12 4 2 4"];

/**
 * The attributes of a seat's line.
 *
 * @param {number} seat
 */
export function lineStyle(seat) {
  return { "data-seat": seat, "stroke-dasharray": DASHES[seat % DASHES.length] };
}

/**
 * @param {Seat[]} seats
 * @param {TurnSummary[]} turns
 * @param {Mistake[]} mistakes Each is marked on its maker's line.
 * @param {(step: number) => void} seek Goes to a step of the "Everything" viewpoint.
 */
export function winChart(seats, turns, mistakes, seek) {
  const gap = (WIDTH - LEFT - MARGIN) / Math.max(1, turns.length - 1);
  const x = (/** @type {number} */ index) => LEFT + index * gap;
  const y = (/** @type {number} */ chance) => MARGIN + (1 - chance) * (HEIGHT - 2 * MARGIN);
  const scale = [0, 0.5, 1].flatMap((chance) => [
    svg("path.rule", { d: `M${LEFT} ${y(chance)}H${WIDTH - MARGIN}` }),
    svg("text", { x: LEFT - 6, y: y(chance) + 4 }, percent(chance)),
  ]);
  const lines = seats.map((_, seat) => {
    const points = turns.map(({ chances }, index) => `${x(index)},${y(chances[seat])}`);
    return svg("polyline.line", { points: points.join(" "), ...lineStyle(seat) });
  });
  const marks = mistakes.map(({ seat, turn_step }) => {
    const index = turns.findIndex(({ step }) => step > turn_step);
    const at = index >= 0 && { cx: x(index), cy: y(turns[index].chances[seat]) };
    return at && svg("circle.mark", { ...at, r: 5, "data-seat": seat });
  });
  const columns = turns.map(({ status, step, chances }, index) => {
    const words = seats.map(({ name }, seat) => `${name} ${percent(chances[seat])}`);
    const box = { x: x(index) - gap / 2, width: gap, height: HEIGHT, onclick: () => seek(step) };
    return svg("rect.column", box, svg("title", {}, `${status}: ${words.join(", ")}`));
  });
  const label = "Each side's chances, turn by turn. The lists below give the largest swings.";
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label };
  return svg("svg.win-chart", frame, scale, lines, marks, columns);
}
