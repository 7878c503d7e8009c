/** The animation of each kind of event, and its length. Times are in milliseconds. */

import { float, flourish, spotlight } from "/static/board/motion.js";
import { reveal } from "./battle-line.js";
import { cardDetail } from "./card-detail.js";

/**
 * @import {Pause} from "/static/board/types.js"
 * @import {GameEvent, Reference, View} from "../generated.js"
 */

/**
 * @typedef {object} Playback What an animation is given.
 * @property {HTMLElement} root
 * @property {Reference} reference
 * @property {View} view The position just after the event.
 * @property {() => void} draw Draw that position.
 * @property {Pause} pause
 */

/** @type {Record<string, number>} */
const DURATIONS = { turn: 350, draw: 160, discard: 450, attack: 1300, guard: 1100, closing: 1400 };
const DEFAULT_MS = 750;
/** The viewer needs no time to take in what they have just chosen to do. */
const OWN_MOVE_MS = 150;
const OWN_MOVES = ["place", "equip", "discard", "draw-two", "hasten", "attack", "move"];
const MAGIC = ["curse", "banish", "petrify", "transform", "raise"];

/**
 * Animate one event, and resolve when it has been shown for long enough.
 *
 * @param {GameEvent} event
 * @param {Playback} playback
 */
export async function playEvent({ kind, seat, data }, { root, reference, view, draw, pause }) {
  /** @param {string | undefined} spot */
  const at = (spot) => root.querySelector(`[data-spot="${spot}"]`);
  const isOwn = seat === view.seat;
  const card = "card" in data ? data.card : undefined;
  const subject = "target" in data ? data.target : card;
  reveal(root, subject, "nearest");
  if (card && MAGIC.includes(kind) && !isOwn) {
    await spotlight(root, cardDetail(view, reference.cards[card]), pause(1800));
  }
  if (kind === "kill") {
    // The victim is still in the line, which closes up only afterwards.
    flourish(at(data.target), "shake");
    await float(root, at(data.target), data.points ? `+${data.points}` : "0", "harm", pause(800));
  }
  draw();
  reveal(root, subject, "nearest");
  if (isOwn && OWN_MOVES.includes(kind)) return pause(OWN_MOVE_MS);
  if (kind === "withstand") return float(root, at(data.target), "Holds", "heal", pause(900));
  if (kind === "merge") flourish(at("pile:draw"), "tumble");
  else if (kind !== "kill") flourish(at(subject), "pulse");
  return pause(DURATIONS[kind] ?? DEFAULT_MS);
}
