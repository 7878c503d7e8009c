/** The prompts that are answered without a click, and the standing pass. */

import { soleAnswer } from "/static/board/selector.js";

/**
 * @import {Prompt, StandingPass} from "/static/board/types.js"
 * @import {View} from "../generated.js"
 */

/** The options of these depend only on the line and on how many cards are held. */
const OPEN_PROMPTS = ["arm", "split", "defend"];

/** @type {StandingPass[]} */
export const PASSES = [
  { label: "Pass this turn", answers: { react: "pass" }, until: ({ kind }) => kind === "turn" },
];

/**
 * A prompt's only option, and whether a spectator could tell that it has no other. Any card in a
 * hand might be a spell, which takes no action.
 *
 * @param {Prompt} prompt
 * @param {View} view
 */
export function onlyAnswer(prompt, { seat, sides }) {
  const isEmptyHanded = seat !== null && sides[seat].hand.count === 0;
  return soleAnswer(prompt, isEmptyHanded || OPEN_PROMPTS.includes(prompt.kind));
}
