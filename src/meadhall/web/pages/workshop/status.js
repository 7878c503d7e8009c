/** The editor's list of a draft's problems, or of its changes if it has none. */

import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/phrases.js";

/**
 * @import {PackProblem} from "/static/api/generated.js"
 * @import {Sheets} from "./types.js"
 */

const MAX_ITEMS = 30;

/**
 * @param {PackProblem[]} problems
 * @param {Sheets} sheets
 * @param {(problem: PackProblem) => void} show
 */
export function problemList(problems, sheets, show) {
  const heading = h("h2", { "aria-live": "polite" }, counted(problems.length, "problem"));
  return [heading, h("ul.problem-list", {}, linkedItems(problems, sheets, show))];
}

/**
 * List what looks wrong in a valid pack, if anything.
 *
 * @param {PackProblem[]} notes
 * @param {Sheets} sheets
 * @param {(note: PackProblem) => void} show
 */
export function noteList(notes, sheets, show) {
  if (notes.length === 0) return [];
  const heading = h("h2", { "aria-live": "polite" }, counted(notes.length, "note"));
  return [heading, h("ul.note-list", {}, linkedItems(notes, sheets, show))];
}

/**
 * @param {PackProblem[]} problems
 * @param {Sheets} sheets
 * @param {(problem: PackProblem) => void} show
 */
function linkedItems(problems, sheets, show) {
  return problems.slice(0, MAX_ITEMS).map((problem) => {
    const { sheet, row, heading, message } = problem;
    const name = sheet && row && sheets[sheet]?.[row - 1]?.[0];
    const place = [sheet, name, heading].filter(Boolean).join(", ");
    const link = sheet && h("button", { type: "button", onclick: () => show(problem) }, place);
    // The lines that point into a card's text are shown under its field.
    const lines = message.split("\n").filter((line) => line[0] !== " ");
    return h("li", {}, link, " ", lines.join(" "));
  });
}

/**
 * @param {string[]} changes
 * @param {number} [problems]
 */
export function changeList(changes, problems = 0) {
  const problemText = problems > 0 ? counted(problems, "problem") : "No problems";
  const changeText = changes.length > 0 ? `, and ${counted(changes.length, "change")}` : "";
  const items = changes.slice(0, MAX_ITEMS).map((change) => h("li", {}, change));
  return [h("h2", { "aria-live": "polite" }, problemText + changeText), h("ul.changes", {}, items)];
}
