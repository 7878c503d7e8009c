/** The turn's six phases, and the rune that was rolled. */

import { h } from "/static/lib/dom.js";
import { traitIcon } from "./icons.js";
import { runeText, title } from "./labels.js";
import { isRuneSet } from "./this-turn.js";

/** @import {Context} from "../types.js" */

export const PHASES = ["draw", "movement", "rituals", "runes", "battle", "resolution"];

/** @param {Context} context */
export function phaseTrack({ view }) {
  const now = PHASES.indexOf(view.phase);
  const steps = PHASES.map((phase, index) =>
    h("li", { "aria-current": index === now && "step", "data-past": index < now }, title(phase)),
  );
  return h("ol.phases", { "aria-label": `Phases of turn ${view.turn}` }, steps);
}

/** @param {Context} context */
export function runePanel({ view, reference, log }) {
  const { rune, last_face } = view;
  const repeat = reference.runes.find(({ face }) => face !== null && face === last_face);
  const source = isRuneSet(log) ? "set by a card" : `rolled ${rune?.face}`;
  const waiting = repeat
    ? `If it is ${title(repeat.id)} again, it counts as Luck.`
    : "Before the battle, a die wakes the shields that bear one rune.";
  return h(
    "section.rune",
    { "aria-label": "The rune die", "data-rolled": rune !== null },
    h("span.rune-stone", {}, rune ? traitIcon(reference, "rune", rune.rune) : "?"),
    h(
      "p",
      {},
      h("b", {}, rune ? `${title(rune.rune)} (${source})` : "Rune not yet rolled"),
      rune ? runeText(reference, rune.rune) : waiting,
    ),
  );
}
