/** The bar above the map: the round, its phases, and buttons that show the decks and dice. */

import { standInMark } from "/static/board/icons.js";
import { h } from "/static/lib/dom.js";
import { capital } from "/static/lib/phrases.js";
import { iconButton, opens } from "./icon-button.js";
import { amounts, WARRIORS } from "./labels.js";
import { tally } from "./pieces.js";

/** @import {Context} from "../types.js" */

const PHASES = { placement: "Place workers", assignment: "Send warriors", resolution: "Fight" };

/** @param {Context} context */
export function phaseBar({ view, reference }) {
  const rounds = Array.from({ length: view.rounds }, (_, n) =>
    h("span", { "data-past": n + 1 < view.round, "data-now": n + 1 === view.round }, n + 1),
  );
  const phases = Object.entries(PHASES).map(([phase, title]) =>
    h("li", { "data-tip": title, "aria-current": phase === view.phase && "step" }, capital(phase)),
  );
  return h(
    "div.phase-bar",
    {},
    h(
      "span.rounds",
      { role: "img", "aria-label": `Round ${view.round} of ${view.rounds}` },
      rounds,
    ),
    h("ol.phases", { "aria-label": "The phases of a round" }, phases),
    iconButton(
      "chip",
      `Dice. The supply has ${amounts(view.supply)}.`,
      opens("dice"),
      h("span", {}, "Dice"),
      WARRIORS.some((kind) => reference.dice[kind].stand_in) && standInMark(),
      WARRIORS.map((kind) => tally(kind, view.supply[kind])),
    ),
    h("button.chip", opens("decks"), "Decks and discards"),
    h("button.chip", opens("key"), "Key"),
  );
}
