/** The animation of each kind of event, and its length. Times are in milliseconds. */

import { float, flourish, spotlight } from "/static/board/motion.js";
import { h } from "/static/lib/dom.js";
import { signed } from "/static/lib/phrases.js";
import { cardDetail } from "./card-detail.js";
import { pips } from "./dice-strip.js";
import { icon, traitIcon } from "./icons.js";
import { runeText, title } from "./labels.js";
import { faceOf } from "./reference.js";
import { counting, decided } from "./score.js";
import { spotOf } from "./slots.js";

/**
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

/** @type {Record<string, number>} */
const DURATIONS = {
  phase: 60,
  pass: 120,
  turn: 300,
  settle: 350,
  draw: 350,
  target: 450,
  end: 900,
  cut: 1800,
};
const DEFAULT_MS = 650;
/** The viewer needs no time to take in what they have just chosen to do. */
const OWN_MOVE_MS = 120;
const OWN_MOVES = ["draw", "place", "move", "play", "attach", "pass", "rune-use", "face-down"];

/**
 * Animate one event, and resolve when it has been shown for long enough.
 *
 * @param {GameEvent} event
 * @param {Playback} playback
 */
export async function playEvent(event, playback) {
  const { root, reference, view, draw, pause } = playback;
  const { kind, seat, data } = event;
  const slot = seat !== null && "slot" in data && data.slot ? spotOf(view, seat, data.slot) : null;
  const cell = root.querySelector(`[data-at="${slot}"]`);
  const jarl = root.querySelector(`[data-about="jarl:${seat}"]`);
  if (kind === "battle") return countBattle(data, playback);
  draw();
  if (seat === view.seat && OWN_MOVES.includes(kind)) return pause(OWN_MOVE_MS);

  switch (kind) {
    case "play":
    case "acts":
    case "replace": {
      const card = faceOf(reference, data.card);
      if (card.kind === "element" || card.kind === "jarl") {
        flourish(jarl, "pulse");
        return pause(DEFAULT_MS);
      }
      // A piece may act many times a turn, so it is pointed out where it stands.
      const actor = kind !== "play" && onlyCellOf(playback, seat, card.id);
      if (actor) {
        flourish(actor, "pulse");
        return float(root, actor, kind === "acts" ? "Acts" : "Steps in", "heal", pause(900));
      }
      const readingMs = kind === "play" ? 1300 + 22 * card.text.length : 1200;
      return spotlight(root, cardDetail(reference, card), pause(readingMs));
    }
    case "face-down":
      return spotlight(root, h("div.card-back", {}, icon("ritual"), "Face down"), pause(900));
    case "counters": {
      const chip = root.querySelector(
        `.mat[data-seat="${seat}"] .effect[data-about="card:${data.card}"]`,
      );
      return float(root, cell ?? chip ?? jarl, `${data.count} ${data.name}`, "heal", pause(700));
    }
    case "control":
      flourish(cell, "pulse");
      return float(root, cell, "Crosses", "harm", pause(900));
    case "rune": {
      const runeCard = h(
        "div.rune-card",
        {},
        h("span.rune-stone", {}, traitIcon(reference, "rune", data.rune)),
        h("h3", {}, title(data.rune)),
        h("p", {}, runeText(reference, data.rune)),
      );
      return spotlight(root, runeCard, pause(1600));
    }
    case "roll":
      return spotlight(root, h("span.die", {}, pips(data.face)), pause(750));
    case "dice":
      for (const die of root.querySelectorAll(`.dice[data-seat="${seat}"] .die`)) {
        flourish(die, "tumble");
      }
      return pause(420);
    case "damage":
      flourish(cell, "shake");
      return float(root, cell, data.amount ? signed(-data.amount) : "Blocked", "harm", pause(700));
    case "heal":
      return float(root, cell, signed(data.amount), "heal", pause(600));
    case "jarl":
      flourish(jarl, data.amount < 0 ? "shake" : "pulse");
      return float(root, jarl, signed(data.amount), data.amount < 0 ? "harm" : "heal", pause(800));
    case "leave":
      return pause(450);
    default:
      flourish(cell, "pulse");
      return pause(DURATIONS[kind] ?? DEFAULT_MS);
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
    await pause(item.compared && item.value !== theirs[index].value ? 300 : 50);
  }
  draw(decided(battle));
  await pause(700);
}
