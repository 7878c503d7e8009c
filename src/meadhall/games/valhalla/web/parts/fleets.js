/** The ships of a fleet that are not on the track: those waiting, and those in Valhalla. */

import { h } from "/static/lib/dom.js";
import { icon, longship } from "./icons.js";
import { GATE, SHORE } from "./track-geometry.js";

/**
 * @import {View} from "../generated.js"
 * @import {Context} from "../types.js"
 */

const IDLE = { type: "button", tabindex: -1, "aria-disabled": true };

/**
 * @param {Context} context
 * @param {number} seat
 */
export function fleet({ view, reference, ships, control }, seat) {
  const { name, waiting, home, gate_is_shut } = view.sides[seat];
  /** @param {number} space */
  const shipsAt = (space) =>
    ships.filter((s) => s.seat === seat && s.space === space).map(longship);
  const waitingArea = view.asking?.seat === seat ? control(SHORE) : IDLE;
  return h(
    "section.fleet",
    {
      "data-seat": seat,
      "data-key": seat,
      "data-active": view.throw?.seat === seat,
      "aria-label": `${name}'s fleet`,
    },
    h("h2", {}, name),
    h(
      "button.gate-state",
      { type: "button", "data-open": !gate_is_shut, "data-about": seat, "data-opens": true },
      icon("gate"),
      gate_is_shut ? "Gate shut" : "Gate open",
    ),
    h(
      "button.waiting.ship-area",
      { ...waitingArea, "data-at": "shore", "aria-label": `${name}: ${waiting} waiting` },
      h("span.tally", {}, h("b", {}, waiting), " waiting"),
      h("span.line", {}, shipsAt(SHORE)),
    ),
    h(
      "div.borne-off.ship-area",
      { "data-at": "valhalla" },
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
