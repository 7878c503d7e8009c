/** The server's time, by which all deadlines are set. */

/** How many seconds this device's clock is behind the server's. */
let offset = 0;

/**
 * Set the offset from the time that the server has just reported.
 *
 * @param {number} serverTime
 */
export function syncClock(serverTime) {
  offset = serverTime - Date.now() / 1000;
}

/** @param {number} time By the server's clock. */
export function secondsUntil(time) {
  return Math.max(0, Math.ceil(time - offset - Date.now() / 1000));
}

/**
 * Format the time until a deadline, such as "4:05" or "1 d 2 h".
 *
 * @param {number} due
 */
export function timeLeft(due) {
  const seconds = secondsUntil(due);
  const [minutes, hours, days] = [60, 3600, 86_400].map((size) => Math.floor(seconds / size));
  if (days > 0) return `${days} d ${hours % 24} h`;
  if (hours > 0) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
