/** Shows where a ship would land and what would follow, or why it cannot go. */

import { h, svg } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { longship } from "./icons.js";
import { layer } from "./serpent.js";
import { at, beside, GATE, heading, point, SHORE } from "./track-geometry.js";

/**
 * @import {Course} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/** How far an arrow keeps from the middle of a space. */
const CLEARANCE = 0.42;

/** @param {Context} context */
export function preview({ view, ships, shown }) {
  if (!shown || !view.asking) return [];
  const { seat } = view.asking;
  const { start, end } = shown;
  if (shown.refusal) return [layer("arrows", arrow(start, end, "barred")), bubble(shown)];
  const { rests, swaps, damages } = shown;
  const isFree = rests !== GATE && !ships.some(({ space }) => space === rests);
  return [
    layer(
      "arrows",
      arrow(start, end, "sail"),
      swaps && arrow(end, start, "swap"),
      rests !== end && arrow(end, rests, "aground"),
    ),
    isFree && ghost(seat, rests, damages),
    bubble(shown),
  ];
}

/**
 * A faint ship on the space where the move would end.
 *
 * @param {number} seat
 * @param {number} space
 * @param {boolean} damaged
 */
function ghost(seat, space, damaged) {
  return h("span.ghost", { style: at(point(space)) }, longship({ seat, damaged }));
}

/**
 * The position of a course's tooltip: across the track from its arrow.
 *
 * @param {Course} course
 */
export function bubbleAt({ start, end }) {
  const rightward = start < end === Math.cos(heading(end)) > 0;
  const { x, y } = beside(end, rightward ? "below" : "above");
  return { x: Math.max(x, 1.8), y };
}

/** @param {Course} course */
function bubble(course) {
  const { start, end } = course;
  const sail = `${end < start ? "Back to" : "Sail to"} ${end}`;
  const action = start === SHORE ? `Enter on ${end}` : end === GATE ? "Into Valhalla" : sail;
  const title = course.refusal ? "Cannot go" : action;
  const text = course.refusal ? course.refusal.text : course.sequel.map(capital).join(". ");
  const tone = course.refusal || course.rests !== end ? "harm" : "plain";
  return h(
    "p.bubble",
    { style: at(bubbleAt(course)), "data-tone": tone, "aria-hidden": true },
    h("b", {}, title),
    text,
  );
}

/**
 * A curved arrow. It bends to its left, so that the two arrows of a swap keep apart.
 *
 * @param {number} start
 * @param {number} end
 * @param {"sail" | "swap" | "aground" | "barred"} kind
 */
function arrow(start, end, kind) {
  const [from, to] = [point(start), point(end)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bow = Math.min(1.3, 0.8 + Math.hypot(dx, dy) / 10) / Math.hypot(dx, dy);
  const control = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  const [tail, tip] = [from, to].map(({ x, y }) => {
    const fraction = CLEARANCE / Math.hypot(control.x - x, control.y - y);
    return { x: x + (control.x - x) * fraction, y: y + (control.y - y) * fraction };
  });
  const degrees = (Math.atan2(tip.y - control.y, tip.x - control.x) * 180) / Math.PI;
  return svg(
    "g.arrow",
    { "data-kind": kind },
    svg("path.shaft", { d: `M${tail.x} ${tail.y}Q${control.x} ${control.y} ${tip.x} ${tip.y}` }),
    svg("path.tip", {
      d: "M.08 0-.15-.13V.13Z",
      transform: `translate(${tip.x} ${tip.y}) rotate(${degrees})`,
    }),
  );
}
