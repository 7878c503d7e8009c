/** The animation of each kind of event, and its length. Times are in milliseconds. */

import { float, flourish, linger, spotlight } from "/static/board/motion.js";
import { h } from "/static/lib/dom.js";
import { signed } from "/static/lib/phrases.js";
import { cardDetail } from "./card-detail.js";
import { icon } from "./icons.js";
import { title } from "./labels.js";
import { faceOf } from "./reference.js";
import { counting, decided } from "./score.js";
import { spotOf } from "./slots.js";

/**
 * @import {Sound} from "/static/board/sounds.js"
 * @import {Pause} from "/static/board/types.js"
 * @import {Battle, GameEvent, Reference, View} from "../generated.js"
 * @import {Score} from "./score.js"
 */

/**
 * @typedef {object} Playback What an animation is given.
 * @property {HTMLElement} root
 * @property {Reference} reference
 * @property {View} view The position just after the event.
 * @property {(score?: Score) => void} draw Draw that position.
 * @property {Pause} pause
 */

/**
 * How long an event holds up the next. A card or a number stays in sight for longer than that.
 *
 * @type {Record<string, number>}
 */
const DURATIONS = {
  ...{ phase: 0, pass: 0, note: 0, turn: 150, draw: 120, cards: 300, settle: 220, end: 900 },
  ...{ place: 380, move: 340, leave: 250, target: 200, attach: 250, effect: 200, control: 500 },
  ...{ play: 700, acts: 350, replace: 450, "face-down": 450, counters: 200, cut: 1800 },
  ...{ rune: 450, "rune-use": 200, roll: 500, dice: 200, damage: 380, heal: 300, jarl: 400 },
};
const DEFAULT_MS = 300;
const FLOAT_MS = 700;
/** The viewer needs no time to take in what they have just chosen to do. */
const OWN_MOVE_MS = 60;
const OWN_MOVES = ["draw", "place", "move", "play", "attach", "rune-use", "face-down"];

/** @type {Record<string, Sound>} */
const SOUNDS = {
  ...{ draw: "card", cards: "card", "face-down": "card", place: "place", move: "move" },
  ...{ play: "magic", acts: "magic", rune: "dice", roll: "dice", dice: "dice", battle: "horn" },
  ...{ heal: "heal", leave: "destroy" },
};

/**
 * @param {GameEvent} event
 * @returns {Sound | undefined}
 */
export function soundOf({ kind, data }) {
  if (kind === "damage") return data.amount > 0 ? "hit" : "block";
  if (kind === "jarl") return data.amount > 0 ? "heal" : "hit";
  return SOUNDS[kind];
}

/**
 * Animate one event, and resolve when the next may begin.
 *
 * @param {GameEvent} event
 * @param {Playback} playback
 */
export async function playEvent(event, playback) {
  const { view, draw, pause } = playback;
  if (event.kind === "battle") return countBattle(event.data, playback);
  draw();
  if (event.seat === view.seat && OWN_MOVES.includes(event.kind)) return pause(OWN_MOVE_MS);
  void showEvent(event, playback);
  const ms = DURATIONS[event.kind] ?? DEFAULT_MS;
  if (ms > 0) await pause(ms);
}

/**
 * Start an event's animation, which may overlap those of later events.
 *
 * @param {GameEvent} event
 * @param {Playback} playback
 */
function showEvent({ kind, seat, data }, playback) {
  const { root, reference, view } = playback;
  const slot = seat !== null && "slot" in data && data.slot ? spotOf(view, seat, data.slot) : null;
  const cell = root.querySelector(`[data-at="${slot}"]`);
  const jarl = root.querySelector(`[data-about="jarl:${seat}"]`);
  /** @type {(over: Element | null, text: string, tone: "harm" | "heal") => Promise<void>} */
  const label = (over, text, tone) => float(root, over, text, tone, linger(FLOAT_MS));

  switch (kind) {
    case "play":
    case "acts":
    case "replace": {
      const card = faceOf(reference, data.card);
      if (card.kind === "element" || card.kind === "jarl") return flourish(jarl, "pulse");
      // A piece may act many times a turn, so it is pointed out where it stands.
      const actor = kind !== "play" && onlyCellOf(playback, seat, card.id);
      if (actor) return label(actor, kind === "acts" ? "Acts" : "Steps in", "heal");
      const readingMs = kind === "play" ? 2500 + 30 * card.text.length : 2000;
      return spotlight(root, cardDetail(reference, card), linger(readingMs));
    }
    case "face-down":
      return spotlight(root, h("div.card-back", {}, icon("ritual"), "Face down"), linger(1200));
    case "counters": {
      const chip = root.querySelector(
        `.mat[data-seat="${seat}"] .effect[data-about="card:${data.card}"]`,
      );
      return label(cell ?? chip ?? jarl, `${data.count} ${data.name}`, "heal");
    }
    case "control":
      return label(cell, "Crosses", "harm");
    case "rune": {
      const stone = root.querySelector(".table .rune-stone");
      flourish(stone, "tumble");
      // It takes no spotlight, in which the last ritual may still be on show.
      return label(root.querySelector(".slider"), title(data.rune), "heal");
    }
    case "roll":
      return label(root.querySelector(".slider"), `Rolls ${data.face}`, "heal");
    case "dice":
      for (const die of root.querySelectorAll(`.dice[data-seat="${seat}"] .die`)) {
        flourish(die, "tumble");
      }
      return;
    case "damage":
      flourish(cell, "shake");
      return label(cell, data.amount ? signed(-data.amount) : "Blocked", "harm");
    case "heal":
      return label(cell, signed(data.amount), "heal");
    case "jarl":
      flourish(jarl, data.amount < 0 ? "shake" : "pulse");
      return label(jarl, signed(data.amount), data.amount < 0 ? "harm" : "heal");
    default:
      return flourish(cell, "pulse");
  }
}

/**
 * The cell of a seat's piece with this card, unless it has none or several.
 *
 * @param {Playback} playback
 * @param {number | null} seat
 * @param {string} card
 */
function onlyCellOf({ root, view }, seat, card) {
  if (seat === null) return null;
  const [piece, ...others] = view.sides[seat].grid.filter((each) => each?.card === card);
  if (!piece || others.length > 0) return null;
  return root.querySelector(`[data-at="${spotOf(view, seat, piece.slot)}"]`);
}

/**
 * Walk the pawn along the slider, one item at a time.
 *
 * @param {Battle} battle
 * @param {Playback} playback
 */
async function countBattle(battle, { draw, pause }) {
  const [ours, theirs] = battle.sheets.map(({ items }) => items);
  for (const [index, item] of ours.entries()) {
    draw(counting(battle, index + 1));
    await pause(item.compared && item.value !== theirs[index].value ? 90 : 0);
  }
  draw(decided(battle));
  await pause(450);
}
