/** A guided game in the prompt panel: the words and buttons of each step. */

import { h } from "/static/lib/dom.js";

/**
 * @import {TutorialStep} from "/static/api/generated.js"
 * @import {Action, Guide, Prompt} from "/static/board/types.js"
 */

/**
 * The words of a step. Once its move has begun, the game's own question follows the task.
 *
 * @param {TutorialStep} step
 * @param {string} question
 */
export function stepWords({ number, count, title, text, task, begun }, question) {
  const heading = h("b", {}, number <= count && h("span", {}, `${number}/${count} `), title);
  return [
    h("p.tutorial-text", {}, heading, " ", begun ? question : text),
    task && h("h2.tutorial-task", {}, task),
  ];
}

/**
 * What a screen reader says of a new prompt.
 *
 * @param {Prompt} prompt
 */
export function spokenPrompt({ text, tutorial: step }) {
  return step && !step.begun ? `${step.title}. ${step.text} ${step.task}` : text;
}

/**
 * The buttons that make a step's move for the learner, and that leave the guide.
 *
 * @param {TutorialStep} step
 * @param {{pursue: (next: Guide) => void, leaveTutorial: () => void}} controls
 * @returns {Action[]}
 */
export function stepActions({ number, keys }, { pursue, leaveTutorial }) {
  if (keys.length === 0) return [{ label: "Play on", run: leaveTutorial }];
  /** @type {Guide} */
  const next = ({ tutorial }) => (tutorial?.number === number ? tutorial.keys[0] : undefined);
  return [
    { label: "Do it for me", run: () => pursue(next) },
    { label: "Leave guide", run: leaveTutorial },
  ];
}

/**
 * Whether a key may be sent without asking. A step's words must be read before its move is made.
 *
 * @param {Prompt | null} prompt
 * @param {string | undefined} key
 */
export function mayBeAutomatic(prompt, key) {
  const step = prompt?.tutorial;
  return !step || (step.begun && key === step.keys[0]);
}
