/** Small elements that the side panel, the bars and the map share. */

import { pictured, standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { explained } from "./glossary.js";
import { icon, plainIcon } from "./icons.js";
import { amountsText } from "./labels.js";

/**
 * @import {Attributes, Child} from "/static/lib/dom.js"
 * @import {Amounts, Reference, View} from "../generated.js"
 */

/**
 * The number of a power's emblem and pattern. Ĉiaro's is the same whichever seat is last.
 *
 * @param {View} view
 * @param {number} seat
 */
export const emblemNumber = ({ gm }, seat) => (seat === gm ? 10 : seat);

/**
 * @param {View} view
 * @param {number} seat
 */
export function emblem(view, seat) {
  const attributes = { "data-seat": seat, "data-tip": view.powers[seat].name };
  return h("span.emblem-badge", attributes, plainIcon(`emblem-${emblemNumber(view, seat)}`));
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function powerName(view, seat) {
  return h("span.power-name", {}, emblem(view, seat), view.powers[seat].name);
}

/**
 * Goods or units as numbers and icons.
 *
 * @param {Reference} reference
 * @param {Amounts} amounts
 */
export function amountIcons(reference, amounts) {
  const text = amountsText(reference, amounts);
  const parts = Object.entries(amounts)
    .filter(([, count]) => count > 0)
    .map(([id, count]) => h("span", {}, count, icon(id)));
  return h("span.tally", pictured(text), parts.length > 0 ? parts : text);
}

/**
 * @param {string} title
 * @param {{isStandIn?: boolean, aside?: Child}} heading
 * @param {...Child} body
 */
export function section(title, { isStandIn, aside }, ...body) {
  const head = h("h3", {}, title, isStandIn && standInMark(), aside && h("small", {}, aside));
  return h("div.part", { "data-key": title }, head, ...body);
}

/**
 * @param {Child} label
 * @param {() => void} onclick
 * @param {Attributes} [attributes]
 */
export function choiceButton(label, onclick, attributes = {}) {
  return h("button.choice", { type: "button", onclick, ...attributes }, label);
}

/**
 * A row of buttons of which one is chosen. Each one's key is the row's and then its value.
 *
 * @template {string | number} T
 * @param {string} name
 * @param {{value: T, label: string, tip?: string}[]} choices
 * @param {T | null} chosen
 * @param {(value: T) => void} choose
 * @param {{key?: string, picture?: Child}} [extras]
 */
export function chooser(name, choices, chosen, choose, { key = name.toLowerCase(), picture } = {}) {
  const buttons = choices.map(({ value, label, tip }) =>
    choiceButton(label, () => choose(value), {
      "aria-pressed": String(value === chosen),
      "data-key": `${key} ${value}`,
      "data-tip": tip,
    }),
  );
  return h(
    "div.chooser",
    { role: "group", "aria-label": name, "data-key": key },
    h("span", {}, picture, name),
    h("div.choices", {}, buttons),
  );
}

/**
 * A card at the head of the side panel, with a button that closes it.
 *
 * @param {string} kind Its class.
 * @param {string} label
 * @param {Child} title
 * @param {() => void} close
 * @param {...Child} body
 */
export function card(kind, label, title, close, ...body) {
  const closer = choiceButton("×", close, { "aria-label": "Close", "data-key": "close" });
  return h(
    `section.panel-card.${kind}`,
    { "aria-label": label, "data-key": kind },
    h("div.panel-card-head", {}, h("h3", {}, title), closer),
    ...body,
  );
}

/** @param {string} text */
export const remark = (text) => h("p.remark", {}, explained(text));

/** @param {string} text */
export function warningLine(text) {
  return text && h("p.warning", {}, plainIcon("war"), explained(`Warning: ${text}.`));
}

/** @param {string} text Of something that is no fault, but may be a mistake. */
export const caution = (text) => h("p.caution-text", {}, explained(text));

/**
 * A list of names and values, without the rows that have no value.
 *
 * @param {[string, Child][]} rows
 */
export function facts(rows) {
  const shown = rows.filter(([, value]) => value !== false && value !== null);
  return h(
    "dl.facts",
    {},
    shown.flatMap(([name, value]) => [
      h("dt", {}, explained(name)),
      h("dd", {}, typeof value === "string" ? h("span", {}, explained(value)) : value),
    ]),
  );
}

/** @param {number[]} faces */
export function dice(faces) {
  return h(
    "span.dice",
    {},
    faces.map((face) => h("b", {}, `${face} `)),
  );
}

/**
 * A table of numbers.
 *
 * @param {string[]} columns
 * @param {HTMLElement[]} rows
 */
export function numbersTable(columns, rows) {
  const heads = columns.map((name) => h("th", { scope: "col" }, name));
  return h("table.numbers-table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows));
}
