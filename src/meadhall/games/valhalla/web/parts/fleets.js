/** The ships of a fleet that are not on the track: those waiting, and those in Valhalla. */

import { h } from "/static/lib/dom.js";
import { icon, longship } from "./icons.js";
import { courseTag, outcome } from "./preview.js";
import { GATE, SHORE } from "./track-geometry.js";

/**
 * @import {View} from "../generated.js"
 * @import {Context} from "../types.js"
 */

const IDLE = {
  type: "button",
  tabindex: -1,
  "aria-disabled": true,
  "data-tip": "These ships have yet to enter. One enters on the space that the die shows.",
};

/**
 * @param {Context} context
 * @param {number} seat
 */
export function fleet(context, seat) {
  const { view, reference, ships, control } = context;
  const { name, waiting, home, gate_is_shut } = view.sides[seat];
  /** @param {number} space */
  const shipsAt = (space) =>
    ships.filter((s) => s.seat === seat && s.space === space).map(longship);
  const isAsked = view.asking?.seat === seat;
  const waitingArea = isAsked
    ? { ...control(SHORE), "data-outcome": outcome(context, SHORE) }
    : IDLE;
  return h(
    "section.fleet",
    {
      "data-seat": seat,
      "data-key": seat,
      "data-active": view.throw?.seat === seat,
      "aria-label": `${name}'s fleet`,
    },
    h("h2", { "data-shortens": true }, name),
    h(
      "button.waiting.ship-area",
      { ...waitingArea, "data-at": "shore", "aria-label": `${name}: ${waiting} waiting` },
      h("span.tally", {}, h("b", {}, waiting), " waiting"),
      h("span.line", { "data-decorative": true }, shipsAt(SHORE)),
      isAsked && courseTag(context, SHORE),
    ),
    h(
      "button.borne-off.ship-area",
      { type: "button", "data-at": "valhalla", "data-about": seat, "data-opens": true },
      h(
        "span.gate-state",
        { "data-open": !gate_is_shut, "data-decides": true },
        icon("gate"),
        gate_is_shut ? "Gate shut" : "Gate open",
      ),
      h("span.tally", {}, h("b", {}, `${home}/${reference.ships}`), " in Valhalla"),
      h("span.line", {}, shipsAt(GATE)),
    ),
  );
}

/**
 * The inspector's text on whether a fleet may bear off, and why not.
 *
 * @param {View} view
 * @param {number} seat
 */
export function aboutGate(view, seat) {
  const { name, gate_is_shut } = view.sides[seat];
  const title = `The gate is ${gate_is_shut ? "shut" : "open"} to ${name}`;
  const text = gate_is_shut?.text ?? "Any ship of this fleet that reaches it enters Valhalla.";
  return {
    title,
    body: h("div.explanation", {}, h("h3", {}, icon("gate"), title), h("p", {}, text)),
  };
}
