/** The rail above the map: the round, its phases, and the way to the decks and dice. */

import { h } from "/static/dom.js";
import { standInMark } from "/static/icons.js";
import { tally } from "./pieces.js";
import { amounts, WARRIORS } from "./words.js";

/** @import {Context} from "./types.js" */

const PHASES = [
  ["placement", "Place workers"],
  ["assignment", "Send warriors"],
  ["resolution", "Fight"],
];

/** @param {Context} context */
export function rail({ view, reference }) {
  const rounds = Array.from({ length: view.rounds }, (_, n) =>
    h("span", { "data-past": n + 1 < view.round, "data-now": n + 1 === view.round }, n + 1),
  );
  const phases = PHASES.map(([phase, name]) =>
    h("li", { "aria-current": phase === view.phase && "step" }, name),
  );
  /** @param {string} about */
  const opens = (about) => ({ type: "button", "data-about": about, "data-opens": true });
  return h(
    "div.rail",
    {},
    h(
      "span.rounds",
      { role: "img", "aria-label": `Round ${view.round} of ${view.rounds}` },
      rounds,
    ),
    h("ol.phases", { "aria-label": "The phases of a round" }, phases),
    h(
      "button.chip",
      { ...opens("dice"), "aria-label": `Dice. The supply has ${amounts(view.supply)}.` },
      "Dice",
      WARRIORS.some((kind) => reference.dice[kind].stand_in) && standInMark(),
      WARRIORS.map((kind) => tally(kind, view.supply[kind])),
    ),
    h("button.chip", opens("decks"), "Decks and discards"),
    h("button.chip", opens("key"), "Key"),
  );
}
