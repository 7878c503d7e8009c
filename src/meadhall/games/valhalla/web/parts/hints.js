/** What the prompt panel and a screen reader say about the current selection. */

import { SHORE } from "./track-geometry.js";

/** @import {Selection} from "./selection.js" */

/** @param {Selection} selection */
export function hint(selection) {
  if (selection.forced) return "This is your only move. Click the ship, or where it lands.";
  if (selection.chosen) return "Click the glowing space to sail there, or pick another ship.";
  const enter = selection.from(SHORE).length > 0 ? ", on the track or among those waiting," : "";
  return `Click a glowing ship${enter} to see where it would land.`;
}

/**
 * What a screen reader says of a space that can be clicked.
 *
 * @param {Selection} selection
 * @param {number} space
 */
export function describe(selection, space) {
  const course = selection.isLit(space) && (selection.chosen ?? selection.about(space));
  return course && selection.option(course.key)?.label;
}
