/** Small elements that the side panel, the bars and the map share. */

import { pictured, standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { icon } from "./icons.js";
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
  return h("span.emblem-badge", { "data-seat": seat }, icon(`emblem-${emblemNumber(view, seat)}`));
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

/** @param {string} text */
export const remark = (text) => h("p.remark", {}, text);

/** @param {string} text */
export function warningLine(text) {
  return text && h("p.warning", {}, icon("war"), `Warning: ${text}.`);
}

/** @param {string} text Of something that is no fault, but may be a mistake. */
export const caution = (text) => h("p.caution-text", {}, text);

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
    shown.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]),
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
