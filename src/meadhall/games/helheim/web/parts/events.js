/** Animates and sounds each kind of event. Only those that concern the viewer hold up play. */

import { linger } from "/static/board/motion.js";

/**
 * @import {Pause, Sound} from "/static/board/types.js"
 * @import {GameEvent} from "../generated.js"
 * @import {WorldMap} from "./map/map.js"
 */

/**
 * @typedef {object} Animation
 * @property {WorldMap} map
 * @property {boolean} isWatched Whether the viewer should be given time to see it.
 * @property {() => void} draw Draw the position just after the event.
 * @property {() => void} drawSoon The same, but once for a whole run of events.
 * @property {Pause} pause
 */

/** @type {Record<string, number>} In milliseconds. Any other event takes no time. */
const DURATIONS = {
  sight: 300,
  declare: 400,
  "act-of-war": 200,
  battle: 200,
  volley: 450,
  board: 450,
  outcome: 250,
  capture: 120,
  revolt: 500,
  eliminate: 700,
};
/** How long a place is pointed at, while play goes on. */
const FLASH_MS = 1200;

/** @type {Record<string, Sound>} */
const SOUNDS = {
  sight: "move",
  declare: "horn",
  "act-of-war": "horn",
  volley: "dice",
  board: "dice",
  outcome: "hit",
  capture: "place",
  revolt: "destroy",
  eliminate: "destroy",
  breach: "block",
  sign: "magic",
  offer: "card",
  share: "card",
  gift: "coin",
  income: "coin",
  market: "coin",
};

/** @param {GameEvent} event */
const topicOf = (event) => (event.kind === "note" ? event.data.topic : event.kind);

/** @param {GameEvent} event */
export const soundOf = (event) => SOUNDS[topicOf(event)];

/**
 * @param {GameEvent} event
 * @param {Animation} animation
 */
export async function animate(event, { map, isWatched, draw, drawSoon, pause }) {
  const duration = DURATIONS[topicOf(event)];
  const place = "place" in event.data && event.data.place;
  if (duration && place) void map.flash(place, linger(FLASH_MS));
  if (!duration || !isWatched) return drawSoon();
  draw();
  if (event.kind === "battle") map.reveal(event.data.place);
  await pause(duration);
}
