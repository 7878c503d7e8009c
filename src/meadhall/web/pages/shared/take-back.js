/** Words for what a take-back would undo. */

import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { logLines } from "./log.js";

/**
 * @import {SeatNames} from "/static/board/names.js"
 * @import {GameEvent} from "/static/board/types.js"
 */

const HEADINGS = ["turn", "phase"];

/**
 * Name the move and count what followed it, to end a sentence that begins "Ann asks".
 *
 * @param {GameEvent[]} undone The part of the viewer's log that would go.
 * @param {SeatNames} names
 */
export function takeBackRequest(undone, names) {
  const [first, ...later] = undone.filter(({ kind, text }) => text && !HEADINGS.includes(kind));
  if (!first) return "to take back a move";
  const move = `to take back “${names.inEvent(first).replace(/\.$/, "")}”`;
  return later.length > 0 ? `${move} and ${counted(later.length, "later event")}` : move;
}

/**
 * All the lines that would be undone.
 *
 * @param {GameEvent[]} undone
 * @param {SeatNames} names
 */
export function undoneLines(undone, names) {
  return h("div", { role: "group", "aria-label": "What would be undone" }, logLines(undone, names));
}
