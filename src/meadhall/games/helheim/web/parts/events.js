/** Animates each kind of event. Times are in milliseconds. */

/**
 * @import {Pause} from "/static/board/types.js"
 * @import {GameEvent} from "../generated.js"
 * @import {WorldMap} from "./map/map.js"
 */

/**
 * @typedef {object} Animation
 * @property {WorldMap} map
 * @property {() => void} draw Draw the position just after the event.
 * @property {() => void} drawSoon The same, but once for a whole run of events.
 * @property {Pause} pause
 */

/** @type {Record<string, number>} Any other event takes no time. */
const DURATIONS = {
  orders: 500,
  declare: 500,
  "act-of-war": 400,
  battle: 500,
  volley: 650,
  board: 600,
  outcome: 450,
  capture: 180,
  revolt: 600,
  eliminate: 900,
};

/**
 * @param {GameEvent} event
 * @param {Animation} animation
 */
export async function animate({ kind, data }, { map, draw, drawSoon, pause }) {
  if (!(kind in DURATIONS)) return drawSoon();
  draw();
  if (kind === "battle") map.reveal(data.place);
  const wait = pause(DURATIONS[kind]);
  return "place" in data && data.place ? map.flash(data.place, wait) : wait;
}
