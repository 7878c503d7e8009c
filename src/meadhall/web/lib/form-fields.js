/** Builds form controls, and reads them as they are edited. */

import { h } from "./dom.js";
import { preference } from "./preferences.js";

/**
 * @import {Child} from "./dom.js"
 * @typedef {{value: string, label: string}} Choice
 */

/**
 * A group of radio buttons, drawn as pills.
 *
 * @param {string} name
 * @param {string} legend
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(value: string) => void} pick
 */
export function radioGroup(name, legend, choices, chosen, pick) {
  const radios = choices.map(({ value, label }) => {
    const onclick = () => pick(value);
    const radio = h("input", { type: "radio", name, value, checked: value === chosen, onclick });
    return h("label.pill", {}, radio, label);
  });
  return h("fieldset.pills", { "data-key": name }, h("legend", {}, legend), radios);
}

/**
 * @param {string} name
 * @param {{value: string | number, label: string}[]} choices
 * @param {string | number} chosen
 */
export function select(name, choices, chosen) {
  const list = choices.map(({ value, label }) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return /** @type {HTMLSelectElement} */ (h("select", { name }, list));
}

/**
 * The field for a player's name. By default it holds the name that was last given in this browser.
 */
export function nameField(value = preference("name")) {
  const input = { type: "text", name: "name", value, maxlength: 40, autocomplete: "nickname" };
  return labelled("Your name", h("input", input));
}

/**
 * One checkbox, drawn as a pill, that reports each change.
 *
 * @param {string} name
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
export function checkbox(name, label, checked, change) {
  const box = /** @type {HTMLInputElement} */ (h("input", { type: "checkbox", name, checked }));
  box.onchange = () => change(box.checked);
  return h("label.pill", { "data-key": name }, box, label);
}

/**
 * A group of checkboxes, drawn as pills.
 *
 * @param {string} name
 * @param {string} legend
 * @param {{value: string | number, label: Child}[]} choices
 */
export function checkboxGroup(name, legend, choices) {
  const boxes = choices.map(({ value, label }) =>
    h("label.pill", {}, h("input", { type: "checkbox", name, value }), label),
  );
  return h("fieldset.pills", {}, h("legend", {}, legend), boxes);
}

/**
 * @param {string} label
 * @param {Child} control
 */
export function labelled(label, control) {
  return h("label.labelled", {}, label, control);
}

/**
 * Call `change` whenever a named field is edited. A number that is empty or out of range is null.
 *
 * @param {HTMLElement} root
 * @param {(name: string, value: any) => void} change
 */
export function watchFields(root, change) {
  root.addEventListener("input", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    if (!field.name) return;
    if (field.type === "checkbox") return change(field.name, field.checked);
    if (field.type !== "number") return change(field.name, field.value);
    change(field.name, field.value === "" || !field.validity.valid ? null : field.valueAsNumber);
  });
}

/**
 * The browser's validation message for each invalid field, with the field's label.
 *
 * @param {HTMLElement} root
 */
export function fieldErrors(root) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const fields = root.querySelectorAll("input:invalid");
  return [...fields].map(
    (field) => `${field.ariaLabel ?? field.labels?.[0].textContent}: ${field.validationMessage}`,
  );
}

/** @param {string[]} problems */
export function problemList(problems) {
  const items = problems.map((problem) => h("li", {}, problem));
  return h("div.problems", { role: "status" }, items.length > 0 && h("ul", {}, items));
}
