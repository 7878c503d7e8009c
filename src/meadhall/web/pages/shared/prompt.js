/** The panel that says whose choice it is, what is asked and how to answer. */

import { button, byId, h, render } from "/static/lib/dom.js";
import { logLines } from "./log.js";
import { stepWords } from "./tutorial.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {SeatNames} from "/static/board/names.js"
 * @import {Action, GameEvent, Guidance, Option, Prompt} from "/static/board/types.js"
 */

/**
 * @typedef {object} Question
 * @property {number} seat
 * @property {SeatNames} names
 * @property {GameEvent[]} missed
 * @property {Advice | null} advice
 * @property {Action[]} passes Buttons that begin or end a standing pass, or a guided game's.
 * @typedef {{text: string, actions: Action[]}} Advice Takes the place of the board's hint.
 */

/**
 * Show a prompt, with a button for each option. Those that the board covers go in a folded list.
 * A guided game's step takes the question's place, and only its next pick gets a button.
 *
 * @param {Prompt} prompt
 * @param {Question} question
 * @param {Guidance} guidance
 * @param {(key: string) => void} send
 */
export function showQuestion(prompt, { seat, names, missed, advice, passes }, guidance, send) {
  const { hint, actions, handlers, outcomes } = guidance;
  // No board has a gesture for the face of a real die.
  const covered = prompt.kind === "die" ? [] : guidance.covered;
  /** @type {(style: string) => (option: Option) => HTMLElement} */
  const offer =
    (style) =>
    ({ key, label }) =>
      button(names.inText(label), () => (handlers?.[key] ? handlers[key]() : send(key)), {
        "data-key": key,
        "data-outcome": outcomes?.[key],
        [style]: true,
      });
  const step = prompt.tutorial;
  const options = prompt.options.filter(({ key }) => !step || key === step.keys[0]);
  const onBoard = step ? [] : options.filter(({ key }) => covered.includes(key));
  const others = options.filter(({ key }) => !covered.includes(key));
  const text = names.inText(prompt.text);
  const recap = { role: "group", "aria-label": "Before this" };
  renderPanel(
    { state: "asking", seat, kind: prompt.kind },
    h("p.prompt-who", {}, `${names.of(seat)}, your choice`),
    h(
      "div.prompt-words",
      {},
      step ? stepWords(step, text) : h("h2.prompt-text", {}, text),
      advice && h("p.prompt-advice", {}, names.inText(advice.text)),
      h(
        "div.prompt-notes",
        {},
        hint && !advice && h("p.prompt-hint", {}, adaptToTouch(hint)),
        !step && missed.length > 0 && h("div.prompt-missed", recap, logLines(missed, names)),
      ),
    ),
    onBoard.length > 0 &&
      h(
        "details.prompt-list",
        {},
        h("summary", {}, "List", h("span", {}, ` the choices (${onBoard.length})`)),
        h("div", { "data-scrolls": true }, onBoard.map(offer("data-quiet"))),
      ),
    h(
      "div.prompt-actions",
      {},
      [...(advice?.actions ?? []), ...actions].map(actionButton),
      others.map(offer("data-legal")),
      passes.map(actionButton),
    ),
  );
  const recapped = byId("prompt").querySelector(".prompt-missed");
  recapped?.scrollTo(0, recapped.scrollHeight);
}

/**
 * Show the event that is being played back, with a button to skip.
 *
 * @param {{text: string, seat: number | null}} event
 * @param {() => void} skip
 * @param {Action[]} actions
 */
export function showPlayback({ text, seat }, skip, actions) {
  renderPanel(
    { state: "playing", seat },
    // Up here, a click that comes just too late cannot land on the next prompt's buttons.
    h(
      "p.prompt-who",
      {},
      h("span", {}, "Playing on"),
      actions.map(actionButton),
      button("Skip", skip, { "aria-keyshortcuts": "Escape" }),
    ),
    h("div.prompt-words", {}, h("h2.prompt-text", {}, text)),
  );
}

/**
 * Show a message while there is nothing to answer.
 *
 * @param {"waiting" | "over"} state
 * @param {string} heading
 * @param {string} text
 * @param {Action[]} [actions]
 */
export function showStatement(state, heading, text, actions = []) {
  renderPanel(
    { state },
    h("p.prompt-who", {}, heading),
    h("div.prompt-words", {}, h("h2.prompt-text", {}, text)),
    h("div.prompt-actions", {}, actions.map(actionButton)),
  );
}

/** @param {Action} action */
function actionButton({ label, run }) {
  return button(label, run, { "data-key": label });
}

/**
 * @param {{state: string, seat?: number | null, kind?: string}} data
 * @param {...Child} children
 */
function renderPanel({ state, seat, kind }, ...children) {
  const panel = byId("prompt");
  Object.assign(panel.dataset, { state, seat: seat ?? "", kind: kind ?? "" });
  render(panel, ...children);
  const words = panel.querySelector(".prompt-words");
  // The keyboard can scroll only an element that takes the focus.
  if (state === "asking" && words && words.scrollHeight > words.clientHeight) {
    words.setAttribute("tabindex", "0");
  }
}

/**
 * Say "tap" for "click" on a touch screen. Boards write their hints for a mouse.
 *
 * @param {string} hint
 */
function adaptToTouch(hint) {
  if (!matchMedia("(pointer: coarse)").matches) return hint;
  return hint.replace(/\bClick\b/g, "Tap").replace(/\bclick\b/g, "tap");
}
