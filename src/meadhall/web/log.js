/** The story of the game so far, and its voice for screen readers. */

import { byId, h } from "./dom.js";

/** @import {GameEvent} from "./types.js" */

/** @type {GameEvent[]} */
let shown = [];

/**
 * Bring the panel up to date. A log that has only grown costs only its new lines.
 *
 * @param {GameEvent[]} log
 */
export function showLog(log) {
  const panel = byId("log");
  const following = panel.scrollHeight - panel.scrollTop - panel.clientHeight < 40;
  const grew = shown.length > 0 && log[shown.length - 1] === shown.at(-1);
  const lines = (grew ? log.slice(shown.length) : log).filter(({ text }) => text).map(line);
  if (grew) panel.append(...lines);
  else panel.replaceChildren(...lines);
  shown = log;
  if (following || !grew) panel.scrollTop = panel.scrollHeight;
}

/**
 * Have a screen reader say what happened, and what is asked now.
 *
 * @param {GameEvent[]} events
 * @param {string} question
 */
export function announce(events, question) {
  const told = events.filter(({ kind }) => kind !== "phase").map(({ text }) => text);
  byId("announcer").textContent = [...told, question].join(" ");
}

/**
 * What the other seats did last, from the viewer's event before it. Setting up does not count.
 *
 * @param {GameEvent[]} log
 * @param {number | null} viewer
 */
export function latestOfOthers(log, viewer) {
  const play = log.slice(log.findIndex(({ kind }) => kind === "turn") + 1);
  const told = play.filter(({ kind, text }) => text && kind !== "turn" && kind !== "phase");
  const end = told.findLastIndex(({ seat }) => seat !== null && seat !== viewer) + 1;
  const start = told.slice(0, end).findLastIndex(({ seat }) => seat === viewer) + 1;
  return told.slice(start, end);
}

/** @param {GameEvent} event */
export function line({ kind, text, seat }) {
  if (kind === "turn") return h("h3.log-turn", {}, text);
  if (kind === "phase") return h("p.log-phase", {}, text);
  return h("p.log-line", { "data-seat": seat }, text);
}
