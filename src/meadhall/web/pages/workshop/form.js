/** One row of a sheet, as a form. It is built once, so that typing is never disturbed. */

import { byId, h } from "/static/lib/dom.js";

/**
 * @import {Column, PackProblem} from "/static/api/generated.js"
 * @import {Cell} from "./types.js"
 */

const INPUTS = "input, select, textarea";

/**
 * Build a form with a field for each of a row's cells.
 *
 * @param {Column[]} columns
 * @param {Cell[]} row
 * @param {(column: number, value: string) => void} onEdit
 */
export function rowForm(columns, row, onEdit) {
  const fields = columns.map((column, index) => {
    const input = control(column, String(row[index]), `choices-${index}`);
    input.id = `field-${index}`;
    input.setAttribute("aria-describedby", `fault-${index} note-${index}`);
    if (column.has_lines) {
      input.ariaAutoComplete = "list";
      input.setAttribute("aria-keyshortcuts", "Control+Space");
    }
    input.addEventListener("input", () => {
      const isBox = input instanceof HTMLInputElement && input.type === "checkbox";
      onEdit(index, isBox ? (input.checked ? "yes" : "") : input.value);
    });
    const choices = column.choices.map((value) => h("option", { value }));
    return h(
      "div.field",
      { "data-form": column.form, "data-heading": column.heading },
      h("label", { for: input.id }, column.heading),
      input,
      h("datalist", { id: `choices-${index}` }, choices),
      h("pre.error-text", { id: `fault-${index}` }),
      h("p.cell-note", { id: `note-${index}` }),
    );
  });
  return h("div.row-form", {}, fields, h("pre.error-text", { "data-whole": true }));
}

/**
 * Put a new form in place of the old one.
 *
 * @param {HTMLElement} holder
 * @param {HTMLElement} form
 * @param {boolean} isSameRow Then only the fields whose values differ are replaced.
 */
export function replaceForm(holder, form, isSameRow) {
  if (!isSameRow || !holder.hasChildNodes()) return holder.replaceChildren(form);
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll(INPUTS))) {
    const old = /** @type {HTMLInputElement} */ (byId(input.id));
    if (old.value === input.value && old.checked === input.checked) continue;
    const hadFocus = old === document.activeElement;
    old.replaceWith(input);
    if (hadFocus) input.focus();
  }
}

/**
 * Show each problem under its field.
 *
 * @param {HTMLElement} form
 * @param {PackProblem[]} problems Those of its row.
 * @param {PackProblem[]} notes Likewise. These do not make a field invalid.
 */
export function markProblems(form, problems, notes) {
  /** @type {NodeListOf<HTMLElement>} */
  const fields = form.querySelectorAll(".field");
  for (const field of fields) {
    const own = problems.filter(({ heading }) => heading === field.dataset.heading);
    field.children[1].ariaInvalid = String(own.length > 0);
    field.children[3].textContent = joinMessages(own);
    const noted = notes.filter(({ heading }) => heading === field.dataset.heading);
    field.children[4].textContent = joinMessages(noted);
  }
  const whole = form.querySelector("[data-whole]");
  if (whole) whole.textContent = joinMessages(problems.filter(({ heading }) => !heading));
}

/**
 * Add to each field's choices the names that the draft has gained, such as a new rune.
 *
 * @param {HTMLElement} form
 * @param {Record<string, string[]>} choices By heading.
 */
export function addChoices(form, choices) {
  for (const list of form.querySelectorAll("select, datalist")) {
    const present = [...list.querySelectorAll("option")].map(({ value }) => value);
    const wanted = choices[list.parentElement?.dataset.heading ?? ""] ?? [];
    for (const value of wanted) if (!present.includes(value)) list.append(h("option", {}, value));
  }
}

/** @param {PackProblem[]} problems */
function joinMessages(problems) {
  return problems.map(({ message }) => message).join("\n");
}

/**
 * Build the input that suits a column's kind of value.
 *
 * @param {Column} column
 * @param {string} value
 * @param {string} list
 * @returns {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement}
 */
function control({ form, hint, choices, required }, value, list) {
  let element;
  if (form === "flag") element = h("input", { type: "checkbox", checked: value !== "" });
  else if (form === "long") element = h("textarea", { spellcheck: "false" }, value);
  else if (form === "text" && choices.length > 0) {
    const values = new Set([...(required ? [] : [""]), ...choices, value]);
    const options = [...values].map((each) => h("option", { selected: each === value }, each));
    element = h("select", {}, options);
  } else {
    const inputmode = form === "number" && "numeric";
    element = h("input", {
      type: "text",
      value,
      list,
      inputmode,
      title: hint,
      autocomplete: "off",
    });
  }
  return /** @type {HTMLInputElement} */ (element);
}
