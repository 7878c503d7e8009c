/** The animation of each kind of event, and its length. Times are in milliseconds. */

import { float, flourish } from "/static/board/motion.js";
import { mayAnimate } from "/static/lib/dom.js";
import { GATE, SHORE } from "./track-geometry.js";

/**
 * @import {Pause} from "/static/board/types.js"
 * @import {GameEvent, View, MoveData} from "../generated.js"
 * @import {Ship} from "../types.js"
 */

/**
 * @typedef {object} Playback What an animation is given.
 * @property {HTMLElement} root
 * @property {View} view The position after the event.
 * @property {Ship[]} ships Where the ships are drawn, which a move changes a space at a time.
 * @property {Pause} pause
 * @property {() => void} repaint Draw the position before the event again.
 * @property {() => void} arrive Draw the position after it.
 */

const HOP_MS = 110;

/**
 * Animate one event, and resolve when it has been shown for long enough.
 *
 * @param {GameEvent} event
 * @param {Playback} playback
 */
export async function playEvent({ kind, seat, data }, playback) {
  const { root, pause, arrive } = playback;
  if (kind === "move") return sail(data, seat, playback);
  arrive();
  if (kind === "turn") {
    flourish(root.querySelector(".die-panel .die"), "tumble");
    return pause(480);
  }
  if (kind === "no-move") {
    const stopped = playback.ships.filter(
      (ship) => data.number > 0 && ship.seat === seat && ship.space !== GATE,
    );
    for (const { space } of stopped) flourish(place(root, space, seat), "shake");
    return pause(stopped.length > 0 ? 1800 : 450);
  }
  if (kind === "blockade" && data.stands) {
    return float(root, place(root, data.spaces[0], seat), "Blockade", "heal", pause(700));
  }
  return pause(kind === "end" ? 900 : 200);
}

/**
 * Move a ship one space at a time, and show it running aground if it does.
 *
 * @param {MoveData} move
 * @param {number | null} seat
 * @param {Playback} playback
 */
async function sail({ start, end, rests, damaged }, seat, { root, ships, pause, repaint, arrive }) {
  const ship = ships.findLast((s) => s.seat === seat && s.space === start && s.damaged === damaged);
  // A ship stops on the shoal before it is sent back. Otherwise the last step is the arrival.
  const last = rests === end ? end - Math.sign(end - start) : end;
  while (ship && mayAnimate() && ship.space !== last) {
    ship.space += Math.sign(end - start);
    repaint();
    await pause(HOP_MS);
  }
  if (rests !== end) {
    await pause(2 * HOP_MS);
    flourish(place(root, end, seat), "shake");
    await float(root, place(root, end, seat), "Aground!", "harm", pause(700));
  }
  arrive();
  if (end === GATE) flourish(place(root, GATE, seat), "pulse");
  await pause(rests === end ? 340 : 600);
}

/**
 * The element of a space, or of a seat's waiting ships.
 *
 * @param {HTMLElement} root
 * @param {number} space
 * @param {number | null} seat
 */
function place(root, space, seat) {
  const selector = space === SHORE ? `[data-seat="${seat}"] > .waiting` : `[data-at="${space}"]`;
  return root.querySelector(selector);
}
