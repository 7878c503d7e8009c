/** Animates each kind of event. Times are in milliseconds. */

import { float, flourish, spotlight } from "/static/board/motion.js";
import { h } from "/static/lib/dom.js";
import { fullCard } from "./cards.js";

/**
 * @import {Pause} from "/static/board/types.js"
 * @import {GameEvent, Reference, View} from "../generated.js"
 */

/**
 * @typedef {object} Animation
 * @property {HTMLElement} root Already drawn as it is after the event.
 * @property {Reference} reference
 * @property {View} view
 * @property {View} before
 * @property {Pause} pause
 */

/** @type {Record<string, number>} */
const DURATIONS = {
  turn: 900,
  phase: 150,
  place: 750,
  goods: 350,
  sail: 600,
  assign: 350,
  journey: 1500,
  feed: 800,
  fight: 700,
  hunt: 400,
  roll: 1300,
  reroll: 700,
  strike: 700,
  lose: 600,
  victory: 1500,
  defeat: 1300,
  blame: 1000,
  rune: 1500,
  success: 1500,
};
const DEFAULT_DURATION = 300;

/** A rival's events play faster, since they are many and matter less than one's own. */
const RIVAL_SHARE = 0.6;

/**
 * @param {GameEvent} event
 * @param {Animation} animation
 */
export async function animate({ kind, seat, text, data }, animation) {
  const { root, reference, view, pause } = animation;
  const isOwn = seat === view.seat;
  const share = isOwn || seat === null ? 1 : RIVAL_SHARE;
  const wait = pause(
    isOwn && kind === "place" ? DEFAULT_DURATION : (DURATIONS[kind] ?? DEFAULT_DURATION) * share,
  );
  const enemy = root.querySelector(".fight-target .enemy");
  switch (kind) {
    case "turn":
      return spotlight(root, h("p.announcement", {}, `Round ${data.round}`), wait);
    case "blame":
      pulseChanges(animation);
      return spotlight(root, h("p.announcement", { "data-long": true }, text), wait);
    case "rune":
    case "success":
      return spotlight(root, fullCard(reference.cards[data.card]), wait);
    case "roll":
      for (const index of justRolled(animation)) {
        flourish(root.querySelector(`[data-key="die-${index}"] .die`), "tumble");
      }
      break;
    case "strike":
      if (data.damage === 0) break;
      flourish(enemy, "shake");
      return float(root, enemy, `−${data.damage}`, "harm", wait);
    case "lose":
      flourish(root.querySelector(".roll"), "shake");
      break;
    case "journey":
      flourish(root.querySelector(".fight-target .card"), "land");
      break;
    case "sail":
      flourish(root.querySelector(`[data-post="${data.post}"] .berth`), "land");
      break;
    default:
      pulseChanges(animation);
  }
  return wait;
}

/**
 * The dice that have just been rolled: all of them, unless it was a reroll.
 *
 * @param {Animation} animation
 */
function justRolled({ view, before, reference }) {
  const all = [...(view.fight?.dice.keys() ?? [])];
  const old = before.fight;
  if (!old || old.struck || old.dice.length !== all.length) return all;
  const picked = all.filter((n) => old.dice[n].picked || old.dice[n].face === null);
  if (picked.length > 0) return picked;
  // Nothing was picked, so a Rune has rerolled the blanks.
  return all.filter((n) => {
    const { damage, shields } = reference.faces[String(old.dice[n].face)];
    return damage + shields === 0;
  });
}

/** @param {Animation} animation */
function pulseChanges({ root, view, before }) {
  view.players.forEach(({ goods }, seat) => {
    for (const [good, count] of Object.entries(goods)) {
      if (count === before.players[seat].goods[good]) continue;
      const clan = root.querySelector(`.clan[data-seat="${seat}"]`);
      const shown =
        clan?.querySelector(`[data-good="${good}"]`) ?? clan?.querySelector(".warriors-at-home");
      flourish(shown ?? null, "pulse");
    }
  });
}
