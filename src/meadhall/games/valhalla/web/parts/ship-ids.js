/** Gives each ship a stable id, so that its moves can be animated. A view only counts ships. */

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
export function identifyShips(view, before) {
  return view.sides.flatMap((side, seat) => {
    const spare = before.filter((ship) => ship.seat === seat);
    const places = placesOf(side);
    const stayed = places.map(({ space, damaged }) => {
      const index = spare.findIndex((ship) => ship.space === space && ship.damaged === damaged);
      return index < 0 ? undefined : spare.splice(index, 1)[0];
    });
    return places.map((place, index) => {
      const id = (stayed[index] ?? spare.shift())?.id ?? `${seat}-${index}`;
      return { id, seat, ...place };
    });
  });
}

/** @param {Side} side */
function placesOf({ waiting, ships, home }) {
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
