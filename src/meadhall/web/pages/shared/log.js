/** The panel that shows the game's log, and which of its events a viewer has missed. */

import { byId, h, isScrolledToEnd } from "/static/lib/dom.js";

/**
 * @import {SeatNames} from "/static/board/names.js"
 * @import {GameEvent} from "/static/board/types.js"
 */

/** Kinds of event that nobody needs to catch up on. */
const ROUTINE = ["turn", "phase", "seal", "unseal"];

/** @type {GameEvent[]} */
let shown = [];
/** Whether the panel scrolls to each new line, as it does until the reader scrolls back. */
let isFollowing = true;
let scrolledTo = 0;

/** Keep the log's place while the window or the prompt changes its size. */
export function watchLog() {
  const panel = byId("log");
  panel.addEventListener("scroll", () => {
    isFollowing = isScrolledToEnd(panel) || (isFollowing && panel.scrollTop >= scrolledTo);
    scrolledTo = panel.scrollTop;
  });
  new ResizeObserver(scrollToEnd).observe(panel);
}

function scrollToEnd() {
  if (!isFollowing) return;
  const panel = byId("log");
  panel.scrollTop = panel.scrollHeight;
  scrolledTo = panel.scrollTop;
}

/**
 * Bring the panel up to date. A log that has only grown costs only its new lines.
 *
 * @param {GameEvent[]} log
 * @param {SeatNames} names
 */
export function showLog(log, names) {
  const panel = byId("log");
  const grew = shown.length > 0 && log[shown.length - 1] === shown.at(-1);
  if (grew) panel.append(...logLines(log, names, shown.length));
  else {
    const start = startOfPlay(log);
    const setup = logLines(log.slice(0, start), names);
    panel.replaceChildren(...logLines(log.slice(start), names));
    if (setup.length > 0) {
      panel.prepend(h("details.log-setup", {}, h("summary", {}, "Setting up"), setup));
    }
  }
  shown = log;
  isFollowing ||= !grew;
  scrollToEnd();
}

/**
 * What a screen reader should say of these events.
 *
 * @param {GameEvent[]} events
 * @param {SeatNames} names
 */
export function announcementsOf(events, names) {
  return events.filter(({ kind }) => kind !== "phase").map((event) => names.inEvent(event));
}

/**
 * The events that happened while the viewer was away, apart from the setup.
 *
 * @param {GameEvent[]} log
 * @param {number | null} viewer
 * @param {number} [seen] How much of the log they have seen. If that is unknown, the result is
 *   the other seats' latest run of events.
 */
export function missedEvents(log, viewer, seen) {
  const notable = log
    .slice(seen ?? startOfPlay(log))
    .filter(({ kind, text }) => text && !ROUTINE.includes(kind));
  if (seen !== undefined) return notable;
  const end = notable.findLastIndex(({ seat }) => seat !== null && seat !== viewer) + 1;
  const start = notable.slice(0, end).findLastIndex(({ seat }) => seat === viewer) + 1;
  return notable.slice(start, end);
}

/**
 * Build a line for each event that has text. A repeated line gets its count so far, and CSS hides
 * all but the last.
 *
 * @param {GameEvent[]} events
 * @param {SeatNames} names
 * @param {number} [start] How many of the events already have their lines.
 */
export function logLines(events, names, start = 0) {
  let last = "";
  let times = 0;
  return events.flatMap((event, index) => {
    if (!event.text) return [];
    times = event.text === last ? times + 1 : 1;
    last = event.text;
    return index < start ? [] : logLine({ ...event, text: names.inEvent(event) }, times);
  });
}

/** @param {GameEvent[]} log */
function startOfPlay(log) {
  const firstTurn = log.findIndex(({ kind }) => kind === "turn");
  return Math.max(firstTurn, 0);
}

/**
 * @param {GameEvent} event
 * @param {number} times
 */
function logLine({ kind, text, seat }, times) {
  if (kind === "turn") return h("h3.log-turn", {}, text);
  if (kind === "phase") return h("p.log-phase", {}, text);
  return h("p.log-line", { "data-seat": seat, "data-times": times > 1 && times }, text);
}
