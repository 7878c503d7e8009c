/** The animation and sound of each kind of event. Times are in milliseconds. */

import { float, flourish, linger, spotlight } from "/static/board/motion.js";
import { h } from "/static/lib/dom.js";
import { fullCard } from "./cards.js";
import { isBlank } from "./labels.js";

/**
 * @import {Sound} from "/static/board/sounds.js"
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

/**
 * For each kind of event, how long play waits, and its sound.
 *
 * @type {Record<string, [ms: number, sound?: Sound]>}
 */
const PACING = {
  turn: [300, "horn"],
  place: [400, "place"],
  goods: [120, "coin"],
  buy: [150, "card"],
  build: [150, "place"],
  sail: [250, "move"],
  assign: [100],
  journey: [800, "card"],
  feed: [250],
  fight: [300],
  hunt: [150],
  roll: [650, "dice"],
  reroll: [250],
  strike: [300, "hit"],
  lose: [220, "destroy"],
  victory: [700, "heal"],
  defeat: [600, "block"],
  blame: [300, "block"],
  rune: [500, "magic"],
  success: [500, "magic"],
};

/** A rival's events play faster, since they are many and matter less than one's own. */
const RIVAL_SHARE = 0.6;

/** How long an announcement or a card stays up. Play goes on meanwhile. */
const READING_MS = 1100;

/** @param {GameEvent} event */
export function soundOf({ kind, data }) {
  return kind === "strike" && data.damage === 0 ? "block" : PACING[kind]?.[1];
}

/**
 * Animate an event, and resolve when it has been shown for long enough.
 *
 * @param {GameEvent} event
 * @param {Animation} animation
 */
export async function animate(event, animation) {
  show(event, animation);
  const [ms] = PACING[event.kind] ?? [];
  const isRival = event.seat !== null && event.seat !== animation.view.seat;
  if (ms) await animation.pause(isRival ? ms * RIVAL_SHARE : ms);
}

/**
 * Start an event's animation.
 *
 * @param {GameEvent} event
 * @param {Animation} animation
 */
function show({ kind, text, data }, animation) {
  const { root, reference } = animation;
  const enemy = root.querySelector(".fight-target .enemy");
  /** @param {HTMLElement} content */
  const announce = (content) => void spotlight(root, content, linger(READING_MS));
  switch (kind) {
    case "turn":
      return announce(h("p.announcement", {}, `Round ${data.round}`));
    case "blame":
      pulseChanges(animation);
      return announce(h("p.announcement", { "data-long": true }, text));
    case "rune":
    case "success":
      return announce(fullCard(reference.cards[data.card]));
    case "roll":
      for (const index of justRolled(animation)) {
        flourish(root.querySelector(`[data-key="die-${index}"] .die`), "tumble");
      }
      return;
    case "strike":
      if (data.damage === 0) return;
      flourish(enemy, "shake");
      return void float(root, enemy, `−${data.damage}`, "harm", linger(500));
    case "lose":
      return flourish(root.querySelector(".roll"), "shake");
    case "journey":
      return flourish(root.querySelector(".fight-target .card"), "land");
    case "sail":
      return flourish(root.querySelector(`[data-post="${data.post}"] .berth`), "land");
    default:
      pulseChanges(animation);
  }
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
  return all.filter((n) => isBlank(old.dice[n], reference));
}

/** @param {Animation} animation */
function pulseChanges({ root, view, before }) {
  view.players.forEach(({ goods }, seat) => {
    const clan = root.querySelector(`[data-at="clan-${seat}"]`);
    for (const [good, count] of Object.entries(goods)) {
      if (count === before.players[seat].goods[good]) continue;
      flourish(clan?.querySelector(`[data-good~="${good}"]`) ?? clan, "pulse");
    }
  });
}
