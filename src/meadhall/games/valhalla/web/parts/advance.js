/** Works out the view to draw after an event, from the one before it. */

import { GATE, SHORE } from "./track-geometry.js";

/** @import {GameEvent, MoveData, Side, View} from "../generated.js" */

/** By their worth. */
const RUNES = ["blank", "hagalaz", "tiwaz", "sowilo", "gebo"];

/**
 * The view after an event. None of the arguments is changed.
 *
 * @param {View} view The one drawn before the event.
 * @param {GameEvent} event
 * @param {View} latest The true view after the whole update.
 * @returns {View}
 */
export function advance(view, { kind, seat, text, data }, latest) {
  if (kind === "end") return latest;
  if (seat === null) return view;
  const settled = { ...view, asking: null, courses: [] };
  switch (kind) {
    case "turn":
      return {
        ...settled,
        status: `Turn ${data.turn}: ${view.sides[seat].name}`,
        turn: data.turn,
        throw: { seat, face: data.face, rune: RUNES[data.face] },
        no_move: null,
      };
    case "no-move": {
      const reason = { text, rule: data.rule };
      return { ...settled, no_move: { number: data.number, reason, courses: [] } };
    }
    case "move": {
      const sides = view.sides.map((side, n) => (n === seat ? sailed : swapped)(side, data));
      return { ...settled, sides: sides.map((side, n) => withGate(side, latest.sides[n])) };
    }
    case "blockade": {
      const side = view.sides[seat];
      const others = side.blockades.filter((run) => String(run) !== String(data.spaces));
      const blockades = data.stands ? [...others, data.spaces].sort(([a], [b]) => a - b) : others;
      return { ...settled, sides: view.sides.with(seat, { ...side, blockades }) };
    }
    default:
      return view;
  }
}

/**
 * The fleet that made a move.
 *
 * @param {Side} side
 * @param {MoveData} move
 */
function sailed(side, { start, damaged, rests, damages }) {
  return added(added(side, start, damaged, -1), rests, damages, 1);
}

/**
 * The other fleet.
 *
 * @param {Side} side
 * @param {MoveData} move
 */
function swapped(side, { start, end, swaps }) {
  return swaps ? added(added(side, end, false, -1), start, false, 1) : side;
}

/**
 * A fleet with `count` more ships on a space.
 *
 * @param {Side} side
 * @param {number} space
 * @param {boolean} isDamaged
 * @param {number} count
 * @returns {Side}
 */
function added(side, space, isDamaged, count) {
  if (space === SHORE) return { ...side, waiting: side.waiting + count };
  if (space === GATE) return { ...side, home: side.home + count };
  const stack = side.ships.find((each) => each.space === space) ?? { space, sound: 0, damaged: 0 };
  const state = isDamaged ? "damaged" : "sound";
  const ships = [
    ...side.ships.filter((each) => each !== stack),
    { ...stack, [state]: stack[state] + count },
  ];
  return {
    ...side,
    ships: ships.filter((each) => each.sound + each.damaged > 0).sort((a, b) => a.space - b.space),
  };
}

/**
 * Whether the gate is open is for the rules to say, so it changes once the fleet lies as it does
 * in the latest view.
 *
 * @param {Side} side
 * @param {Side} latest
 */
function withGate(side, latest) {
  /** @param {Side} fleet */
  const places = ({ waiting, ships }) => String([waiting, ships.map(({ space }) => space)]);
  return places(side) === places(latest) ? { ...side, gate_is_shut: latest.gate_is_shut } : side;
}
