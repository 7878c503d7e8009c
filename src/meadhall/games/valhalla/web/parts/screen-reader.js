/** The position in sentences, for somebody who cannot see the track. */

import { counted } from "/static/lib/phrases.js";

/** @import {Reference, Side, View} from "../generated.js" */

/**
 * @param {Reference} reference
 * @param {View} view
 */
export function describePosition({ spaces, ships }, view) {
  /** @param {Side} side */
  const fleet = (side) => [
    `${side.name}: ${side.waiting} waiting, ${side.home} of ${ships} in Valhalla.`,
    ...side.ships.map((stack) => `${side.name} has ${count(stack)} on ${stack.space}.`),
    ...side.blockades.map((run) => `${side.name} blockades ${run.join(" and ")}.`),
    ...(side.gate_is_shut ? [side.gate_is_shut.text] : []),
    "",
  ];
  const thrown = view.throw && `${view.sides[view.throw.seat].name} threw ${view.throw.face}.`;
  return [
    `${view.status}. ${thrown ?? ""}`.trim(),
    "",
    ...view.sides.flatMap(fleet),
    ...spaces.map(({ space, kind, brief }) => `Space ${space}, ${kind}: ${brief}`),
  ].join("\n");
}

/** @param {{sound: number, damaged: number}} stack */
function count({ sound, damaged }) {
  /** @type {(number: number, kind: string) => string[]} */
  const some = (number, kind) => (number ? [counted(number, kind)] : []);
  return [...some(sound, "ship"), ...some(damaged, "damaged ship")].join(" and ");
}
