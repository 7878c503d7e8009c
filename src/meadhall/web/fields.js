/** The controls that forms are made of. */

import { h } from "./dom.js";
import { preference } from "./saved.js";

/** @import {Choice} from "./types.js" */

/**
 * @param {string} name
 * @param {string} legend
 * @param {Choice[]} choices
 * @param {string} chosen
 * @param {(value: string) => void} pick
 */
export function pills(name, legend, choices, chosen, pick) {
  const radios = choices.map(({ value, label }) => {
    const onclick = () => pick(value);
    const radio = h("input", { type: "radio", name, value, checked: value === chosen, onclick });
    return h("label.pill", {}, radio, label);
  });
  return h("fieldset.pills", { "data-key": name }, h("legend", {}, legend), radios);
}

/**
 * @param {string} name
 * @param {Choice[]} choices
 * @param {string} chosen
 */
export function select(name, choices, chosen) {
  const list = choices.map(({ value, label }) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return /** @type {HTMLSelectElement} */ (h("select", { name }, list));
}

/** It starts from the name that was last given in this browser. */
export function nameField(value = preference("name")) {
  const input = { type: "text", name: "name", value, maxlength: 40, autocomplete: "nickname" };
  return h("label.labelled", {}, "Your name", h("input", input));
}
