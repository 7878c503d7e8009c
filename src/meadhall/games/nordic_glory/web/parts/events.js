/** The animation of each kind of event, and its length. Times are in milliseconds. */

import { float, flourish, spotlight } from "/static/board/motion.js";
import { h } from "/static/lib/dom.js";
import { signed } from "/static/lib/phrases.js";
import { cardDetail } from "./card-detail.js";
import { pips } from "./dice-strip.js";
import { runeIcon } from "./icons.js";
import { runeText, title } from "./labels.js";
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
};
const DEFAULT_MS = 650;
/** The viewer needs no time to take in what they have just chosen to do. */
const OWN_MOVE_MS = 120;
const OWN_MOVES = ["draw", "place", "move", "play", "attach", "pass", "rune-use"];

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
    case "acts": {
      const card = reference.cards[data.card];
      if (card.kind === "element" || card.kind === "jarl") {
        flourish(jarl, "pulse");
        return pause(DEFAULT_MS);
      }
      const readingMs = kind === "play" ? 1300 + 22 * card.text.length : 1200;
      return spotlight(root, cardDetail(reference, card), pause(readingMs));
    }
    case "rune": {
      const runeCard = h(
        "div.rune-card",
        {},
        h("span.rune-stone", {}, runeIcon(data.rune)),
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
