/** The editor's list of one sheet's rows. */

import { h } from "/static/lib/dom.js";

/**
 * @import {PackProblem} from "/static/api/generated.js"
 * @import {Cell} from "./types.js"
 */

const MAX_ROWS = 300;

/**
 * Build a button for each row that matches the search, and for the selected row.
 *
 * @param {Cell[][]} rows With their headings.
 * @param {{index: number, search: string, problems: PackProblem[], run: number[]}} state
 *   `run` has the rows of the checks that have been run.
 * @param {(index: number) => void} choose
 */
export function rowList(rows, { index: chosen, search, problems, run }, choose) {
  const words = search.toLowerCase().split(/\s+/);
  const matching = [...rows.keys()].slice(1).filter((index) => {
    const text = rows[index].join(" ").toLowerCase();
    return index === chosen || words.every((word) => text.includes(word));
  });
  const start = Math.max(0, matching.indexOf(chosen) + 1 - MAX_ROWS);
  const items = matching.slice(start, start + MAX_ROWS).map((index) => {
    const isFaulty = problems.some(({ row }) => row === index + 1);
    const onclick = () => choose(index);
    const marks = { type: "button", "aria-current": index === chosen, "data-faulty": isFaulty };
    const sign = isFaulty ? "⚠ " : run.includes(index + 1) && "✓ ";
    return h("button", { ...marks, onclick }, sign, rowLabel(rows[0], rows[index]));
  });
  const hidden = matching.length - items.length;
  return [...items, hidden > 0 && h("p.muted", {}, `${hidden} more: search to find them.`)];
}

/**
 * @param {Cell[]} headings
 * @param {Cell[]} row
 */
export function rowLabel(headings, row) {
  // A card's name is enough. A number or a line of a deck list reads better with its values.
  const shown = headings.includes("Id") ? row.slice(0, 1) : row.slice(0, 3);
  return shown.filter((cell) => cell !== "" && cell !== "yes").join(" · ") || "(new)";
}
