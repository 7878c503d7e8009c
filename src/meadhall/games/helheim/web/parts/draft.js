/** Reads the picks and answers in the viewer's draft by their verbs and arguments. */

/**
 * @import {Meaning, Order, Unfinished, View} from "../generated.js"
 * @typedef {Meaning & {slot: string, key: string}} Pick
 * @typedef {Meaning & {key: string, warning: string}} Answer
 */

/**
 * The picks that an action has so far, each with the slot that it answered.
 *
 * @param {View} view
 * @param {Order | Unfinished} action
 * @returns {Pick[]}
 */
export function picksOf(view, { picks }) {
  return picks.map(([slot, key]) => ({ slot, key, ...view.draft_keys[key] }));
}

/**
 * The answers that an action's next slot would take.
 *
 * @param {View} view
 * @param {Unfinished} action
 * @returns {Answer[]}
 */
export function answersOf(view, { answers }) {
  return Object.entries(answers).map(([key, warning]) => ({
    key,
    warning,
    ...view.draft_keys[key],
  }));
}

/**
 * The places that an action names, in order.
 *
 * @param {View} view
 * @param {Order | Unfinished} action
 */
export function placesOf(view, action) {
  return picksOf(view, action)
    .filter(({ verb }) => verb === "at")
    .map(({ args }) => String(args.place));
}

/**
 * The one argument that a pick or an answer has, whatever its name.
 *
 * @param {Meaning} meaning
 */
export function soleArgument({ args }) {
  return String(Object.values(args)[0]);
}
