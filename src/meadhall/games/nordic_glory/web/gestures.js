/** Which clicks send which key. This reads the prompt's keys; it knows nothing of what is legal. */

import { nearSeat, pieceAt, SLOTS } from "./slots.js";

/**
 * @import {Option, Prompt} from "/static/types.js"
 * @import {View} from "./types.js"
 */

/**
 * One click on `to`, or a click on `from` and then one on `to`.
 *
 * @typedef {{option: Option, from: string | null, to: string}} Gesture
 */

/**
 * @param {Prompt} prompt
 * @param {View} view
 * @returns {Gesture[]}
 */
export function gesturesOf(prompt, view) {
  return prompt.options.flatMap((option) =>
    clicks(option.key, view).map(([from, to]) => ({ option, from, to })),
  );
}

/**
 * The key that a click seems to mean although no gesture matches. Sent, it brings back the reason
 * why not; or, for a click anywhere in a column, it is the placement that was meant.
 *
 * @param {Prompt} prompt
 * @param {View} view
 * @param {string | null} selected
 * @param {string} spot
 * @returns {string | null}
 */
export function intendedKey({ kind }, view, selected, spot) {
  const [place, name] = parse(spot);
  const seat = nearSeat(view);
  if (place === "deck") return `draw:${name}`;
  if (place === "die") return kind === "luck" ? `reroll:${name}` : null;
  if (place !== "own" && place !== "enemy") {
    if (kind === "pick-card") return `card:${name}`;
    return view.sides[seat].hand.shields.cards.includes(name) ? `place:${name}:c1` : `play:${name}`;
  }
  if (kind.startsWith("pick-") || kind === "troll-slot" || kind === "destination") {
    return kind === "pick-card" ? null : `pick:${spot}`;
  }
  if (place === "enemy") return kind === "target" ? `target:${name}` : null;

  if (selected) {
    const [origin, first] = parse(selected);
    if (origin === "hand") return `place:${first}:${name.slice(2)}`;
    return kind === "runes" ? `rune:${first}-${name}` : swapKey(first, name);
  }
  if (kind === "column") return `column:${name.slice(2)}`;
  if (!pieceAt(view, seat, name)) return null;
  if (kind === "movement") return swapKey(name, `${name.slice(0, 3)}${name[3] === "2" ? 1 : 2}`);
  const verb = { runes: "rune", protection: "protect", upkeep: "upkeep" }[kind];
  return verb ? `${verb}:${name}` : null;
}

/**
 * A spot's place and name: "own-r1c2" gives own and r1c2, and "hand:a-b" gives hand and a-b.
 *
 * @param {string} spot
 */
function parse(spot) {
  const end = spot.search(/[:-]/);
  return [spot.slice(0, end), spot.slice(end + 1)];
}

/**
 * @param {string} key
 * @param {View} view
 * @returns {[string | null, string][]}
 */
function clicks(key, view) {
  const [verb, subject, column] = key.split(":");
  const seat = nearSeat(view);
  /** @param {string} name */
  const landing = (name) => SLOTS.find((slot) => slot.endsWith(name) && !pieceAt(view, seat, slot));
  /** @param {string} spot @returns {[null, string][]} */
  const one = (spot) => [[null, spot]];

  switch (verb) {
    case "draw":
      return one(`deck:${subject}`);
    case "play":
      return one(`hand:${subject}`);
    case "card":
      return one(`${view.asking?.zone}:${subject}`);
    case "target":
      return one(`enemy-${subject}`);
    case "pick":
      return one(subject);
    case "protect":
    case "upkeep":
      return one(`own-${subject}`);
    case "reroll":
      return subject === "battle" ? [] : one(`die:${subject}`);
    case "fill": {
      const side = subject === "left" ? "c1" : "c3";
      return one(
        `own-${SLOTS.findLast((slot) => slot.endsWith(side) && pieceAt(view, seat, slot))}`,
      );
    }
    case "column":
      return one(`own-${landing(subject)}`);
    case "place":
      return [[`hand:${subject}`, `own-${landing(column)}`]];
    case "swap": {
      const [a, b] = subject.split("-");
      return [
        [a, b],
        [b, a],
      ].flatMap(([from, to]) => (pieceAt(view, seat, from) ? [[`own-${from}`, `own-${to}`]] : []));
    }
    case "raven":
    case "granted":
    case "rune": {
      const [from, to] = subject.split("-");
      return to ? [[`own-${from}`, `own-${to}`]] : one(`own-${from}`);
    }
    default:
      return [];
  }
}

/** @param {...string} slots */
function swapKey(...slots) {
  return `swap:${slots.sort().join("-")}`;
}
