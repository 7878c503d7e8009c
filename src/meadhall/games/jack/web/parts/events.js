/** The animation of each kind of event, and its length. Times are in milliseconds. */

import { float, flourish, linger, spotlight } from "/static/board/motion.js";
import { reveal } from "./battle-line.js";
import { cardDetail } from "./card-detail.js";

/**
 * @import {Pause, Sound} from "/static/board/types.js"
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

/**
 * How long an event holds up the next. A card or a number stays in sight for longer than that.
 *
 * @type {Record<string, number>}
 */
const DURATIONS = {
  ...{ turn: 150, draw: 60, discard: 180, "draw-two": 150, spent: 150, unsaved: 150 },
  ...{ attack: 750, guard: 500, kill: 450, closing: 1000, end: 750 },
};
const DEFAULT_MS = 400;
const MAGIC_MS = 800;
const READING_MS = 4000;
const FLOAT_MS = 700;
/** The viewer needs no time to take in what they have just chosen to do. */
const OWN_MOVE_MS = 60;
const OWN_MOVES = ["place", "equip", "discard", "draw-two", "hasten", "move"];
const MAGIC = ["curse", "banish", "petrify", "transform", "raise"];

/** @type {Record<string, Sound>} */
const SOUNDS = {
  ...{ draw: "card", discard: "card", salvage: "card", merge: "card", equip: "coin" },
  ...{ place: "place", move: "move", attack: "hit", withstand: "block", closing: "horn" },
  ...{ kill: "destroy", destroy: "destroy", resurrect: "heal", lift: "heal" },
};

/**
 * @param {GameEvent} event
 * @returns {Sound | undefined}
 */
export function soundOf({ kind }) {
  return MAGIC.includes(kind) ? "magic" : SOUNDS[kind];
}

/**
 * Animate one event, and resolve when the next may begin.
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
  if (kind === "kill") {
    // The victim is still in the line, which closes up only afterwards.
    flourish(at(data.target), "shake");
    void float(
      root,
      at(data.target),
      data.points ? `+${data.points}` : "0",
      "harm",
      linger(FLOAT_MS),
    );
    await pause(DURATIONS.kill);
    return draw();
  }
  draw();
  reveal(root, subject, "nearest");
  if (isOwn && OWN_MOVES.includes(kind)) return pause(OWN_MOVE_MS);
  if (kind === "merge") flourish(at("pile:draw"), "tumble");
  else flourish(at(subject), "pulse");
  if (kind === "withstand") void float(root, at(data.target), "Holds", "heal", linger(FLOAT_MS));
  if (card && MAGIC.includes(kind) && !isOwn) {
    void spotlight(root, cardDetail(reference, view, reference.cards[card]), linger(READING_MS));
    return pause(MAGIC_MS);
  }
  return pause(DURATIONS[kind] ?? DEFAULT_MS);
}
