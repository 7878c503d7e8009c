/** The rune die. */

import { standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { capital, counted } from "/static/lib/phrases.js";
import { icon } from "./icons.js";

/**
 * @import {Reference} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/** @param {Context} context */
export function diePanel({ view, reference }) {
  const { throw: thrown, asking, no_move } = view;
  const number = asking?.number ?? no_move?.number ?? thrown?.face;
  const spaces = counted(number ?? 0, "space");
  const ahead = number === thrown?.face ? spaces : `${number} left`;
  const worth = no_move || number === 0 ? "No move" : asking?.backward ? `${number} back` : ahead;
  return h(
    "button.die-panel",
    { type: "button", "data-seat": thrown?.seat, "data-about": "die", "data-opens": true },
    face(thrown?.rune ?? "blank"),
    h(
      "span.thrower",
      { "data-shortens": true },
      thrown ? `${view.sides[thrown.seat].name} throws` : "The rune die",
    ),
    h("b", {}, thrown && capital(thrown.rune)),
    h("span.worth", { "data-decides": true }, thrown && worth),
    reference.die.stand_in && standInMark("The die's sides are a stand-in"),
  );
}

/**
 * Every side of the die, with its name and worth.
 *
 * @param {Reference} reference
 */
export function sides({ die, runes }) {
  const each = die.faces.map((worth) =>
    h("li", {}, face(runes[worth]), h("b", {}, worth), capital(runes[worth])),
  );
  const mark = die.stand_in && h("li.mark", {}, standInMark());
  return h("ul.sides", { "aria-label": "The sides of the die" }, each, mark);
}

/** @param {Reference} reference */
export function aboutDie(reference) {
  const body = h(
    "div.explanation",
    {},
    h("h3", {}, "The rune die"),
    sides(reference),
    reference.die.stand_in &&
      h("p.muted", {}, standInMark(), " How often each side appears is a stand-in."),
  );
  return { title: "The rune die", body };
}

/** @param {string} rune */
function face(rune) {
  return h("span.die", { "data-decorative": true }, icon(`rune-${rune}`));
}
