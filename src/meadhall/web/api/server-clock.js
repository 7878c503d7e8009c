/** The server's time, and the clocks that count down to it. */

import { h } from "/static/lib/dom.js";

export const URGENT_SECONDS = 10;

/** How far this device's clock is behind the server's. */
let lag = 0;

/** @param {number} serverTime */
export function syncClock(serverTime) {
  lag = serverTime - Date.now() / 1000;
}

/** @param {number} time By the server's clock. */
export function secondsUntil(time) {
  return Math.max(0, Math.ceil(time - lag - Date.now() / 1000));
}

/** @param {number} due */
export function timeLeft(due) {
  const seconds = secondsUntil(due);
  const [minutes, hours, days] = [60, 3600, 86_400].map((size) => Math.floor(seconds / size));
  if (days > 0) return `${days} d ${hours % 24} h`;
  if (hours > 0) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {number} due
 * @param {string} label
 * @param {string} [caption] Shown before the time.
 */
export function countdown(due, label, caption) {
  const isUrgent = secondsUntil(due) <= URGENT_SECONDS;
  const attributes = { role: "timer", "aria-label": label, "data-urgent": isUrgent };
  return h("span.countdown", attributes, caption, timeLeft(due));
}
