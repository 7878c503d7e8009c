/** A designer's own columns, such as Flavour, which only templates use. */

import { openForm } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { ReadableError } from "/static/lib/errors.js";
import { labelled } from "/static/lib/form-fields.js";
import { ARTWORK } from "./draft.js";

/**
 * @import {Column, SheetLayout} from "/static/api/generated.js"
 * @import {Cell} from "./types.js"
 */

const ABOUT = "It is no part of play. A template prints it wherever it has the heading in braces.";

/**
 * A sheet's columns, followed by those that the designer has added to it.
 *
 * @param {SheetLayout} sheet
 * @param {Cell[]} headings
 * @returns {Column[]}
 */
export function formColumns({ columns }, headings) {
  const own = headings.slice(columns.length).filter((heading) => heading !== ARTWORK);
  const plain = { hint: "", required: false, choices: [], refers_to: null, has_lines: false };
  return [
    ...columns,
    ...own.map((each) => ({ ...plain, heading: `${each}`, form: /** @type {const} */ ("long") })),
  ];
}

/**
 * Ask for the heading of a new column.
 *
 * @param {Cell[]} headings Those that the sheet has.
 * @param {(heading: string) => void} add
 */
export function askForColumn(headings, add) {
  const field = { type: "text", name: "heading", maxlength: 40, required: true };
  const send = async (/** @type {FormData} */ fields) => {
    const heading = String(fields.get("heading")).trim().replace(/\s+/g, " ");
    if (["", "Kind", ...headings].map(comparable).includes(comparable(heading)))
      throw new ReadableError("That heading is taken. Choose another.", false);
    add(heading);
  };
  const body = [labelled("Heading", h("input", field)), h("p", {}, ABOUT)];
  openForm({ title: "Add a column", body, submit: "Add", send });
}

/**
 * A heading as the server compares it.
 *
 * @param {Cell} heading
 */
function comparable(heading) {
  const letters = `${heading}`.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return letters.replace("defence", "defense").replace("colour", "color").replace(/s$/, "");
}
