/** The captions on the board: what the rows and special spaces are, and why a turn had no move. */

import { standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { icon } from "./icons.js";
import { bubbleAt } from "./preview.js";
import { at } from "./track-geometry.js";

/**
 * @import {Point} from "./track-geometry.js"
 * @import {GameEvent, Reference, SpecialSpace} from "../generated.js"
 * @import {Context} from "../types.js"
 */

/** @type {[number, string, string][]} */
const ROWS = [
  [2.6, "Home waters", "Clear this row to open the gate."],
  [15.8, "The open sea", "Land on a lone enemy to swap."],
  [33.6, "The last leg", "Ships side by side can blockade."],
];

/** @param {Context} context */
export function captions({ reference: { spaces, spaces_stand_in }, track, shown }) {
  const bubble = shown && bubbleAt(track, shown);
  /** @param {Point} point */
  const place = (point) => ({
    style: at(point),
    "data-covered":
      bubble && Math.abs(bubble.x - point.x) < 2.8 && Math.abs(bubble.y - point.y) < 1,
  });
  const rows = ROWS.map(([space, name, text]) =>
    h("p.row-name", place(track.beside(space, "above")), h("b", {}, name), text),
  );
  // Two captions need more room than neighbouring spaces have.
  const uncrowded = spaces.filter(
    (special) =>
      special.kind !== "harbour" ||
      !spaces.some((other) => sideOf(other) === "below" && other.space === special.space + 1),
  );
  const specials = uncrowded.map((special) =>
    h(
      "button.caption",
      {
        type: "button",
        ...place(track.beside(special.space, sideOf(special))),
        "data-kind": special.kind,
        "data-side": sideOf(special),
        "data-about": special.kind,
        "data-opens": true,
      },
      h("b", {}, capital(special.kind), spaces_stand_in && standInMark()),
      h("span", {}, special.brief),
    ),
  );
  return [...rows, ...specials];
}

/**
 * The inspector's text for one kind of special space.
 *
 * @param {Reference} reference
 * @param {string} kind
 */
export function aboutSpace(reference, kind) {
  const all = reference.spaces.filter((special) => special.kind === kind);
  if (all.length === 0) return null;
  const body = h(
    "div.explanation",
    { "data-kind": kind },
    h("h3", {}, icon(kind), `${capital(kind)}: ${all.map(({ space }) => space).join(", ")}`),
    h("p", {}, all[0].text),
    reference.spaces_stand_in && h("p.muted", {}, standInMark(), " Its place is a stand-in."),
  );
  return { title: capital(kind), body };
}

/**
 * The last round's turns that had no move. They pass quickly, so their reasons stay on screen.
 *
 * @param {GameEvent[]} log
 * @param {Context} context
 */
export function missedTurns(log, { named }) {
  const starts = log.flatMap(({ kind }, index) => (kind === "turn" ? index : []));
  let turn = "";
  const lines = log.slice(starts.at(-3)).flatMap(({ kind, seat, text, data }) => {
    if (kind === "turn") turn = `Turn ${data.turn}: `;
    return kind === "no-move" ? h("p", { "data-seat": seat }, h("b", {}, turn), named(text)) : [];
  });
  return lines.slice(-2);
}

/** @param {SpecialSpace} special */
function sideOf({ kind }) {
  return kind === "shipyard" || kind === "shoal" ? "above" : "below";
}
