/** The score sheet: ten items for both sides, each opening to where its numbers came from. */

import { standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { signed } from "/static/lib/phrases.js";
import { ITEM_MEANINGS } from "./glossary.js";
import { spotOf } from "./slots.js";

/**
 * @import {Item} from "../generated.js"
 * @import {Score} from "./score.js"
 * @import {Context} from "../types.js"
 */

/**
 * @param {Context} context
 * @param {Score} score
 * @param {{label: string, pressed: boolean, run: () => void}[]} tabs
 * @param {string} [heading]
 */
export function scoreSheet(context, score, tabs, heading = "Score") {
  const { view, near } = context;
  const seats = [near, 1 - near];
  return h(
    "section.sheet",
    { "aria-label": "Score sheet" },
    h(
      "div.tabs",
      {},
      tabs.map(({ label, pressed, run }) =>
        h("button", { type: "button", "aria-pressed": String(pressed), onclick: run }, label),
      ),
    ),
    h(
      "div.sheet-head",
      {},
      h("h2", {}, heading),
      seats.map((seat) => {
        const { name } = view.sides[seat];
        return h("b", { "data-seat": seat, "data-shortens": true, "data-tip": name }, name);
      }),
    ),
    h(
      "div.items",
      {},
      score.sheets[0].items.map((_, index) => row(context, score, seats, index)),
    ),
    h(
      "div.sheet-total",
      {},
      h("span", {}, "Total"),
      seats.map((seat) => h("b", { "data-seat": seat }, score.totals[seat])),
    ),
  );
}

/**
 * Light up the shields that a line of the sheet counts, while the pointer is on it.
 *
 * @param {HTMLElement} root
 */
export function highlightCountedShields(root) {
  root.addEventListener("pointerover", ({ target }) => {
    const line = target instanceof Element ? target.closest("[data-counts]") : null;
    const spots = line?.getAttribute("data-counts")?.split(" ") ?? [];
    for (const cell of root.querySelectorAll("[data-at]")) {
      cell.toggleAttribute("data-counted", spots.includes(cell.getAttribute("data-at") ?? ""));
    }
  });
}

/**
 * @param {Context} context
 * @param {Score} score
 * @param {number[]} seats
 * @param {number} index
 */
function row({ view }, { sheets, counted }, seats, index) {
  const items = sheets.map(({ items }) => items[index]);
  const { number, name, compared, stand_in } = items[0];
  /** @param {number} seat @param {Item["lines"]} lines */
  const spots = (seat, lines) =>
    lines.flatMap(({ slots }) => slots.map((slot) => spotOf(view, seat, slot)));

  const values = seats.map((seat) => {
    const { value } = items[seat];
    const ahead = compared && value > items[1 - seat].value;
    const marks = { "data-seat": seat, "data-ahead": ahead, "data-nothing": value === 0 };
    return index < counted ? h("b", marks, value) : h("b");
  });
  const lines = seats.flatMap((seat) =>
    items[seat].lines.map((line) =>
      h(
        "li",
        { "data-seat": seat, "data-counts": spots(seat, [line]).join(" ") },
        h("span", {}, h("span.unseen", {}, `${view.sides[seat].name}: `), line.text),
        h("b", {}, signed(line.value)),
      ),
    ),
  );
  const notes = [
    ITEM_MEANINGS[index],
    lines.length === 0 && "Nothing scores here now.",
    stand_in && "These values are stand-ins.",
  ];
  return h(
    "details.item",
    { "data-apart": !compared, "data-current": index === counted - 1 },
    h(
      "summary",
      {
        "data-tip": ITEM_MEANINGS[index],
        "data-counts": seats.flatMap((seat) => spots(seat, items[seat].lines)).join(" "),
      },
      h("span", {}, h("small", {}, number), name, stand_in && standInMark()),
      values,
    ),
    h("ul", {}, lines),
    h("p", {}, notes.filter(Boolean).join(" ")),
  );
}
