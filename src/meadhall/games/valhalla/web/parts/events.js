/** The animation and sound of each kind of event, and its length. Times are in milliseconds. */

import { float, flourish, linger } from "/static/board/motion.js";
import { playSound } from "/static/board/sounds.js";
import { mayAnimate } from "/static/lib/dom.js";
import { GATE, SHORE } from "./track-geometry.js";

/**
 * @import {Pause} from "/static/board/types.js"
 * @import {GameEvent, MoveData} from "../generated.js"
 * @import {Ship} from "../types.js"
 */

/**
 * @typedef {object} Playback What an animation is given.
 * @property {HTMLElement} root
 * @property {Ship[]} ships Where the ships are drawn, which a move changes a space at a time.
 * @property {Pause} pause
 * @property {() => void} repaint Draw the position before the event again.
 * @property {() => void} arrive Draw the position after it.
 */

const HOP_MS = 60;
/** How long a word stays over a ship. Play goes on meanwhile. */
const WORD_MS = 900;

/**
 * Animate one event, and resolve when it has been shown for long enough.
 *
 * @param {GameEvent} event
 * @param {Playback} playback
 */
export async function playEvent({ kind, seat, data }, playback) {
  const { root, ships, pause, arrive } = playback;
  if (kind === "move") return sail(data, seat, playback);
  arrive();
  if (kind === "turn") {
    playSound("dice");
    flourish(root.querySelector(".die-panel .die"), "tumble");
    return pause(260);
  }
  if (kind === "no-move") {
    // The reason stays on the board, so there is no need to wait while it is read.
    if (data.number === 0) return pause(140);
    const stopped = ships.filter((ship) => ship.seat === seat && ship.space !== GATE);
    for (const { space } of stopped) flourish(place(root, space, seat), "shake");
    return pause(500);
  }
  if (kind === "blockade" && data.stands) {
    playSound("block");
    void float(root, place(root, data.spaces[0], seat), "Blockade", "heal", linger(WORD_MS));
    return pause(200);
  }
  if (kind === "end") return pause(700);
}

/**
 * Move a ship one space at a time, and show it running aground if it does.
 *
 * @param {MoveData} move
 * @param {number | null} seat
 * @param {Playback} playback
 */
async function sail(move, seat, { root, ships, pause, repaint, arrive }) {
  const { start, end, rests, damaged, swaps } = move;
  const ship = ships.findLast((s) => s.seat === seat && s.space === start && s.damaged === damaged);
  // A ship stops on the shoal before it is sent back. Otherwise the last step is the arrival.
  const last = rests === end ? end - Math.sign(end - start) : end;
  while (ship && mayAnimate() && ship.space !== last) {
    ship.space += Math.sign(end - start);
    repaint();
    await pause(HOP_MS);
  }
  if (rests !== end) {
    playSound("destroy");
    flourish(place(root, end, seat), "shake");
    void float(root, place(root, end, seat), "Aground!", "harm", linger(WORD_MS));
    await pause(450);
  } else if (end === GATE) {
    playSound("horn");
    flourish(place(root, GATE, seat), "pulse");
  } else playSound(swaps ? "hit" : "move");
  arrive();
  await pause(swaps || rests !== end ? 260 : 130);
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
