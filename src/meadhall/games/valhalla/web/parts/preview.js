/** Shows where a ship would land and what would follow, or why it cannot go. */

import { h, svg } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { icon, longship } from "./icons.js";
import { layer } from "./serpent.js";
import { at, FOLDED, GATE, SHORE } from "./track-geometry.js";

/**
 * @import {Course} from "../generated.js"
 * @import {Track} from "./track-geometry.js"
 * @import {Context} from "../types.js"
 */

/** How far an arrow keeps from the middle of a space. */
const CLEARANCE = 0.42;
/** The distance that a bubble's middle keeps from the side of the sea. */
const MARGIN = 1.8;

/**
 * The tag on a ship that can move: where it would land, and a sign of what would happen there.
 *
 * @param {Context} context
 * @param {number} space
 */
export function courseTag({ selection }, space) {
  const [course] = selection.from(space);
  if (!course) return null;
  const { start, end, rests, swaps } = course;
  const sign = (rests !== end && "shoal") || (swaps && "swap") || (end === GATE && "gate");
  return h(
    "span.course-tag",
    { "data-sign": sign, "data-decides": true, "aria-hidden": true },
    sign ? icon(sign) : end < start ? "\u21a9" : "\u2192",
    end,
  );
}

/** @param {Context} context */
export function preview(context) {
  const { view, track, ships, shown } = context;
  if (!shown || !view.asking) return [];
  const { seat } = view.asking;
  const { start, end } = shown;
  if (shown.refusal) {
    return [layer(track, "arrows", arrow(track, start, end, "barred")), bubble(shown, context)];
  }
  const { rests, swaps, damages } = shown;
  const isFree = rests !== GATE && !ships.some(({ space }) => space === rests);
  const ghost = { style: at(track.point(rests)), "data-decorative": true };
  return [
    layer(
      track,
      "arrows",
      arrow(track, start, end, "sail"),
      swaps && arrow(track, end, start, "swap"),
      rests !== end && arrow(track, end, rests, "aground"),
    ),
    isFree && h("span.ghost", ghost, longship({ seat, damaged: damages })),
    bubble(shown, context),
  ];
}

/**
 * The position of a course's bubble: across the track from its arrow.
 *
 * @param {Track} track
 * @param {Course} course
 */
export function bubbleAt(track, { start, end }) {
  const { x, y } = track.beside(end, start < end === track.runsLeft(end) ? "above" : "below");
  return { x: Math.max(x, MARGIN), y };
}

/**
 * A space's `data-outcome`. A folded track has no room for a bubble between its coils, so there the
 * page's tooltip has the words.
 *
 * @param {Context} context
 * @param {number} space
 */
export function outcome({ selection, track, named }, space) {
  const course = selection.about(selection.lifted ?? space);
  if (!course) return null;
  return track === FOLDED ? named(wordsOf(course).filter(Boolean).join(": ")) : "";
}

/**
 * @param {Course} course
 * @param {Context} context
 */
function bubble(course, { track, named }) {
  if (track === FOLDED) return null;
  const [title, text] = wordsOf(course);
  const tone = course.refusal || course.rests !== course.end ? "harm" : "plain";
  return h(
    "p.course-bubble",
    { style: at(bubbleAt(track, course)), "data-tone": tone, "aria-hidden": true },
    h("b", {}, title),
    named(text),
  );
}

/**
 * What a course is, and what follows from it or stops it.
 *
 * @param {Course} course
 */
function wordsOf(course) {
  if (course.refusal) return ["Cannot go", course.refusal.text];
  const { start, end, sequel } = course;
  const sail = `${end < start ? "Back to" : "Sail to"} ${end}`;
  const action = start === SHORE ? `Enter on ${end}` : end === GATE ? "Into Valhalla" : sail;
  return [action, sequel.map(capital).join(". ")];
}

/**
 * A curved arrow. It bends to its left, so that the two arrows of a swap keep apart.
 *
 * @param {Track} track
 * @param {number} start
 * @param {number} end
 * @param {"sail" | "swap" | "aground" | "barred"} kind
 */
function arrow(track, start, end, kind) {
  const [from, to] = [track.point(start), track.point(end)];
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
