/** The prompts that are answered without a click, and the standing passes. */

import { soleAnswer } from "/static/board/selector.js";

/**
 * @import {Prompt, StandingPass} from "/static/board/types.js"
 * @import {View} from "../generated.js"
 */

/** The options of these depend only on the battlefields, the dice and the sizes of the decks. */
const OPEN_PROMPTS = [
  ...["draw", "pick-deck", "target", "fill", "column", "control", "burn", "pick-die"],
  ...["pick-shield", "pick-host", "troll-slot", "destination"],
];

/** @type {StandingPass[]} */
export const PASSES = [
  {
    label: "Pass this turn",
    answers: { movement: "done", rituals: "done" },
    until: ({ kind, seat }, own) => kind === "turn" || (kind === "play" && seat !== own),
  },
  { label: "None this turn", answers: { answer: "done" }, until: ({ kind }) => kind === "turn" },
];

/**
 * A prompt's only option, and whether a spectator could tell that it has no other.
 *
 * @param {Prompt} prompt
 * @param {View} view
 */
export function onlyAnswer(prompt, { asking, seat, sides }) {
  if (!asking || asking.has_abilities) return soleAnswer(prompt);
  const hasNoPlays = asking.rituals_left === 0 && asking.elements_left === 0;
  const isPublic =
    prompt.kind === "rituals"
      ? hasNoPlays || sides[seat ?? 0].hand.rituals.count === 0
      : // Any shield can be placed where another can, and everybody sees how many are held.
        prompt.kind === "movement" || OPEN_PROMPTS.includes(prompt.kind);
  return soleAnswer(prompt, isPublic);
}

/**
 * The key of the next bearer that can use a rune which needs no aim.
 *
 * @param {Prompt} prompt
 */
export function nextRuneUse({ options }) {
  return options.find(({ verb, args }) => verb === "rune" && "slot" in args)?.key;
}
