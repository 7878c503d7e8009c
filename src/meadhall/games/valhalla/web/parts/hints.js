/** What the prompt panel says about how to move. */

import { SHORE } from "./track-geometry.js";

/** @import {Selection} from "./selection.js" */

/** @param {Selection} selection */
export function hint(selection) {
  if (selection.lifted !== undefined) return "Put it on the glowing space, or back where it was.";
  const enter = selection.from(SHORE).length > 0 ? ", or your waiting ships" : "";
  return `Click or drag a glowing ship${enter}. Its tag shows where it lands.`;
}
