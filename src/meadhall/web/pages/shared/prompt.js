/** The panel that says whose choice it is, what is asked and how to answer. */

import { button, byId, h, render } from "/static/lib/dom.js";
import { logLines } from "./log.js";

/**
 * @import {Child} from "/static/lib/dom.js"
 * @import {Action, GameEvent, Guidance, Option, Prompt} from "/static/board/types.js"
 */

/**
 * Show a prompt, with a button for each option. Those that the board covers go in a folded list.
 *
 * @param {Prompt} prompt
 * @param {{seat: number, name: string, missed: GameEvent[]}} asked
 * @param {Guidance} guidance
 * @param {(key: string) => void} send
 */
export function showQuestion(prompt, asked, { hint, covered, actions, handlers }, send) {
  const choose = (/** @type {string} */ key) => (handlers?.[key] ? handlers[key]() : send(key));
  /** @param {Option} option */
  const offer = ({ key, label }) =>
    button(label, () => choose(key), { "data-key": key, "data-legal": true });
  const onBoard = prompt.options.filter(({ key }) => covered.includes(key));
  const others = prompt.options.filter(({ key }) => !covered.includes(key));
  renderPanel(
    { state: "asking", seat: asked.seat, kind: prompt.kind },
    h("p.prompt-who", {}, `${asked.name}, your choice`),
    asked.missed.length > 0 &&
      h(
        "div.prompt-missed",
        { role: "group", "aria-label": "Before this" },
        logLines(asked.missed),
      ),
    h("h2.prompt-text", {}, prompt.text),
    hint && h("p.prompt-hint", {}, adaptToTouch(hint)),
    onBoard.length > 0 &&
      h(
        "details.prompt-list",
        {},
        h("summary", {}, `List the choices (${onBoard.length})`),
        h(
          "div",
          {},
          onBoard.map(({ key, label }) =>
            button(label, () => choose(key), { "data-key": key, "data-quiet": true }),
          ),
        ),
      ),
    h("div.prompt-actions", {}, actions.map(actionButton), others.map(offer)),
  );
  const missed = byId("prompt").querySelector(".prompt-missed");
  missed?.scrollTo(0, missed.scrollHeight);
}

/**
 * Show the event that is being played back, with a button to skip.
 *
 * @param {{text: string, seat: number | null}} event
 * @param {() => void} skip
 */
export function showPlayback({ text, seat }, skip) {
  renderPanel(
    { state: "playing", seat },
    // Up here, a click that comes just too late cannot land on the next prompt's buttons.
    h("p.prompt-who", {}, "Playing on", button("Skip", skip, { "aria-keyshortcuts": "Escape" })),
    h("h2.prompt-text", {}, text),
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
    h("h2.prompt-text", {}, text),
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
