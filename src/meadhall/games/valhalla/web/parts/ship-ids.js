/** Gives each ship a lasting id, so that it can be seen to move. A view only counts them. */

import { GATE, SHORE } from "./track-geometry.js";

/**
 * @import {Side, View} from "../generated.js"
 * @import {Ship} from "../types.js"
 */

/**
 * The ships of a view. One that has not moved since `before` keeps its id.
 *
 * @param {View} view
 * @param {Ship[]} before
 * @returns {Ship[]}
 */
export function muster(view, before) {
  return view.sides.flatMap((side, seat) => {
    const spare = before.filter((ship) => ship.seat === seat);
    const berths = berthsOf(side);
    const stayed = berths.map(({ space, damaged }) => {
      const index = spare.findIndex((ship) => ship.space === space && ship.damaged === damaged);
      return index < 0 ? undefined : spare.splice(index, 1)[0];
    });
    return berths.map((berth, index) => {
      const id = (stayed[index] ?? spare.shift())?.id ?? `${seat}-${index}`;
      return { id, seat, ...berth };
    });
  });
}

/** @param {Side} side */
function berthsOf({ waiting, ships, home }) {
  /** @type {(count: number, space: number, damaged?: boolean) => Omit<Ship, "id" | "seat">[]} */
  const some = (count, space, damaged = false) => Array(count).fill({ space, damaged });
  return [
    ...some(waiting, SHORE),
    ...ships.flatMap(({ space, sound, damaged }) => [
      ...some(damaged, space, true),
      ...some(sound, space),
    ]),
    ...some(home, GATE),
  ];
}
