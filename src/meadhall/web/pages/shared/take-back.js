/** Words for what a take-back would undo. */

import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";
import { logLines } from "./log.js";

/**
 * @import {Undone} from "/static/api/generated.js"
 * @import {SeatNames} from "/static/board/names.js"
 */

const HEADINGS = ["turn", "phase"];

/**
 * Name the move and count what followed it, to end a sentence that begins "Ann asks". A move that
 * left no line in the viewer's log, such as a pass, is named by when it was made.
 *
 * @param {Undone} undone
 * @param {number} asker
 * @param {SeatNames} names
 */
export function takeBackRequest({ status, log }, asker, names) {
  const events = log.filter(({ kind, text }) => text && !HEADINGS.includes(kind));
  const own = events[0]?.seat === asker ? events.shift() : undefined;
  const move = own
    ? `“${names.inEvent(own).replace(/\.$/, "")}”`
    : `a move in “${names.inText(status)}”`;
  const later = events.length > 0 ? ` and ${counted(events.length, "later event")}` : "";
  return `to take back ${move}${later}`;
}

/**
 * Where play would go back to, and all the lines of the log that would be undone.
 *
 * @param {Undone} undone
 * @param {SeatNames} names
 */
export function undoneLines({ status, log }, names) {
  return h(
    "div",
    { role: "group", "aria-label": "What would be undone" },
    h("p", {}, `Play would go back to “${names.inText(status)}”.`),
    logLines(log, names),
  );
}
